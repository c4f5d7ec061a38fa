package dev.ritz.kernel;

/**
 * What puts several columns on a common scale, laid out so that the same step can be taken for all of them at once. Each
 * value becomes its quantile, from -1.5 to 1.5 and linear between knots, and its standardised signed logarithm.
 *
 * @param width the number of columns, padded to whole vectors
 * @param table rows of that width: the unit, the mean and the deviation of the logarithm, then each of the ascending knots
 */
public record Quantiles(int width, float[] table) {
    public static final int UNIT = 0;
    public static final int MEAN = 1;
    public static final int DEVIATION = 2;
    public static final int FIRST_KNOT = 3;

    /** A power of two, for the binary search. */
    public static final int KNOTS = 32;

    /** A graph unlike the one trained on may give any value; no logarithm goes further from the mean than this. */
    static final float MOST_DEVIATIONS = 6;

    private static final int PADDED_TO = 16;

    /** From a matrix with a row for each column. */
    public static Quantiles of(Matrix byColumn) {
        int width = (byColumn.rows() + PADDED_TO - 1) / PADDED_TO * PADDED_TO;
        return new Quantiles(
                width,
                Matrix.of(
                                FIRST_KNOT + KNOTS,
                                width,
                                (entry, feature) -> feature < byColumn.rows() ? byColumn.get(feature, entry) : 1)
                        .values());
    }

    /** About log₂(1 + |x|) with the sign of x: the float's exponent, and a parabola through its mantissa. */
    public static float signedLog(float x) {
        int bits = Float.floatToRawIntBits(1 + Math.abs(x));
        float mantissa = (bits & 0x7fffff) * 0x1p-23f;
        return Math.copySign((bits >> 23) - 127 + mantissa * (4 - mantissa) / 3, x);
    }

    private float get(int row, int column) {
        return table[row * width + column];
    }

    float logarithm(int column, float value) {
        float standard = (signedLog(value / get(UNIT, column)) - get(MEAN, column)) / get(DEVIATION, column);
        return Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, standard));
    }

    /** A value that fills several knots gets the lowest. */
    float quantile(int column, float value) {
        int below = 0;
        for (int step = KNOTS / 2; step > 0; step /= 2) {
            below += get(FIRST_KNOT + below + step, column) < value ? step : 0;
        }
        float low = get(FIRST_KNOT + below, column);
        float place = below
                + (below < KNOTS - 1 && low < value ? (value - low) / (get(FIRST_KNOT + below + 1, column) - low) : 0);
        return 3 * place / (KNOTS - 1) - 1.5f;
    }
}
