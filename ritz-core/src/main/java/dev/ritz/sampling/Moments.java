package dev.ritz.sampling;

import dev.ritz.graph.Graph;
import dev.ritz.storage.DoubleArray;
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
    private final DoubleArray times;

    public Moments(Graph graph) {
        this(graph.firstTimesInOrder());
    }

    private Moments(DoubleArray times) {
        this.times = times;
    }

    public static Moments of(View view) {
        Graph graph = view.graph();
        if (!view.repeats() || !graph.values().timed()) {
            return new Moments(graph);
        }
        double[] times = graph.groups().times().length > 0
                ? graph.groups().times().clone()
                : IntStream.range(0, graph.linkCount())
                        .boxed()
                        .flatMapToDouble(link -> Arrays.stream(graph.values().eventTimes(link, Integer.MAX_VALUE)))
                        .toArray();
        Arrays.sort(times);
        return new Moments(DoubleArray.wrap(times));
    }

    public int count() {
        return times.size();
    }

    /** Whether the graph has a past worth the name. */
    public boolean canCut() {
        return times.size() > 0 && countBefore(times.get(times.size() - 1)) >= LEAST_PAST * times.size();
    }

    /** The first cut that has at least so many links after it, or else the earliest that leaves a past. */
    public int cutAfter(long links) {
        int earliest = times.size() - countBefore(Math.nextUp(times.get(0)));
        return links <= 0
                ? 0
                : links >= earliest ? earliest : times.size() - countBefore(times.get(times.size() - (int) links));
    }

    /** The first time after a cut. */
    public double startOf(int cut) {
        return cut == 0 ? Double.POSITIVE_INFINITY : times.get(times.size() - cut);
    }

    /** The last time before a cut. */
    public double lastBefore(int cut) {
        return times.get(times.size() - cut - 1);
    }

    private int countBefore(double time) {
        return times.countBelow(0, count(), time);
    }
}
