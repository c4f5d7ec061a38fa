package dev.ritz.spectral;

import dev.ritz.support.BadInputException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a matrix C, each of which asks that a vector be orthogonal to it: Cᵀx = 0. Columns may be zero or
 * dependent, and their scale does not matter.
 *
 * <p>The arrays are not copied, so they must not be changed afterwards.
 *
 * @param size the length of the constrained vectors: the rows of C
 */
public record Constraints(int size, List<Column> columns) {
    public Constraints {
        columns = List.copyOf(columns);
        for (Column column : columns) {
            column.requireFit(size);
        }
    }

    public static Constraints none(int size) {
        return new Constraints(size, List.of());
    }

    public static Constraints dense(int size, double[]... columns) {
        Column[] wrapped = new Column[columns.length];
        Arrays.setAll(wrapped, i -> Column.dense(columns[i]));
        return new Constraints(size, List.of(wrapped));
    }

    /** The number of columns. */
    public int count() {
        return columns.size();
    }

    /** One column with its zeros, in a new array. */
    public double[] column(int index) {
        Column column = columns.get(index);
        if (column.rows == null) {
            return column.values.clone();
        }
        double[] dense = new double[size];
        for (int at = 0; at < column.entryCount(); at++) {
            dense[column.row(at)] += column.value(at);
        }
        return dense;
    }

    /** ‖Cᵀx‖. */
    public double violation(double[] x) {
        double norm = 0;
        for (Column column : columns) {
            double product = 0;
            for (int at = 0; at < column.entryCount(); at++) {
                product += column.value(at) * x[column.row(at)];
            }
            norm = Math.hypot(norm, product);
        }
        return norm;
    }

    long entryCount() {
        long entries = 0;
        for (Column column : columns) {
            entries += column.entryCount();
        }
        return entries;
    }

    /** One constraint. */
    public static final class Column {
        private final int @Nullable [] rows;
        private final double[] values;

        private Column(int @Nullable [] rows, double[] values) {
            this.rows = rows;
            this.values = values;
        }

        /** A value for every row. */
        public static Column dense(double... values) {
            return new Column(null, values);
        }

        /** Values for some rows, counted from 0, in any order. The values of a repeated row add up. */
        public static Column sparse(int[] rows, double[] values) {
            if (rows.length != values.length) {
                throw new BadInputException(
                        "A constraint names " + rows.length + " rows but has " + values.length + " values.");
            }
            return new Column(rows, values);
        }

        int entryCount() {
            return values.length;
        }

        int row(int at) {
            return rows == null ? at : rows[at];
        }

        double value(int at) {
            return values[at];
        }

        private void requireFit(int size) {
            if (rows == null && values.length != size) {
                throw new BadInputException("A constraint has " + values.length + " entries, not " + size + ".");
            }
            for (int at = 0; at < values.length; at++) {
                if (row(at) < 0 || row(at) >= size) {
                    throw new BadInputException(
                            "A constraint names row " + row(at) + ", but the rows are 0 to " + (size - 1) + ".");
                }
                if (!Double.isFinite(values[at])) {
                    throw new BadInputException("A constraint holds " + values[at] + ", which is not a finite number.");
                }
            }
        }
    }
}
