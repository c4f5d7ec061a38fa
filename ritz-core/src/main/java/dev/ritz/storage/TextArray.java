package dev.ritz.storage;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** An immutable list of texts, as their UTF-16 units back to back. UTF-8 could not hold every Java string. */
public final class TextArray extends AbstractList<String> implements RandomAccess {
    private final LongArray ends;
    private final ByteArray bytes;

    /** {@code ends} has the byte after each text. */
    public TextArray(LongArray ends, ByteArray bytes) {
        this.ends = ends;
        this.bytes = bytes;
    }

    public static TextArray copyOf(List<String> texts) {
        return texts instanceof TextArray same ? same : of(texts.size(), texts::get);
    }

    public static TextArray of(int count, IntFunction<String> text) {
        ByteArray.Builder bytes = new ByteArray.Builder(0);
        LongArray ends = LongArray.of(count, i -> {
            for (char unit : text.apply(i).toCharArray()) {
                bytes.add((byte) unit);
                bytes.add((byte) (unit >> Byte.SIZE));
            }
            return bytes.length();
        });
        return new TextArray(ends, bytes.build());
    }

    @Override
    public String get(int index) {
        long start = index == 0 ? 0 : ends.get(index - 1);
        byte[] units = bytes.toArray(start, Math.toIntExact(ends.get(index) - start));
        char[] text = new char[units.length / 2];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) ((units[2 * i] & 0xff) | units[2 * i + 1] << Byte.SIZE);
        }
        return new String(text);
    }

    @Override
    public int size() {
        return ends.size();
    }

    public LongArray ends() {
        return ends;
    }

    public ByteArray bytes() {
        return bytes;
    }
}
