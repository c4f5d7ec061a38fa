package dev.ritz.nn;

import dev.ritz.kernel.Kernels;

/** A bias and its gradient, on consecutive rows that are as wide as the bias. */
public final class Rows {
    /** With strides of zero, the one number stands for a row or a column of ones. */
    private static final float[] ONES = {1};

    private Rows() {}

    /** Adds {@code row} to each of {@code count} rows, the first of which starts at {@code at}. */
    static void addToEach(float[] row, float[] rows, int at, int count) {
        Kernels.ACTIVE.multiplyAdd(count, 1, row.length, ONES, 0, 0, 0, row, 0, rows, at);
    }

    /** Writes {@code row} to each of {@code count} rows, the first of which starts at {@code at}. */
    public static void fill(float[] row, float[] rows, int at, int count) {
        int length = count * row.length;
        System.arraycopy(row, 0, rows, at, Math.min(row.length, length));
        // Each copy doubles the rows that are filled.
        for (int filled = row.length; filled < length; filled *= 2) {
            System.arraycopy(rows, at, rows, at + filled, Math.min(filled, length - filled));
        }
    }

    /** Adds to {@code sum} each of {@code count} rows, the first of which starts at {@code at}. */
    public static void addUp(float[] rows, int at, int count, float[] sum) {
        Kernels.ACTIVE.multiplyAdd(1, count, sum.length, ONES, 0, 0, 0, rows, at, sum, 0);
    }
}
