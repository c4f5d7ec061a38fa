package dev.ritz.storage;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link NumberArray} of bytes. */
public final class ByteArray extends NumberArray {

    ByteArray(byte @Nullable [] heap, MappedBytes file, long start, long length) {
        super(NumberType.I8, heap, file, start, length);
    }

    /** Shares the array, which must not change afterwards. */
    public static ByteArray wrap(byte... values) {
        return new ByteArray(values, MappedBytes.NONE, 0, values.length);
    }

    public byte[] toArray(long from, int count) {
        byte[] part = new byte[count];
        read(from, count, part, 0);
        return part;
    }

    /** Copies a range. It is quick for a short one too, such as a node's row. */
    public void read(long from, int count, byte[] into, int at) {
        if (!isMapped() || count == 0 || count > MappedBytes.BLOCK) {
            copy(from, count, into, at);
            return;
        }
        long first = start + Objects.checkFromIndexSize(from, count, length);
        file.segment(first, count).get(MappedBytes.offset(first), into, at, count);
    }

    /** Collects bytes. */
    public static final class Builder extends ArrayBuilder<ByteArray> {
        public Builder(long expected) {
            super(NumberType.I8, ByteArray.class, expected);
        }

        public void add(byte value) {
            int at = next();
            ((byte[]) buffer)[at] = value;
        }

        @Override
        ByteArray wrap(Object array) {
            return ByteArray.wrap((byte[]) array);
        }
    }
}
