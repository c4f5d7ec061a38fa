package dev.ritz.graph;

import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.IntArray;

/**
 * What each repeated link weighed at the times before its last, so that a view of the past owes nothing to later rows.
 * The arrays have an entry for each state, ascending by link and then by time.
 */
public record LinkHistory(IntArray links, DoubleArray times, FloatArray weights) {
    public static final LinkHistory NONE = new LinkHistory(IntArray.EMPTY, DoubleArray.EMPTY, FloatArray.EMPTY);

    /** Where the states of a link start. They end where those of the next do. */
    int start(int link) {
        return links.countBelow(0, links.size(), link);
    }

    /** The history of one link, which gets the index 0. */
    LinkHistory of(int link) {
        int from = start(link);
        int count = start(link + 1) - from;
        return count == 0
                ? NONE
                : new LinkHistory(
                        IntArray.wrap(new int[count]),
                        DoubleArray.wrap(times.toArray(from, count)),
                        FloatArray.wrap(weights.toArray(from, count)));
    }

    /** The values, whose history this is, without the repeats after a moment. */
    LinkValues rewind(LinkValues now, double moment) {
        FloatArray.Builder weighed = new FloatArray.Builder(now.weights().size());
        DoubleArray.Builder last = new DoubleArray.Builder(now.lastTimes().size());
        Builder earlier = new Builder();
        int state = 0;
        for (int link = 0; link < now.lastTimes().size(); link++) {
            int first = state;
            while (state < links.size() && links.get(state) == link) {
                state++;
            }
            boolean later = now.lastTime(link) > moment;
            int end = later ? latestUntil(moment, first, state) : state;
            last.add(!later ? now.lastTime(link) : first == state ? now.firstTime(link) : times.get(end));
            if (now.weighted()) {
                weighed.add(later && first < state ? weights.get(end) : now.weight(link));
            }
            for (int kept = first; kept < end; kept++) {
                earlier.add(link, times.get(kept), weights.get(kept));
            }
        }
        return new LinkValues(weighed.build(), now.firstTimes(), last.build(), earlier.build());
    }

    /** The last state of a range that is not after the moment, or else its first. */
    private int latestUntil(double moment, int from, int to) {
        return from + Math.max(0, times.countBelow(from, to, Math.nextUp(moment)) - 1);
    }

    /** Collects states in order. */
    public static final class Builder {
        private final IntArray.Builder links = new IntArray.Builder(0);
        private final DoubleArray.Builder times = new DoubleArray.Builder(0);
        private final FloatArray.Builder weights = new FloatArray.Builder(0);

        void add(int link, double time, float weight) {
            links.add(link);
            times.add(time);
            weights.add(weight);
        }

        /** Adds the history of a run of links, the first of which has the given index. */
        public void addAll(LinkHistory run, int firstLink) {
            for (int state = 0; state < run.links.size(); state++) {
                add(firstLink + run.links.get(state), run.times.get(state), run.weights.get(state));
            }
        }

        public LinkHistory build() {
            return links.size() == 0 ? NONE : new LinkHistory(links.build(), times.build(), weights.build());
        }
    }
}
