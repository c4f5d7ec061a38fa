package dev.ritz.spectral;

import dev.ritz.support.BadInputException;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/** A sparse symmetric matrix of doubles, in compressed rows. Immutable. */
public final class SymmetricMatrix implements SymmetricOperator {
    private final int[] offsets;
    private final int[] columns;
    private final double[] values;

    private SymmetricMatrix(int[] offsets, int[] columns, double[] values) {
        this.offsets = offsets;
        this.columns = columns;
        this.values = values;
    }

    public static Builder builder(int size) {
        return new Builder(size);
    }

    @Override
    public int size() {
        return offsets.length - 1;
    }

    @Override
    public void apply(double[] x, double[] product) {
        for (int row = 0, at = 0; row < product.length; row++) {
            double sum = 0;
            for (int end = offsets[row + 1]; at < end; at++) {
                sum += values[at] * x[columns[at]];
            }
            product[row] = sum;
        }
    }

    private double mirrorOf(int row, int column) {
        int at = Arrays.binarySearch(columns, offsets[column], offsets[column + 1], row);
        return at < 0 ? 0 : values[at];
    }

    /** Collects the entries of both triangles, in any order. Those at one place add up. */
    public static final class Builder {
        /** The share of the largest entry by which two mirrored ones may differ, as those of a computed matrix do. */
        private static final double ROUND_OFF = 1e-13;

        private final int size;
        private final LongArrayList places = new LongArrayList();
        private final DoubleArrayList added = new DoubleArrayList();

        private Builder(int size) {
            this.size = size;
        }

        /** Rows and columns count from 0. */
        public Builder add(int row, int column, double value) {
            if (Math.min(row, column) < 0 || Math.max(row, column) >= size) {
                throw new BadInputException(
                        "A matrix of " + size + " rows has no entry (" + row + ", " + column + ").");
            }
            places.add((long) row * size + column);
            added.add(value);
            return this;
        }

        /** Refuses a matrix that is not finite or not symmetric, with a {@link BadInputException}. */
        public SymmetricMatrix build() {
            SymmetricMatrix matrix = compress();
            double largest = Arrays.stream(matrix.values)
                    .filter(Double::isFinite)
                    .map(Math::abs)
                    .max()
                    .orElse(0);
            for (int row = 0; row < size; row++) {
                for (int at = matrix.offsets[row]; at < matrix.offsets[row + 1]; at++) {
                    int column = matrix.columns[at];
                    double value = matrix.values[at];
                    double mirrored = matrix.mirrorOf(row, column);
                    if (!Double.isFinite(value)) {
                        throw refusal("finite", describe(row, column, value));
                    }
                    if (Double.isFinite(mirrored) && Math.abs(value - mirrored) > ROUND_OFF * largest) {
                        throw refusal(
                                "symmetric", describe(row, column, value) + " but " + describe(column, row, mirrored));
                    }
                }
            }
            return matrix;
        }

        private static String describe(int row, int column, double value) {
            return "entry (" + (row + 1) + ", " + (column + 1) + ") is " + value;
        }

        private static BadInputException refusal(String quality, String witness) {
            return new BadInputException("The matrix is not " + quality + ": counting from 1, " + witness + ".");
        }

        private SymmetricMatrix compress() {
            long[] sorted = places.toLongArray();
            long[] bits =
                    added.doubleStream().mapToLong(Double::doubleToLongBits).toArray();
            // By value too, so that a sum does not depend on the order in which its terms were added.
            LongArrays.radixSort(sorted, bits);
            int[] offsets = new int[size + 1];
            int[] columns = new int[sorted.length];
            double[] values = new double[sorted.length];
            int count = 0;
            for (int i = 0; i < sorted.length; i++) {
                if (i == 0 || sorted[i] != sorted[i - 1]) {
                    offsets[(int) (sorted[i] / size) + 1]++;
                    columns[count++] = (int) (sorted[i] % size);
                }
                values[count - 1] += Double.longBitsToDouble(bits[i]);
            }
            for (int row = 0; row < size; row++) {
                offsets[row + 1] += offsets[row];
            }
            return new SymmetricMatrix(offsets, Arrays.copyOf(columns, count), Arrays.copyOf(values, count));
        }
    }
}
