package dev.ritz.graph;

import java.util.Arrays;

/**
 * The weights and times of a graph's links, by link index. An array is empty if the graph has no such values. The
 * arrays are shared, and must not change.
 *
 * @param firstTimes when each link first appeared, in the input's unit (seconds since 1970 for dates)
 * @param lastTimes when it was last repeated
 * @param history what the repeated links weighed before that
 */
public record LinkValues(float[] weights, double[] firstTimes, double[] lastTimes, LinkHistory history) {
    public static final LinkValues NONE = new LinkValues(new float[0], new double[0], new double[0]);

    /** Values without a history. */
    public LinkValues(float[] weights, double[] firstTimes, double[] lastTimes) {
        this(weights, firstTimes, lastTimes, LinkHistory.NONE);
    }

    public boolean weighted() {
        return weights.length > 0;
    }

    public boolean timed() {
        return firstTimes.length > 0;
    }

    /** The link's weight, or 1 in a graph without weights. */
    public float weight(int link) {
        return weighted() ? weights[link] : 1;
    }

    public double firstTime(int link) {
        return firstTimes[link];
    }

    public double lastTime(int link) {
        return lastTimes[link];
    }

    LinkValues select(int[] links) {
        float[] kept = new float[weighted() ? links.length : 0];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = weights[links[i]];
        }
        return new LinkValues(kept, select(firstTimes, links), select(lastTimes, links), history.select(links));
    }

    private static double[] select(double[] times, int[] links) {
        return times.length == 0
                ? times
                : Arrays.stream(links).mapToDouble(link -> times[link]).toArray();
    }
}
