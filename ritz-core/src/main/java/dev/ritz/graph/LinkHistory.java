package dev.ritz.graph;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.Arrays;

/**
 * What each repeated link weighed at the times before its last, so that a view of the past owes nothing to later rows.
 * Immutable.
 */
public final class LinkHistory implements Serializable {
    private static final long serialVersionUID = 1;
    public static final LinkHistory NONE = new LinkHistory(new int[0], new double[0], new float[0]);

    /** One entry for each state, ascending by link and then by time. */
    private final int[] links;

    private final double[] times;
    private final float[] weights;

    public LinkHistory(int[] links, double[] times, float[] weights) {
        this.links = links;
        this.times = times;
        this.weights = weights;
    }

    /** The link of each state. The arrays are shared, and must not change. */
    public int[] links() {
        return links;
    }

    public double[] times() {
        return times;
    }

    public float[] weights() {
        return weights;
    }

    /** Where the states of a link start. They end where those of the next do. */
    int start(int link) {
        int count = 0;
        for (int step = Integer.highestOneBit(links.length); step > 0; step /= 2) {
            count += count + step <= links.length && links[count + step - 1] < link ? step : 0;
        }
        return count;
    }

    /** The history of one link, which gets the index 0. */
    LinkHistory of(int link) {
        int from = start(link);
        int to = start(link + 1);
        return from == to
                ? NONE
                : new LinkHistory(
                        new int[to - from], Arrays.copyOfRange(times, from, to), Arrays.copyOfRange(weights, from, to));
    }

    /** The values, whose history this is, without the repeats after a moment. */
    LinkValues rewind(LinkValues now, double moment) {
        float[] weighed = now.weights().clone();
        double[] last = now.lastTimes().clone();
        Builder earlier = new Builder();
        int state = 0;
        for (int link = 0; link < last.length; link++) {
            int first = state;
            while (state < links.length && links[state] == link) {
                state++;
            }
            int end = state;
            if (last[link] > moment) {
                end = latestUntil(moment, first, state);
                last[link] = first == state ? now.firstTime(link) : times[end];
                if (first < state && now.weighted()) {
                    weighed[link] = weights[end];
                }
            }
            for (int kept = first; kept < end; kept++) {
                earlier.add(link, times[kept], weights[kept]);
            }
        }
        return new LinkValues(weighed, now.firstTimes(), last, earlier.build());
    }

    /** The last state of a range that is not after the moment, or else its first. */
    private int latestUntil(double moment, int from, int to) {
        int found = Arrays.binarySearch(times, from, to, moment);
        return found >= 0 ? found : Math.max(from, -found - 2);
    }

    /** Collects states in order. */
    public static final class Builder {
        private final IntArrayList links = new IntArrayList();
        private final DoubleArrayList times = new DoubleArrayList();
        private final FloatArrayList weights = new FloatArrayList();

        void add(int link, double time, float weight) {
            links.add(link);
            times.add(time);
            weights.add(weight);
        }

        /** Adds the history of a run of links, the first of which has the given index. */
        public void addAll(LinkHistory run, int firstLink) {
            for (int state = 0; state < run.links.length; state++) {
                add(firstLink + run.links[state], run.times[state], run.weights[state]);
            }
        }

        public LinkHistory build() {
            return links.isEmpty()
                    ? NONE
                    : new LinkHistory(links.toIntArray(), times.toDoubleArray(), weights.toFloatArray());
        }
    }
}
