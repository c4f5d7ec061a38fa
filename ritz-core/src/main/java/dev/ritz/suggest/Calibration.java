package dev.ritz.suggest;

import static dev.ritz.nn.Activations.sigmoid;

import java.util.Arrays;

/**
 * Turns a ranking score into a confidence. The log-odds are a rising polyline, continued straight beyond its ends,
 * and the confidence stops at a ceiling.
 *
 * @param scale 0 for scores that are log-odds; otherwise the polyline is over asinh(score / scale), since a
 *     heuristic's scores span orders of magnitude
 * @param knots at least two, ascending
 * @param logOdds the polyline's value at each knot
 * @param ceiling the highest confidence that the held-out links support; NaN if there were none to ask
 * @param fitted the missing links for each known one that the polyline and the ceiling hold for
 * @param wanted the same for the confidences that are given
 * @param timed whether the missing links are those to come
 */
public record Calibration(
        double scale, double[] knots, double[] logOdds, double ceiling, double fitted, double wanted, boolean timed) {
    /** A confidence has this many decimals, so that what is printed is what {@code --min-confidence} compares. */
    public static final int DECIMALS = 4;

    private static final double STEPS = StrictMath.pow(10, DECIMALS);

    /** Taking more to be missing multiplies a confidence and its error alike, so that alone never makes a pair certain. */
    private static final double MOST_RAISED = 0.95;

    public Calibration {
        if (knots.length < 2 || knots.length != logOdds.length) {
            throw new IllegalArgumentException("A calibration needs two knots or more, each with a value");
        }
    }

    /** A polyline that holds as it was fitted. */
    public Calibration(double scale, double[] knots, double[] logOdds, double ceiling, double missing) {
        this(scale, knots, logOdds, ceiling, missing, missing, false);
    }

    Calibration forMissing(double odds, boolean toCome) {
        return new Calibration(scale, knots, logOdds, ceiling, fitted, odds, toCome);
    }

    /** With its odds multiplied. */
    Calibration times(double factor) {
        double[] moved = Arrays.stream(logOdds)
                .map(value -> value + StrictMath.log(factor))
                .toArray();
        return new Calibration(scale, knots, moved, ceiling, fitted, wanted, timed);
    }

    Calibration unknown() {
        return new Calibration(scale, knots, logOdds, Double.NaN, fitted);
    }

    boolean isKnown() {
        return !Double.isNaN(ceiling);
    }

    /** Never 0 or 1, and never lower for a higher score. NaN unless {@linkplain #isKnown known}. */
    public double confidence(double score) {
        return confidenceAt(logOddsOf(score));
    }

    /** That confidence before it is rounded. */
    double chanceOf(double score) {
        return chanceAt(logOddsOf(score));
    }

    /** The polyline's value at a score. */
    public double logOddsOf(double score) {
        double x = position(score, scale);
        int found = Arrays.binarySearch(knots, x);
        int left = Math.max(0, Math.min(knots.length - 2, found >= 0 ? found : -found - 2));
        double slope = (logOdds[left + 1] - logOdds[left]) / (knots[left + 1] - knots[left]);
        return logOdds[left] + slope * (x - knots[left]);
    }

    /** The confidence at a value of the polyline. {@link HitRate} gives the reason for each way of scaling it. */
    public double confidenceAt(double value) {
        return rounded(chanceAt(value));
    }

    /** A chance as a confidence: with {@link #DECIMALS} decimals, and never 0 or 1. */
    public static double rounded(double chance) {
        return Math.max(1, Math.min(STEPS - 1, Math.rint(chance * STEPS))) / STEPS;
    }

    /** The log-odds of that confidence before it is rounded; the value itself where nothing changes it. */
    public double logOddsAt(double value) {
        double chance = Math.min(1 - 1 / STEPS, chanceAt(value));
        return !isKnown() || (wanted == fitted && sigmoid(value) <= ceiling)
                ? value
                : StrictMath.log(chance / (1 - chance));
    }

    private double chanceAt(double value) {
        double p = Math.min(ceiling, sigmoid(value));
        double r = wanted / fitted;
        return timed ? -StrictMath.expm1(r * StrictMath.log1p(-p)) : Math.min(r * p, Math.max(p, MOST_RAISED));
    }

    static double position(double score, double scale) {
        if (scale == 0) {
            return score;
        }
        double size = Math.abs(score / scale);
        return Math.copySign(StrictMath.log(size + StrictMath.hypot(size, 1)), score);
    }
}
