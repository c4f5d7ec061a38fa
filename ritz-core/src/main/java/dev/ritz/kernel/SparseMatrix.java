package dev.ritz.kernel;

import dev.ritz.support.Job;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable matrix of floats in compressed sparse rows. A row's entries are at the positions {@code start(row)} to
 * {@code end(row) - 1}.
 */
public final class SparseMatrix {
    private final int columns;
    private final int[] offsets;
    private final int[] indices;
    private final float[] values;
    private volatile @Nullable SparseMatrix transpose;

    /** Shares the arrays, which must not change afterwards. {@code offsets} has one element more than there are rows. */
    public SparseMatrix(int columns, int[] offsets, int[] indices, float[] values) {
        this.columns = columns;
        this.offsets = offsets;
        this.indices = indices;
        this.values = values;
    }

    /** The matrix that has these along its diagonal. */
    public static SparseMatrix blockDiagonal(List<SparseMatrix> blocks) {
        int rows = 0;
        int entries = 0;
        for (SparseMatrix block : blocks) {
            rows += block.rows();
            entries += block.entryCount();
        }
        int[] offsets = new int[rows + 1];
        int[] indices = new int[entries];
        float[] values = new float[entries];
        int top = 0;
        int left = 0;
        for (SparseMatrix block : blocks) {
            int first = offsets[top];
            copyShifted(block.offsets, block.rows() + 1, first, offsets, top);
            copyShifted(block.indices, block.entryCount(), left, indices, first);
            System.arraycopy(block.values, 0, values, first, block.entryCount());
            top += block.rows();
            left += block.columns;
        }
        return new SparseMatrix(left, offsets, indices, values);
    }

    private static void copyShifted(int[] from, int count, int shift, int[] to, int at) {
        for (int i = 0; i < count; i++) {
            to[at + i] = from[i] + shift;
        }
    }

    public int rows() {
        return offsets.length - 1;
    }

    public int columns() {
        return columns;
    }

    public int entryCount() {
        return offsets[rows()];
    }

    public int start(int row) {
        return offsets[row];
    }

    public int end(int row) {
        return offsets[row + 1];
    }

    public int column(int at) {
        return indices[at];
    }

    public float value(int at) {
        return values[at];
    }

    /** Where a row whose columns ascend has the given one, or a negative number. */
    public int find(int row, int column) {
        return Arrays.binarySearch(indices, start(row), end(row), column);
    }

    /** The cosine of two rows whose columns ascend; NaN if one is empty. */
    public double cosine(int row, int other) {
        return dot(row, other) / Math.sqrt(dot(row, row) * dot(other, other));
    }

    private double dot(int u, int v) {
        double sum = 0;
        for (int i = start(u), j = start(v); i < end(u) && j < end(v); ) {
            int order = Integer.compare(indices[i], indices[j]);
            sum += order == 0 ? (double) values[i] * values[j] : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return sum;
    }

    public double rowSum(int row) {
        double sum = 0;
        for (int at = start(row); at < end(row); at++) {
            sum += values[at];
        }
        return sum;
    }

    /** The same pattern with other values. */
    public SparseMatrix map(Mapping mapping) {
        float[] mapped = new float[entryCount()];
        for (int row = 0; row < rows(); row++) {
            for (int at = start(row); at < end(row); at++) {
                mapped[at] = (float) mapping.apply(row, indices[at], values[at]);
            }
        }
        return new SparseMatrix(columns, offsets, indices, mapped);
    }

    /** The given rows, in the given order; a negative index gives an empty row. */
    public SparseMatrix select(int[] chosen) {
        Builder selected = new Builder(columns);
        for (int row : chosen) {
            if (row >= 0) {
                selected.addRow(this, row);
            } else {
                selected.endRow();
            }
        }
        return selected.build();
    }

    /** Computed on first use, and kept. */
    public SparseMatrix transpose() {
        SparseMatrix known = transpose;
        if (known == null) {
            known = computeTranspose();
            transpose = known;
        }
        return known;
    }

    private SparseMatrix computeTranspose() {
        int[] starts = new int[columns + 1];
        for (int at = 0; at < entryCount(); at++) {
            starts[indices[at] + 1]++;
        }
        for (int column = 0; column < columns; column++) {
            starts[column + 1] += starts[column];
        }
        int[] next = starts.clone();
        int[] rowOf = new int[entryCount()];
        float[] moved = new float[entryCount()];
        for (int row = 0; row < rows(); row++) {
            for (int at = start(row); at < end(row); at++) {
                int to = next[indices[at]]++;
                rowOf[to] = row;
                moved[to] = values[at];
            }
        }
        return new SparseMatrix(rows(), starts, rowOf, moved);
    }

    public Matrix toDense() {
        Matrix dense = new Matrix(rows(), columns);
        for (int row = 0; row < rows(); row++) {
            for (int at = start(row); at < end(row); at++) {
                dense.values()[row * columns + indices[at]] += values[at];
            }
        }
        return dense;
    }

    public Matrix times(Matrix right, Job job) {
        Matrix product = new Matrix(rows(), right.columns());
        addProductTo(product, right, job);
        return product;
    }

    /** sum += this right. */
    public void addProductTo(Matrix sum, Matrix right, Job job) {
        Matrix.requireShape(right, columns, sum.columns());
        Matrix.requireShape(sum, rows(), right.columns());
        long rowWork = 1 + 4L * right.columns() * entryCount() / Math.max(1, rows());
        job.forRanges(
                rows(),
                (int) Math.max(1, Matrix.TASK_WORK / rowWork),
                (from, to) -> Kernels.ACTIVE.sparseMultiplyAdd(
                        this, from, to, right.values(), right.columns(), sum.values()));
    }

    /** A new value for an entry. */
    @FunctionalInterface
    public interface Mapping {
        double apply(int row, int column, float value);
    }

    /** Collects a matrix row by row. */
    public static final class Builder {
        private final int columns;
        private final IntArrayList offsets = IntArrayList.of(0);
        private final IntArrayList indices = new IntArrayList();
        private final FloatArrayList values = new FloatArrayList();

        public Builder(int columns) {
            this.columns = columns;
        }

        public void add(int column, float value) {
            indices.add(column);
            values.add(value);
        }

        /** Adds a whole row, without its zeros. */
        public void addRow(float[] dense) {
            for (int column = 0; column < dense.length; column++) {
                if (dense[column] != 0) {
                    add(column, dense[column]);
                }
            }
            endRow();
        }

        public void addRow(SparseMatrix from, int row) {
            for (int at = from.start(row); at < from.end(row); at++) {
                add(from.column(at), from.value(at));
            }
            endRow();
        }

        public void endRow() {
            offsets.add(indices.size());
        }

        public SparseMatrix build() {
            return new SparseMatrix(columns, offsets.toIntArray(), indices.toIntArray(), values.toFloatArray());
        }
    }
}
