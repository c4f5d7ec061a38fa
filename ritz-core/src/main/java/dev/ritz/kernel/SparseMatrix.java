package dev.ritz.kernel;

import dev.ritz.storage.FloatArray;
import dev.ritz.storage.IntArray;
import dev.ritz.storage.SortedRows;
import dev.ritz.support.Job;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable matrix of floats in compressed sparse rows. A row's entries are at the positions {@code start(row)} to
 * {@code end(row) - 1}.
 */
public final class SparseMatrix {
    private final int columns;
    private final IntArray offsets;
    private final IntArray indices;
    private final FloatArray values;
    private volatile @Nullable SparseMatrix transpose;

    /** Shares the arrays, which must not change afterwards. {@code offsets} has one element more than there are rows. */
    public SparseMatrix(int columns, int[] offsets, int[] indices, float[] values) {
        this(columns, IntArray.wrap(offsets), IntArray.wrap(indices), FloatArray.wrap(values));
    }

    public SparseMatrix(int columns, IntArray offsets, IntArray indices, FloatArray values) {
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
            System.arraycopy(block.block(0, block.rows()).values, 0, values, first, block.entryCount());
            top += block.rows();
            left += block.columns;
        }
        return new SparseMatrix(left, offsets, indices, values);
    }

    private static void copyShifted(IntArray from, int count, int shift, int[] to, int at) {
        for (int i = 0; i < count; i++) {
            to[at + i] = from.get(i) + shift;
        }
    }

    public int rows() {
        return offsets.size() - 1;
    }

    public int columns() {
        return columns;
    }

    public int entryCount() {
        return offsets.get(rows());
    }

    public int start(int row) {
        return offsets.get(row);
    }

    public int end(int row) {
        return offsets.get(row + 1);
    }

    public int column(int at) {
        return indices.get(at);
    }

    public float value(int at) {
        return values.get(at);
    }

    /** Copies a row's columns and values, and returns how many it has. */
    public int copyRow(int row, int[] toColumns, float[] toValues, int at) {
        int start = start(row);
        int count = end(row) - start;
        indices.read(start, count, toColumns, at);
        values.read(start, count, toValues, at);
        return count;
    }

    /** Where a row whose columns ascend has the given one, or a negative number. */
    public int find(int row, int column) {
        return indices.find(start(row), end(row), column);
    }

    /** The cosine of two rows whose columns ascend; NaN if one is empty. */
    public double cosine(int row, int other) {
        return dot(row, other) / Math.sqrt(dot(row, row) * dot(other, other));
    }

    private double dot(int u, int v) {
        double sum = 0;
        for (int i = start(u), j = start(v); i < end(u) && j < end(v); ) {
            int order = Integer.compare(column(i), column(j));
            sum += order == 0 ? (double) value(i) * value(j) : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return sum;
    }

    public double rowSum(int row) {
        double sum = 0;
        for (int at = start(row); at < end(row); at++) {
            sum += value(at);
        }
        return sum;
    }

    /** The same pattern with other values. */
    public SparseMatrix map(Mapping mapping) {
        FloatArray.Builder mapped = new FloatArray.Builder(entryCount());
        for (int row = 0; row < rows(); row++) {
            for (int at = start(row), end = end(row); at < end; at++) {
                mapped.add((float) mapping.apply(row, column(at), value(at)));
            }
        }
        return withValues(mapped.build());
    }

    public SparseMatrix withValues(FloatArray others) {
        return new SparseMatrix(columns, offsets, indices, others);
    }

    public FloatArray values() {
        return values;
    }

    IntArray offsets() {
        return offsets;
    }

    IntArray indices() {
        return indices;
    }

    /** Some rows in Java arrays, as the kernels need them. An entry's place is its own less {@code skipped}. */
    record Block(int[] indices, float[] values, int skipped) {}

    Block block(int from, int to) {
        int[] ownIndices = indices.onHeap();
        float[] ownValues = values.onHeap();
        if (ownIndices != null && ownValues != null) {
            return new Block(ownIndices, ownValues, 0);
        }
        int first = start(from);
        return new Block(indices.toArray(first, start(to) - first), values.toArray(first, start(to) - first), first);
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
        SortedRows turned = SortedRows.of(columns, entries -> {
            for (int row = 0; row < rows(); row++) {
                for (int at = start(row), end = end(row); at < end; at++) {
                    entries.accept(column(at), row, Float.floatToRawIntBits(value(at)));
                }
            }
        });
        return new SparseMatrix(
                rows(), turned.offsets(), turned.firsts(), turned.seconds().asFloats());
    }

    public Matrix toDense() {
        Matrix dense = new Matrix(rows(), columns);
        for (int row = 0; row < rows(); row++) {
            for (int at = start(row); at < end(row); at++) {
                dense.values()[row * columns + column(at)] += value(at);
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
        private final IntArray.Builder offsets = new IntArray.Builder(0);
        private final IntArray.Builder indices = new IntArray.Builder(0);
        private final FloatArray.Builder values = new FloatArray.Builder(0);

        public Builder(int columns) {
            this.columns = columns;
            offsets.add(0);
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

        public void addRows(SparseMatrix more) {
            int first = indices.size();
            for (int row = 0; row < more.rows(); row++) {
                offsets.add(first + more.end(row));
            }
            indices.addAll(more.indices);
            values.addAll(more.values);
        }

        public void endRow() {
            offsets.add(indices.size());
        }

        public SparseMatrix build() {
            return new SparseMatrix(columns, offsets.build(), indices.build(), values.build());
        }
    }
}
