package dev.ritz.model.plus;

import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.Quantiles;
import java.util.Arrays;
import java.util.List;

/**
 * Puts columns of any unit and skew on the scale that an MLP learns from. Each becomes two numbers: its quantile among
 * the examples, which resolves the crowded part of its range, and a standardised signed logarithm, which resolves the
 * tail and turns products into sums.
 */
final class Scaling {

    /** 250 examples for each knot. */
    private static final int SAMPLE = 8_000;

    private Scaling() {}

    /** A row for each column, as {@link Quantiles#of} takes them. */
    static Matrix fit(List<Example> examples, int[] columns) {
        int stride = 1 + examples.size() / SAMPLE;
        float[] sample = new float[(examples.size() + stride - 1) / stride];
        Matrix table = new Matrix(columns.length, Quantiles.FIRST_KNOT + Quantiles.KNOTS);
        for (int column = 0; column < columns.length; column++) {
            int known = 0;
            for (int i = 0; i < sample.length; i++) {
                sample[known] = examples.get(i * stride).row()[columns[column]];
                known += Float.isNaN(sample[known]) ? 0 : 1;
            }
            fitColumn(known == 0 ? new float[1] : Arrays.copyOf(sample, known), table, column);
        }
        return table;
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
            double logarithm = Quantiles.signedLog(value / unit);
            sum += logarithm;
            squares += logarithm * logarithm;
        }
        double mean = sum / sample.length;
        table.set(column, Quantiles.UNIT, unit);
        table.set(column, Quantiles.MEAN, (float) mean);
        // The 0.01 keeps a column that is nearly constant from being blown up.
        table.set(column, Quantiles.DEVIATION, (float)
                Math.sqrt(Math.max(0, squares / sample.length - mean * mean) + 1e-2));
        for (int knot = 0; knot < Quantiles.KNOTS; knot++) {
            table.set(
                    column,
                    Quantiles.FIRST_KNOT + knot,
                    sample[(int) ((knot + 0.5) / Quantiles.KNOTS * sample.length)]);
        }
    }
}
