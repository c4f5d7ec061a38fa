package dev.ritz.kernel;

import dev.ritz.support.Job;
import java.util.Arrays;

/** A dense row-major matrix of floats. The array is shared, not copied, and whoever made it may write to it. */
public final class Matrix {
    /** Multiply-adds that make a task worth handing to another thread. */
    static final int TASK_WORK = 1 << 20;

    private final int rows;
    private final int columns;
    private final float[] values;

    /** A matrix of zeros. */
    public Matrix(int rows, int columns) {
        this(rows, columns, new float[Math.multiplyExact(rows, columns)]);
    }

    public Matrix(int rows, int columns, float[] values) {
        if ((long) rows * columns != values.length) {
            throw new IllegalArgumentException(values.length + " values do not fill " + rows + " x " + columns);
        }
        this.rows = rows;
        this.columns = columns;
        this.values = values;
    }

    /** Fills a matrix row by row. */
    public static Matrix of(int rows, int columns, Entries entries) {
        Matrix matrix = new Matrix(rows, columns);
        for (int row = 0, at = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                matrix.values[at++] = (float) entries.at(row, column);
            }
        }
        return matrix;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public float[] values() {
        return values;
    }

    public float get(int row, int column) {
        return values[row * columns + column];
    }

    public void set(int row, int column, float value) {
        values[row * columns + column] = value;
    }

    public Matrix copy() {
        return new Matrix(rows, columns, values.clone());
    }

    /** The given rows, in the given order. */
    public Matrix select(int[] chosen) {
        Matrix selected = new Matrix(chosen.length, columns);
        for (int i = 0; i < chosen.length; i++) {
            System.arraycopy(values, chosen[i] * columns, selected.values, i * columns, columns);
        }
        return selected;
    }

    public Matrix transpose() {
        Matrix flipped = new Matrix(columns, rows);
        flipped.setToTranspose(this);
        return flipped;
    }

    /** this = otherᵀ. */
    public void setToTranspose(Matrix other) {
        requireShape(other, columns, rows);
        Kernels.ACTIVE.transpose(other.rows, other.columns, other.values, values);
    }

    /** The inner product of one of these rows with a row of {@code other}. */
    public float dot(int row, Matrix other, int otherRow) {
        return Kernels.ACTIVE.dot(values, row * columns, other.values, otherRow * columns, columns);
    }

    /** this += scale other. */
    public void addScaled(float scale, Matrix other) {
        requireShape(other, rows, columns);
        Kernels.ACTIVE.addScaled(scale, other.values, 0, values, 0, values.length);
    }

    public Matrix times(Matrix right, Job job) {
        Matrix product = new Matrix(rows, right.columns);
        product.addProduct(this, right, job);
        return product;
    }

    /** this += left right. */
    public void addProduct(Matrix left, Matrix right, Job job) {
        requireShape(left, rows, right.rows);
        addProduct(left.values, left.columns, 1, right, job);
    }

    /** this += leftᵀ right. */
    public void addTransposedProduct(Matrix left, Matrix right, Job job) {
        requireShape(left, right.rows, rows);
        addProduct(left.values, 1, left.columns, right, job);
    }

    private void addProduct(float[] left, int down, int across, Matrix right, Job job) {
        requireShape(right, right.rows, columns);
        int grain = job.threads() == 1 ? Integer.MAX_VALUE : Math.max(64, TASK_WORK / (right.values.length + 1) & ~3);
        job.forRanges(
                rows,
                grain,
                (from, to) -> Kernels.ACTIVE.multiplyAdd(
                        to - from,
                        right.rows,
                        columns,
                        left,
                        from * down,
                        down,
                        across,
                        right.values,
                        0,
                        values,
                        from * columns));
    }

    static void requireShape(Matrix matrix, int rows, int columns) {
        if (matrix.rows != rows || matrix.columns != columns) {
            throw new IllegalArgumentException("Expected " + rows + " x " + columns + ", not " + matrix);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Matrix that
                && rows == that.rows
                && columns == that.columns
                && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * columns + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return rows + " x " + columns;
    }

    /** An entry as a function of its place. */
    @FunctionalInterface
    public interface Entries {
        double at(int row, int column);
    }
}
