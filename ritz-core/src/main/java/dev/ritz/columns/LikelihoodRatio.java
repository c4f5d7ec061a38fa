package dev.ritz.columns;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How much likelier a measure's value is for a link than for a random pair, from a histogram of each. The edges are
 * quantiles of the links' values, with the least and the greatest, so a limit that no link passes is sharp.
 */
final class LikelihoodRatio {
    private static final int LINKS = 8_000;

    private static final int RANDOM_PAIRS = 16_000;

    private static final int MOST_RANGES = 16;

    /** Edges this near to each end keep a few stray links from blurring a limit. */
    private static final double TAIL = 0.02;

    private final Measure measure;
    private final double[] edges;

    /** For the values below each edge and then at it, since many links may have just that value. */
    private final double[] logs;

    LikelihoodRatio(Measure measure, PairSample links) {
        this.measure = measure;
        double[] seen = links.measure(measure, LINKS);
        Arrays.sort(seen);
        int ranges = (int) Math.max(1, Math.min(MOST_RANGES, StrictMath.cbrt(seen.length)));
        edges = Bins.distinct(DoubleStream.concat(
                        DoubleStream.of(TAIL, 1 - TAIL),
                        IntStream.rangeClosed(0, ranges).mapToDouble(range -> (double) range / ranges))
                .filter(share -> seen.length > 0)
                .map(share -> seen[(int) Math.round(share * (seen.length - 1))])
                .sorted()
                .toArray());
        double[] atRandom = links.measureAtRandom(measure, RANDOM_PAIRS);
        int[] observed = histogram(seen);
        int[] expected = histogram(atRandom);
        double scale = seen.length / Math.max(1.0, atRandom.length);
        logs = IntStream.range(0, observed.length)
                .mapToDouble(bin -> StrictMath.log((1.0 + observed[bin]) / (1 + scale * expected[bin])))
                .toArray();
    }

    private int[] histogram(double[] values) {
        int[] counts = new int[2 * edges.length + 1];
        Arrays.stream(values).forEach(value -> counts[binOf(value)]++);
        return counts;
    }

    private int binOf(double value) {
        int found = Arrays.binarySearch(edges, value);
        return found >= 0 ? 2 * found + 1 : -2 * (found + 1);
    }

    /** Its logarithm for a pair; 0 if the measure is not known. */
    double log(int first, int second) {
        double value = measure.of(first, second);
        return Double.isNaN(value) ? 0 : logs[binOf(value)];
    }
}
