package dev.ritz.kernel;

import dev.ritz.storage.ByteArray;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.NumberArray;
import dev.ritz.storage.Scratch;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable dense matrix that is read a row at a time, and need not be on the heap.
 *
 * @param values row-major: floats, or for entries from -1 to 1 bytes, which count in steps of 1 / 127
 */
public record StoredMatrix(int rows, int columns, NumberArray values) {
    private static final float STEPS = 127;

    public StoredMatrix {
        if ((long) rows * columns != values.length()
                || !(values instanceof FloatArray || values instanceof ByteArray)) {
            throw new IllegalArgumentException(values + " do not fill " + rows + " x " + columns);
        }
    }

    /** The matrix must not change afterwards. */
    public static StoredMatrix of(Matrix matrix) {
        float[] entries = matrix.values();
        if ((long) Float.BYTES * entries.length <= Scratch.largestOnHeap()) {
            return new StoredMatrix(matrix.rows(), matrix.columns(), FloatArray.wrap(entries));
        }
        FloatArray.Builder stored = new FloatArray.Builder(entries.length);
        stored.addAll(entries);
        return new StoredMatrix(matrix.rows(), matrix.columns(), stored.build());
    }

    /** Entries from -1 to 1, a byte each. */
    public static ByteArray narrowed(float[] entries) {
        byte[] steps = new byte[entries.length];
        for (int i = 0; i < steps.length; i++) {
            steps[i] = (byte) Math.round(STEPS * entries[i]);
        }
        return ByteArray.wrap(steps);
    }

    /** A copy of a row. */
    public float[] row(int row) {
        return select(new int[] {row}).values();
    }

    /** The inner product of a vector with each of some rows. */
    public float[] dots(float[] vector, int... chosen) {
        if (values instanceof ByteArray steps) {
            return narrowDots(steps, vector, chosen);
        }
        float[] held = onHeap();
        // All rows are read before any is used, so that the processor can wait for many of them at once.
        float[] all = held == null ? select(chosen).values() : held;
        float[] products = new float[chosen.length];
        for (int i = 0; i < chosen.length; i++) {
            products[i] = Kernels.ACTIVE.dot(vector, 0, all, (held == null ? i : chosen[i]) * columns, columns);
        }
        return products;
    }

    /** The vector is narrowed too, and the sums are exact. */
    private float[] narrowDots(ByteArray steps, float[] vector, int[] chosen) {
        byte[] own = narrowed(vector).toArray(0, columns);
        byte[] all = new byte[chosen.length * columns];
        for (int i = 0; i < chosen.length; i++) {
            steps.read((long) chosen[i] * columns, columns, all, i * columns);
        }
        float[] products = new float[chosen.length];
        for (int i = 0; i < chosen.length; i++) {
            int sum = 0;
            for (int j = 0, at = i * columns; j < own.length; j++) {
                sum += own[j] * all[at + j];
            }
            products[i] = sum / (STEPS * STEPS);
        }
        return products;
    }

    private float @Nullable [] onHeap() {
        return values instanceof FloatArray floats ? floats.onHeap() : null;
    }

    /** The given rows, in the given order. */
    public Matrix select(int[] chosen) {
        Matrix selected = new Matrix(chosen.length, columns);
        for (int i = 0; i < chosen.length; i++) {
            long from = (long) chosen[i] * columns;
            if (values instanceof FloatArray floats) {
                floats.read(from, columns, selected.values(), i * columns);
            } else {
                byte[] steps = ((ByteArray) values).toArray(from, columns);
                for (int j = 0; j < columns; j++) {
                    selected.set(i, j, steps[j] / STEPS);
                }
            }
        }
        return selected;
    }

    /** All of it on the heap. It may be shared, and must not change. */
    Matrix toMatrix() {
        float[] all = onHeap();
        return all == null ? select(IntStream.range(0, rows).toArray()) : new Matrix(rows, columns, all);
    }
}
