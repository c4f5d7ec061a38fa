package dev.ritz.columns;

import dev.ritz.metrics.PairScores;
import java.util.Arrays;

/**
 * A test of whether something at one end of some pairs tells of something at the other.
 *
 * @param z how many standard deviations the evidence lies above chance
 * @param information about how many nats one pair gains by it
 */
record Dependence(double z, double information) {
    static final Dependence NONE = new Dependence(0, 0);

    /** The G-test of a contingency table, made normal by Wilson and Hilferty's cube root. */
    static Dependence ofTable(Bins rows, Bins columns, int size) {
        int width = columns.count();
        int[] table = new int[rows.count() * width];
        int[] rowSums = new int[rows.count()];
        int[] columnSums = new int[width];
        double total = 0;
        for (int i = 0; i < size; i++) {
            if (rows.of(i) != Bins.UNKNOWN && columns.of(i) != Bins.UNKNOWN) {
                table[rows.of(i) * width + columns.of(i)]++;
                rowSums[rows.of(i)]++;
                columnSums[columns.of(i)]++;
                total++;
            }
        }
        double g = 0;
        for (int at = 0; at < table.length; at++) {
            if (table[at] > 0) {
                g += 2 * table[at] * StrictMath.log(table[at] * total / rowSums[at / width] / columnSums[at % width]);
            }
        }
        double freedom = (double) freedom(rowSums) * freedom(columnSums);
        double variance = 2 / (9 * freedom);
        return freedom == 0
                ? NONE
                : new Dependence(
                        (StrictMath.cbrt(g / freedom) - 1 + variance) / Math.sqrt(variance),
                        (g - freedom) / (2 * size));
    }

    private static long freedom(int[] sums) {
        return Math.max(0, Arrays.stream(sums).filter(sum -> sum > 0).count() - 1);
    }

    /** Whether something happens more often among so many pairs than is expected, by the Poisson deviance. */
    static Dependence ofExcess(double observed, double expected, int size) {
        if (observed <= expected) {
            return NONE;
        }
        double half = observed * StrictMath.log(observed / expected) - observed + expected;
        return new Dependence(Math.sqrt(2 * half), half / size);
    }

    /** The chance that a measure is smaller for one of these pairs than for a random one. */
    record Shortness(double share, double z) {
        /** Mann and Whitney's test. */
        static Shortness of(Measure measure, PairSample pairs) {
            double[] seen = pairs.measure(measure, pairs.size());
            double[] atRandom = pairs.measureAtRandom(measure, 4 * pairs.size());
            if (seen.length == 0 || atRandom.length == 0) {
                return new Shortness(0.5, 0);
            }
            double share = new PairScores(atRandom, seen).auc();
            return new Shortness(share, (share - 0.5) / Math.sqrt((1.0 / seen.length + 1.0 / atRandom.length) / 12));
        }
    }
}
