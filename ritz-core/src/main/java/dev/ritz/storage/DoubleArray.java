package dev.ritz.storage;

import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@link NumberArray} of doubles. */
public final class DoubleArray extends NumberArray {
    public static final DoubleArray EMPTY = wrap();

    private final double @Nullable [] heap;

    DoubleArray(double @Nullable [] heap, MappedBytes file, long start, long length) {
        super(NumberType.F64, heap, file, start, length);
        this.heap = heap;
    }

    /** Shares the array, which must not change afterwards. */
    public static DoubleArray wrap(double... values) {
        return new DoubleArray(values, MappedBytes.NONE, 0, values.length);
    }

    public static DoubleArray of(int length, IntToDoubleFunction value) {
        Builder values = new Builder(length);
        for (int i = 0; i < length; i++) {
            values.add(value.applyAsDouble(i));
        }
        return values.build();
    }

    public double get(int index) {
        if (heap != null) {
            return heap[index];
        }
        long at = position(index, Double.BYTES);
        return file.segment(at).getDouble(MappedBytes.offset(at));
    }

    /** A copy. */
    public double[] toArray() {
        return toArray(0, size());
    }

    public double[] toArray(long from, int count) {
        double[] part = new double[count];
        copy(from, count, part, 0);
        return part;
    }

    public DoubleStream stream() {
        return IntStream.range(0, size()).mapToDouble(this::get);
    }

    /** How many of the numbers in an ascending range are below a value. */
    public int countBelow(int from, int to, double value) {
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

    /** Collects doubles. */
    public static final class Builder extends ArrayBuilder<DoubleArray> {
        public Builder(long expected) {
            super(NumberType.F64, DoubleArray.class, expected);
        }

        public void add(double value) {
            int at = next();
            ((double[]) buffer)[at] = value;
        }

        public void addAll(double[] values) {
            append(values, 0, values.length);
        }

        @Override
        DoubleArray wrap(Object array) {
            return DoubleArray.wrap((double[]) array);
        }
    }
}
