package dev.ritz.storage;

import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A {@link NumberArray} of longs. */
public final class LongArray extends NumberArray {
    public static final LongArray EMPTY = wrap();

    private final long @Nullable [] heap;

    LongArray(long @Nullable [] heap, MappedBytes file, long start, long length) {
        super(NumberType.I64, heap, file, start, length);
        this.heap = heap;
    }

    /** Shares the array, which must not change afterwards. */
    public static LongArray wrap(long... values) {
        return new LongArray(values, MappedBytes.NONE, 0, values.length);
    }

    public static LongArray of(int length, IntToLongFunction value) {
        Builder values = new Builder(length);
        for (int i = 0; i < length; i++) {
            values.add(value.applyAsLong(i));
        }
        return values.build();
    }

    public long get(int index) {
        if (heap != null) {
            return heap[index];
        }
        long at = position(index, Long.BYTES);
        return file.segment(at).getLong(MappedBytes.offset(at));
    }

    /** A copy. */
    public long[] toArray() {
        return toArray(0, size());
    }

    public long[] toArray(long from, int count) {
        long[] part = new long[count];
        copy(from, count, part, 0);
        return part;
    }

    public LongStream stream() {
        return IntStream.range(0, size()).mapToLong(this::get);
    }

    /** How many of the numbers in an ascending range are below a value. */
    public int countBelow(int from, int to, long value) {
        int low = from;
        for (int high = to; low < high; ) {
            int middle = (low + high) >>> 1;
            if (get(middle) < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - from;
    }

    /** The index of a value in an ascending range, or -1. */
    public int find(int from, int to, long value) {
        int at = from + countBelow(from, to, value);
        return at < to && get(at) == value ? at : -1;
    }

    /** Collects longs. */
    public static final class Builder extends ArrayBuilder<LongArray> {
        public Builder(long expected) {
            super(NumberType.I64, LongArray.class, expected);
        }

        public void add(long value) {
            int at = next();
            ((long[]) buffer)[at] = value;
        }

        public void addAll(long[] values) {
            append(values, 0, values.length);
        }

        @Override
        LongArray wrap(Object array) {
            return LongArray.wrap((long[]) array);
        }
    }
}
