package dev.ritz.metrics;

import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * The scores of some links, all compared with one pool of non-links. No tie rule lets a scorer gain by giving many pairs
 * one score. Immutable.
 */
public final class PairScores {
    private final double[] links;
    private final double[] nonLinks;

    /** Takes at least one score of each kind, and no NaN. */
    public PairScores(double[] links, double[] nonLinks) {
        this.links = sorted(links);
        this.nonLinks = sorted(nonLinks);
    }

    /** From one list in which the links come first. */
    public static PairScores of(double[] scores, int linkCount) {
        return new PairScores(Arrays.copyOf(scores, linkCount), Arrays.copyOfRange(scores, linkCount, scores.length));
    }

    private static double[] sorted(double[] scores) {
        double[] copy = scores.clone();
        Arrays.sort(copy);
        if (copy.length == 0 || Double.isNaN(copy[copy.length - 1])) {
            throw new IllegalArgumentException("Links and non-links must both have scores, none of them NaN");
        }
        return copy;
    }

    /** The share of links strictly above the k-th best non-link; empty if there are fewer than k non-links. */
    public OptionalDouble hits(int k) {
        return k > nonLinks.length
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) above(links, nonLinks[nonLinks.length - k]) / links.length);
    }

    /** The chance that a link scores above a non-link, a tie counting half. */
    public double auc() {
        return 1 - Arrays.stream(links).map(this::nonLinksAhead).average().orElseThrow() / nonLinks.length;
    }

    /** The mean of 1 / rank of each link among the non-links, a tie costing half a place. */
    public double meanReciprocalRank() {
        return Arrays.stream(links)
                .map(score -> 1 / (1 + nonLinksAhead(score)))
                .average()
                .orElseThrow();
    }

    /** The mean, over the links, of the share of links among all pairs that score at least as high. */
    public double averagePrecision() {
        return Arrays.stream(links)
                .map(score -> {
                    double found = atLeast(links, score);
                    return found / (found + atLeast(nonLinks, score));
                })
                .average()
                .orElseThrow();
    }

    private double nonLinksAhead(double score) {
        return ((double) above(nonLinks, score) + atLeast(nonLinks, score)) / 2;
    }

    private static int above(double[] sorted, double score) {
        return countFrom(sorted, score, /* inclusive= */ false);
    }

    private static int atLeast(double[] sorted, double score) {
        return countFrom(sorted, score, /* inclusive= */ true);
    }

    private static int countFrom(double[] sorted, double score, boolean inclusive) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] > score || (inclusive && sorted[middle] == score)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return sorted.length - low;
    }
}
