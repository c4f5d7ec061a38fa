package dev.ritz.columns;

import dev.ritz.features.Column;
import dev.ritz.features.NodeFeatures;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.IntStream;

/** Some cells, each put in one of a few classes. */
public final class Bins {
    public static final int UNKNOWN = -1;

    private final int[] bins;

    /** The least value of each bin. */
    private final double[] starts;

    /** With 0 ranges, or no more values than ranges, each value has a bin. */
    Bins(double[] cells, int ranges) {
        double[] sorted = Arrays.stream(cells)
                .filter(cell -> !Double.isNaN(cell))
                .sorted()
                .toArray();
        double[] values = distinct(sorted);
        starts = ranges == 0 || values.length <= ranges ? values : startsOfRanges(sorted, values, ranges);
        bins = Arrays.stream(cells).mapToInt(this::binOf).toArray();
    }

    public static Bins of(NodeFeatures features, Variable variable) {
        return new Bins(features.cellsOf(variable.column()), variable.ranges());
    }

    /** A value that fills a whole range, such as 0 among counts, has its bin to itself. */
    private static double[] startsOfRanges(double[] sorted, double[] values, int ranges) {
        double[] starts = new double[ranges];
        for (int range = 0; range < ranges; range++) {
            starts[range] = sorted[(int) ((long) range * sorted.length / ranges)];
            if (range > 0 && starts[range] <= starts[range - 1]) {
                starts[range] = values[Math.min(values.length - 1, Arrays.binarySearch(values, starts[range]) + 1)];
            }
        }
        return distinct(starts);
    }

    static double[] distinct(double[] sorted) {
        return IntStream.range(0, sorted.length)
                .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
                .mapToDouble(i -> sorted[i])
                .toArray();
    }

    private int binOf(double cell) {
        if (Double.isNaN(cell)) {
            return UNKNOWN;
        }
        int found = Arrays.binarySearch(starts, cell);
        return found >= 0 ? found : -found - 2;
    }

    public int count() {
        return starts.length;
    }

    /** The bin of a cell, from 0, or {@link #UNKNOWN}. */
    public int of(int index) {
        return bins[index];
    }

    /** For each bin, the bin of another column that starts at the same number or term, or {@link #UNKNOWN}. */
    int[] twinsIn(Bins other, Column own, Column theirs) {
        return Arrays.stream(starts)
                .mapToInt(value -> Math.max(UNKNOWN, Arrays.binarySearch(other.starts, translate(value, own, theirs))))
                .toArray();
    }

    /** The cell that says the same in another column; NaN if there is none. */
    static double translate(double cell, Column from, Column to) {
        if (from.type().numeric() || to.type().numeric() || Double.isNaN(cell)) {
            return from.type().numeric() == to.type().numeric() ? cell : Double.NaN;
        }
        int term = Collections.binarySearch(to.terms(), from.terms().get((int) cell));
        return term < 0 ? Double.NaN : term;
    }
}
