package dev.ritz.nn;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import java.util.Arrays;

/** Differentiable rearrangements. */
public final class Shapes {
    private Shapes() {}

    /** The given rows, in the given order; a negative index gives a row of zeros. */
    public static Tensor selectRows(Tensor x, int[] rows) {
        int width = x.columns();
        Matrix selected = x.tape().zeros(rows.length, width);
        for (int i = 0; i < rows.length; i++) {
            if (rows[i] >= 0) {
                System.arraycopy(x.values(), rows[i] * width, selected.values(), i * width, width);
            }
        }
        return x.tape()
                .record(
                        selected,
                        upstream -> {
                            for (int i = 0; i < rows.length; i++) {
                                if (rows[i] >= 0) {
                                    add(upstream, i * width, x.gradient(), rows[i] * width, width);
                                }
                            }
                        },
                        x);
    }

    /** Row g of the result is the sum of the rows i with {@code groups[i] == g}. */
    public static Tensor sumRowsBy(Tensor x, int[] groups, int groupCount) {
        int width = x.columns();
        Matrix sums = x.tape().zeros(groupCount, width);
        for (int i = 0; i < groups.length; i++) {
            add(x.value(), i * width, sums, groups[i] * width, width);
        }
        return x.tape()
                .record(
                        sums,
                        upstream -> {
                            for (int i = 0; i < groups.length; i++) {
                                add(upstream, groups[i] * width, x.gradient(), i * width, width);
                            }
                        },
                        x);
    }

    /** [A | B | ..], of equally many rows. */
    public static Tensor sideBySide(Tensor... parts) {
        int rows = parts[0].rows();
        int width = Arrays.stream(parts).mapToInt(Tensor::columns).sum();
        Matrix joined = parts[0].tape().zeros(rows, width);
        int offset = 0;
        for (Tensor part : parts) {
            if (part.rows() != rows) {
                throw new IllegalArgumentException(part.value() + " does not have " + rows + " rows");
            }
            for (int row = 0; row < rows; row++) {
                System.arraycopy(
                        part.values(), row * part.columns(), joined.values(), row * width + offset, part.columns());
            }
            offset += part.columns();
        }
        return parts[0].tape()
                .record(
                        joined,
                        upstream -> {
                            int from = 0;
                            for (Tensor part : parts) {
                                for (int row = 0; part.tracked() && row < rows; row++) {
                                    add(
                                            upstream,
                                            row * width + from,
                                            part.gradient(),
                                            row * part.columns(),
                                            part.columns());
                                }
                                from += part.columns();
                            }
                        },
                        parts);
    }

    /** Columns {@code from} to {@code to - 1}. */
    public static Tensor selectColumns(Tensor x, int from, int to) {
        int width = to - from;
        Matrix selected = x.tape().zeros(x.rows(), width);
        for (int row = 0; row < x.rows(); row++) {
            System.arraycopy(x.values(), row * x.columns() + from, selected.values(), row * width, width);
        }
        return x.tape()
                .record(
                        selected,
                        upstream -> {
                            for (int row = 0; row < x.rows(); row++) {
                                add(upstream, row * width, x.gradient(), row * x.columns() + from, width);
                            }
                        },
                        x);
    }

    /** The same elements, in row-major order, under another shape. */
    public static Tensor reshape(Tensor x, int rows, int columns) {
        return x.tape()
                .record(
                        new Matrix(rows, columns, x.values()),
                        upstream -> add(upstream, 0, x.gradient(), 0, rows * columns),
                        x);
    }

    private static void add(Matrix from, int fromAt, Matrix to, int toAt, int length) {
        Kernels.ACTIVE.addScaled(1f, from.values(), fromAt, to.values(), toAt, length);
    }
}
