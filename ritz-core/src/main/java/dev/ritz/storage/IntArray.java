package dev.ritz.storage;

import java.nio.MappedByteBuffer;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@link NumberArray} of ints. */
public final class IntArray extends NumberArray {
    public static final IntArray EMPTY = wrap();

    private final int @Nullable [] heap;

    IntArray(int @Nullable [] heap, MappedBytes file, long start, long length) {
        super(NumberType.I32, heap, file, start, length);
        this.heap = heap;
    }

    /** Shares the array, which must not change afterwards. */
    public static IntArray wrap(int... values) {
        return new IntArray(values, MappedBytes.NONE, 0, values.length);
    }

    public static IntArray of(int length, IntUnaryOperator value) {
        Builder values = new Builder(length);
        for (int i = 0; i < length; i++) {
            values.add(value.applyAsInt(i));
        }
        return values.build();
    }

    public int get(int index) {
        if (heap != null) {
            return heap[index];
        }
        long at = position(index, Integer.BYTES);
        return file.segment(at).getInt(MappedBytes.offset(at));
    }

    /** A copy. */
    public int[] toArray() {
        return toArray(0, size());
    }

    public int[] toArray(long from, int count) {
        int[] part = new int[count];
        read(from, count, part, 0);
        return part;
    }

    /** Copies a range. It is quick for a short one too, such as a node's row. */
    public void read(long from, int count, int[] into, int at) {
        if (heap != null) {
            System.arraycopy(heap, (int) from, into, at, count);
            return;
        }
        if (count == 0 || count > SHORT_RANGE) {
            copy(from, count, into, at);
            return;
        }
        long first = start + Objects.checkFromIndexSize(from, count, length) * Integer.BYTES;
        MappedByteBuffer segment = file.segment(first, count * Integer.BYTES);
        int offset = MappedBytes.offset(first);
        for (int i = 0; i < count; i++) {
            into[at + i] = segment.getInt(offset + i * Integer.BYTES);
        }
    }

    public IntStream stream() {
        return IntStream.range(0, size()).map(this::get);
    }

    /** How many of the numbers in an ascending range are below a value. */
    public int countBelow(int from, int to, int value) {
        int low = from;
        // Without a branch, which the processor could not predict.
        for (int left = to - from; left > 0; left /= 2) {
            low += (left - left / 2) & (int) (((long) get(low + left / 2) - value) >> 63);
        }
        return low - from;
    }

    /** The index of a value in an ascending range, or -1. */
    public int find(int from, int to, int value) {
        int at = from + countBelow(from, to, value);
        return at < to && get(at) == value ? at : -1;
    }

    /** The numbers themselves, which must not be changed; null if they are mapped. */
    public int @Nullable [] onHeap() {
        return heap;
    }

    /** The indices below a count that pass a test. */
    public static IntArray where(int count, IntPredicate test) {
        Builder passing = new Builder(0);
        for (int i = 0; i < count; i++) {
            if (test.test(i)) {
                passing.add(i);
            }
        }
        return passing.build();
    }

    /** The floats that have these bits. */
    public FloatArray asFloats() {
        return heap == null
                ? new FloatArray(null, file, start, length)
                : FloatArray.of(size(), i -> Float.intBitsToFloat(get(i)));
    }

    /** Collects ints. */
    public static final class Builder extends ArrayBuilder<IntArray> {
        public Builder(long expected) {
            super(NumberType.I32, IntArray.class, expected);
        }

        public void add(int value) {
            int at = next();
            ((int[]) buffer)[at] = value;
        }

        public void addAll(int[] values) {
            append(values, 0, values.length);
        }

        @Override
        IntArray wrap(Object array) {
            return IntArray.wrap((int[]) array);
        }
    }
}
