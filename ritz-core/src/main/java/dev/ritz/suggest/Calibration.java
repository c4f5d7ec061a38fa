package dev.ritz.suggest;

import java.util.Arrays;

/**
 * Turns a ranking score into a confidence. The log-odds are a rising polyline, continued straight beyond its ends.
 *
 * @param scale 0 for scores that are log-odds; otherwise the polyline is over asinh(score / scale), since a
 *     heuristic's scores span orders of magnitude
 * @param knots at least two, ascending
 * @param logOdds the polyline's value at each knot
 */
public record Calibration(double scale, double[] knots, double[] logOdds) {
    /** A confidence has this many decimals, so that what is printed is what {@code --min-confidence} compares. */
    public static final int DECIMALS = 4;

    private static final double STEPS = StrictMath.pow(10, DECIMALS);

    public Calibration {
        if (knots.length < 2 || knots.length != logOdds.length) {
            throw new IllegalArgumentException("A calibration needs two knots or more, each with a value");
        }
    }

    /** Never 0 or 1, and never lower for a higher score. */
    public double confidence(double score) {
        return confidenceAt(logOddsOf(score));
    }

    /** The log-odds of a score's confidence, before any rounding. */
    public double logOddsOf(double score) {
        double x = position(score, scale);
        int found = Arrays.binarySearch(knots, x);
        int left = Math.max(0, Math.min(knots.length - 2, found >= 0 ? found : -found - 2));
        double slope = (logOdds[left + 1] - logOdds[left]) / (knots[left + 1] - knots[left]);
        return logOdds[left] + slope * (x - knots[left]);
    }

    public static double confidenceAt(double logOdds) {
        return Math.max(1, Math.min(STEPS - 1, Math.rint(sigmoid(logOdds) * STEPS))) / STEPS;
    }

    static double position(double score, double scale) {
        if (scale == 0) {
            return score;
        }
        double size = Math.abs(score / scale);
        return Math.copySign(StrictMath.log(size + StrictMath.hypot(size, 1)), score);
    }

    static double sigmoid(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }
}
