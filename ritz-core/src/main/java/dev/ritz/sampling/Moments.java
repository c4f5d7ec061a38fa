package dev.ritz.sampling;

import dev.ritz.graph.Graph;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The places at which a graph's past can be cut from its future. Links of one moment may give each other away, as those
 * of one paper do, so a cut never falls among them. A place is a count of links, from the latest; with repeats, of their events or groups.
 */
public final class Moments {
    /** With less than this before the last moment, hiding that moment would leave too little to learn from. */
    private static final double LEAST_PAST = 0.2;

    /** Ascending. */
    private final double[] times;

    public Moments(Graph graph) {
        this(graph.values().firstTimes().clone());
    }

    private Moments(double[] times) {
        this.times = times;
        Arrays.sort(times);
    }

    public static Moments of(View view) {
        Graph graph = view.graph();
        if (!view.repeats() || !graph.values().timed()) {
            return new Moments(graph);
        }
        return new Moments(
                graph.groups().times().length > 0
                        ? graph.groups().times().clone()
                        : IntStream.range(0, graph.linkCount())
                                .boxed()
                                .flatMapToDouble(
                                        link -> Arrays.stream(graph.values().eventTimes(link, Integer.MAX_VALUE)))
                                .toArray());
    }

    public int count() {
        return times.length;
    }

    /** Whether the graph has a past worth the name. */
    public boolean canCut() {
        return times.length > 0 && countBefore(times[times.length - 1]) >= LEAST_PAST * times.length;
    }

    /** The first cut that has at least so many links after it, or else the earliest that leaves a past. */
    public int cutAfter(long links) {
        int earliest = times.length - countBefore(Math.nextUp(times[0]));
        return links <= 0
                ? 0
                : links >= earliest ? earliest : times.length - countBefore(times[times.length - (int) links]);
    }

    /** The first time after a cut. */
    public double startOf(int cut) {
        return cut == 0 ? Double.POSITIVE_INFINITY : times[times.length - cut];
    }

    /** The last time before a cut. */
    public double lastBefore(int cut) {
        return times[times.length - cut - 1];
    }

    private int countBefore(double time) {
        int count = 0;
        for (int step = Integer.highestOneBit(times.length); step > 0; step /= 2) {
            count += count + step <= times.length && times[count + step - 1] < time ? step : 0;
        }
        return count;
    }
}
