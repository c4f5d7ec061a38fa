package dev.ritz.spectral;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** C in compressed sparse columns, each scaled to length 1, without its zero rows and columns. */
final class UnitColumns {
    private final int[] support;
    private final int[] offsets;
    private final int[] rows;
    private final double[] values;

    UnitColumns(Constraints constraints) {
        IntArrayList ends = IntArrayList.of(0);
        IntArrayList entryRows = new IntArrayList();
        DoubleArrayList entryValues = new DoubleArrayList();
        double[] sums = new double[constraints.size()];
        for (Constraints.Column column : constraints.columns()) {
            for (int at = 0; at < column.entryCount(); at++) {
                sums[column.row(at)] += column.value(at);
            }
            DoubleArrayList merged = new DoubleArrayList(column.entryCount());
            for (int at = 0; at < column.entryCount(); at++) {
                if (sums[column.row(at)] != 0) {
                    entryRows.add(column.row(at));
                    merged.add(sums[column.row(at)]);
                    sums[column.row(at)] = 0;
                }
            }
            if (!merged.isEmpty()) {
                double[] unit = merged.toDoubleArray();
                Vectors.normaliseAnyScale(unit);
                entryValues.addElements(entryValues.size(), unit);
                ends.add(entryValues.size());
            }
        }
        offsets = ends.toIntArray();
        rows = entryRows.toIntArray();
        values = entryValues.toDoubleArray();
        support = renumber(rows, constraints.size());
    }

    /** Numbers the rows in the order met, and returns their former numbers. */
    private static int[] renumber(int[] rows, int size) {
        IntArrayList met = new IntArrayList();
        int[] position = new int[size];
        Arrays.fill(position, -1);
        for (int at = 0; at < rows.length; at++) {
            if (position[rows[at]] < 0) {
                position[rows[at]] = met.size();
                met.add(rows[at]);
            }
            rows[at] = position[rows[at]];
        }
        return met.toIntArray();
    }

    int columnCount() {
        return offsets.length - 1;
    }

    /** The entries of a full vector on the rows that C touches. */
    double[] gather(double[] full) {
        double[] part = new double[support.length];
        for (int i = 0; i < part.length; i++) {
            part[i] = full[support[i]];
        }
        return part;
    }

    /** The reverse of {@link #gather}. */
    void scatter(double[] part, double[] full) {
        for (int i = 0; i < part.length; i++) {
            full[support[i]] = part[i];
        }
    }

    /** ‖Cᵀx‖ for a full vector. */
    double violation(double[] full) {
        double[] products = new double[columnCount()];
        addTransposedProduct(gather(full), products);
        return Vectors.norm(products);
    }

    /** x += C y. */
    void addProduct(double[] y, double[] x) {
        for (int column = 0; column < y.length; column++) {
            double weight = y[column];
            for (int at = offsets[column], end = offsets[column + 1]; at < end; at++) {
                x[rows[at]] += values[at] * weight;
            }
        }
    }

    /** y += Cᵀx. */
    void addTransposedProduct(double[] x, double[] y) {
        for (int column = 0; column < y.length; column++) {
            double sum = y[column];
            for (int at = offsets[column], end = offsets[column + 1]; at < end; at++) {
                sum += values[at] * x[rows[at]];
            }
            y[column] = sum;
        }
    }
}
