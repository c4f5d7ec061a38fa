package dev.ritz.storage;

import java.nio.MappedByteBuffer;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@link NumberArray} of floats. */
public final class FloatArray extends NumberArray {
    public static final FloatArray EMPTY = wrap();

    private final float @Nullable [] heap;

    FloatArray(float @Nullable [] heap, MappedBytes file, long start, long length) {
        super(NumberType.F32, heap, file, start, length);
        this.heap = heap;
    }

    /** Shares the array, which must not change afterwards. */
    public static FloatArray wrap(float... values) {
        return new FloatArray(values, MappedBytes.NONE, 0, values.length);
    }

    public static FloatArray of(int length, IntToDoubleFunction value) {
        Builder values = new Builder(length);
        for (int i = 0; i < length; i++) {
            values.add((float) value.applyAsDouble(i));
        }
        return values.build();
    }

    public float get(int index) {
        if (heap != null) {
            return heap[index];
        }
        long at = position(index, Float.BYTES);
        return file.segment(at).getFloat(MappedBytes.offset(at));
    }

    /** A copy. */
    public float[] toArray() {
        return toArray(0, size());
    }

    public float[] toArray(long from, int count) {
        float[] part = new float[count];
        read(from, count, part, 0);
        return part;
    }

    /** Copies a range. It is quick for a short one too, such as a node's row. */
    public void read(long from, int count, float[] into, int at) {
        if (heap != null) {
            System.arraycopy(heap, (int) from, into, at, count);
            return;
        }
        if (count == 0 || count > SHORT_RANGE) {
            copy(from, count, into, at);
            return;
        }
        long first = start + Objects.checkFromIndexSize(from, count, length) * Float.BYTES;
        MappedByteBuffer segment = file.segment(first, count * Float.BYTES);
        int offset = MappedBytes.offset(first);
        for (int i = 0; i < count; i++) {
            into[at + i] = segment.getFloat(offset + i * Float.BYTES);
        }
    }

    /** The numbers themselves, which must not be changed; null if they are mapped. */
    public float @Nullable [] onHeap() {
        return heap;
    }

    public DoubleStream stream() {
        return IntStream.range(0, size()).mapToDouble(this::get);
    }

    /** Fills an array. */
    public void read(long from, float[] into) {
        read(from, into.length, into, 0);
    }

    /** Collects floats. */
    public static final class Builder extends ArrayBuilder<FloatArray> {
        public Builder(long expected) {
            super(NumberType.F32, FloatArray.class, expected);
        }

        public void add(float value) {
            int at = next();
            ((float[]) buffer)[at] = value;
        }

        public void addAll(float[] values) {
            append(values, 0, values.length);
        }

        @Override
        FloatArray wrap(Object array) {
            return FloatArray.wrap((float[]) array);
        }
    }
}
