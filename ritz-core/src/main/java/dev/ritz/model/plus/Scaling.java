package dev.ritz.model.plus;

import dev.ritz.kernel.Matrix;
import java.util.Arrays;
import java.util.List;

/**
 * Puts columns of any unit and skew on the scale that an MLP learns from. Each becomes two numbers: its quantile among
 * the examples, which resolves the crowded part of its range, and a standardised signed logarithm, which resolves the
 * tail and turns products into sums.
 *
 * @param table a row for each column: the unit, mean and deviation of the logarithm, then its quantiles
 */
record Scaling(Matrix table) {
    private static final int UNIT = 0;
    private static final int MEAN = 1;
    private static final int DEVIATION = 2;
    private static final int FIRST_KNOT = 3;

    /** A power of two, for the binary search. */
    private static final int KNOTS = 32;

    /** 250 examples for each knot. */
    private static final int SAMPLE = 8_000;
    /** A graph unlike the one trained on may give any value; no input goes further from the mean than this. */
    private static final float MOST_DEVIATIONS = 6;

    static Scaling fit(List<Example> examples, int[] columns) {
        int stride = 1 + examples.size() / SAMPLE;
        float[] sample = new float[(examples.size() + stride - 1) / stride];
        Matrix table = new Matrix(columns.length, FIRST_KNOT + KNOTS);
        for (int column = 0; column < columns.length; column++) {
            int known = 0;
            for (int i = 0; i < sample.length; i++) {
                sample[known] = examples.get(i * stride).row()[columns[column]];
                known += Float.isNaN(sample[known]) ? 0 : 1;
            }
            fitColumn(known == 0 ? new float[1] : Arrays.copyOf(sample, known), table, column);
        }
        return new Scaling(table);
    }

    private static void fitColumn(float[] sample, Matrix table, int column) {
        Arrays.sort(sample);
        float[] sizes = new float[sample.length];
        int nonZero = 0;
        for (float value : sample) {
            if (Math.abs(value) > 1e-15) {
                sizes[nonZero++] = Math.abs(value);
            }
        }
        Arrays.sort(sizes, 0, nonZero);
        // With the first quartile as the unit, most values lie where the logarithm is no longer linear.
        float unit = nonZero == 0 ? 1 : sizes[nonZero / 4];
        double sum = 0;
        double squares = 0;
        for (float value : sample) {
            double logarithm = signedLog(value / unit);
            sum += logarithm;
            squares += logarithm * logarithm;
        }
        double mean = sum / sample.length;
        table.set(column, UNIT, unit);
        table.set(column, MEAN, (float) mean);
        // The 0.01 keeps a column that is nearly constant from being blown up.
        table.set(column, DEVIATION, (float) Math.sqrt(Math.max(0, squares / sample.length - mean * mean) + 1e-2));
        for (int knot = 0; knot < KNOTS; knot++) {
            table.set(column, FIRST_KNOT + knot, sample[(int) ((knot + 0.5) / KNOTS * sample.length)]);
        }
    }

    /** About log₂(1 + |x|) with the sign of x: the float's exponent, and a parabola through its mantissa. */
    private static float signedLog(float x) {
        int bits = Float.floatToRawIntBits(1 + Math.abs(x));
        float mantissa = (bits & 0x7fffff) * 0x1p-23f;
        return Math.copySign((bits >> 23) - 127 + mantissa * (4 - mantissa) / 3, x);
    }

    float unit(int column) {
        return table.get(column, UNIT);
    }

    float logarithm(int column, float value) {
        float standard = (signedLog(value / unit(column)) - table.get(column, MEAN)) / table.get(column, DEVIATION);
        return Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, standard));
    }

    /** From -1.5 to 1.5, for a deviation near 1, and linear between knots. A value that fills several knots gets the lowest. */
    float quantile(int column, float value) {
        float[] knots = table.values();
        int first = column * table.columns() + FIRST_KNOT;
        int below = first;
        for (int step = KNOTS / 2; step > 0; step /= 2) {
            below += knots[below + step] < value ? step : 0;
        }
        boolean between = below < first + KNOTS - 1 && knots[below] < value;
        float place = below - first + (between ? (value - knots[below]) / (knots[below + 1] - knots[below]) : 0);
        return 3 * place / (KNOTS - 1) - 1.5f;
    }
}
