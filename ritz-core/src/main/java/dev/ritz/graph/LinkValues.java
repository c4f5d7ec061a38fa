package dev.ritz.graph;

import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.IntArray;
import dev.ritz.support.PagedArray;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The weights and times of a graph's links, by link index. An array is empty if the graph has no such values.
 *
 * @param firstTimes when each link first appeared, in the input's unit (seconds since 1970 for dates)
 * @param lastTimes when it was last repeated
 * @param history what the repeated links weighed before that
 * @param appended the values of the links that an {@link Overlay} has added or changed, which the arrays lack
 */
public record LinkValues(
        FloatArray weights, DoubleArray firstTimes, DoubleArray lastTimes, LinkHistory history, Appended appended) {
    public static final LinkValues NONE = new LinkValues(new float[0], new double[0], new double[0]);

    /** The values of the links with the indices from {@code from} to just before {@code end}, each as those of one link. */
    public record Appended(int from, int end, PagedArray<LinkValues> values) {
        static final Appended NONE = new Appended(Integer.MAX_VALUE, Integer.MAX_VALUE, new PagedArray<>());

        LinkValues of(int link) {
            return Objects.requireNonNull(values.get(link - from));
        }
    }

    public LinkValues(FloatArray weights, DoubleArray firstTimes, DoubleArray lastTimes, LinkHistory history) {
        this(weights, firstTimes, lastTimes, history, Appended.NONE);
    }

    /** Values without a history. It shares the arrays, which must not change. */
    public LinkValues(float[] weights, double[] firstTimes, double[] lastTimes) {
        this(FloatArray.wrap(weights), DoubleArray.wrap(firstTimes), DoubleArray.wrap(lastTimes), LinkHistory.NONE);
    }

    public LinkValues withoutTimes() {
        return new LinkValues(weights, DoubleArray.EMPTY, DoubleArray.EMPTY, LinkHistory.NONE);
    }

    public boolean weighted() {
        return !weights.isEmpty();
    }

    public boolean timed() {
        return !firstTimes.isEmpty();
    }

    /** Whether no two rows differ in their time. */
    boolean atOneMoment() {
        return IntStream.range(0, firstTimes.size())
                .allMatch(link -> firstTime(link) == firstTime(0) && lastTime(link) == firstTime(0));
    }

    /** The link's weight, or 1 in a graph without weights. */
    public float weight(int link) {
        return !weighted()
                ? 1
                : link < appended.from ? weights.get(link) : appended.of(link).weight(0);
    }

    public double firstTime(int link) {
        return link < appended.from ? firstTimes.get(link) : appended.of(link).firstTime(0);
    }

    public double lastTime(int link) {
        return link < appended.from ? lastTimes.get(link) : appended.of(link).lastTime(0);
    }

    /** At how many moments a link was seen. Without its history, only the first and the last are known. */
    public int eventCount(int link) {
        return link >= appended.from
                ? appended.of(link).eventCount(0)
                : 1
                        + Math.max(
                                history.start(link + 1) - history.start(link),
                                firstTimes.get(link) < lastTimes.get(link) ? 1 : 0);
    }

    /** The latest of those moments, ascending. */
    public double[] eventTimes(int link, int most) {
        if (link >= appended.from) {
            return appended.of(link).eventTimes(0, most);
        }
        double[] times = new double[Math.min(most, eventCount(link))];
        int earlier = times.length - 1;
        int end = history.start(link + 1);
        if (end > history.start(link)) {
            for (int i = 0; i < earlier; i++) {
                times[i] = history.times().get(end - earlier + i);
            }
        } else {
            times[0] = firstTimes.get(link);
        }
        times[earlier] = lastTimes.get(link);
        return times;
    }

    /** Those of one link, which gets the index 0. */
    public LinkValues of(int link) {
        return link >= appended.from
                ? appended.of(link)
                : new LinkValues(
                        weighted() ? FloatArray.wrap(weights.get(link)) : weights,
                        timed() ? DoubleArray.wrap(firstTimes.get(link)) : firstTimes,
                        timed() ? DoubleArray.wrap(lastTimes.get(link)) : lastTimes,
                        history.of(link));
    }

    /**
     * These values at a moment, which is not before any first time. Without a history, a link that was repeated later keeps
     * its weight, and falls back to its first time.
     */
    public LinkValues asOf(double moment) {
        return history.rewind(this, moment);
    }

    /** With those of one more link, whose index is the new {@code appended().end() - 1}. */
    LinkValues plus(int linkCount, LinkValues one) {
        Appended before =
                appended.equals(Appended.NONE) ? new Appended(linkCount, linkCount, appended.values) : appended;
        return new LinkValues(
                weights,
                firstTimes,
                lastTimes,
                history,
                new Appended(before.from, before.end + 1, before.values.with(before.end - before.from, one)));
    }

    /** Those of some links, in the given order. */
    LinkValues select(IntArray links) {
        int timeCount = timed() ? links.size() : 0;
        LinkHistory.Builder states = new LinkHistory.Builder();
        for (int i = 0; i < timeCount; i++) {
            int link = links.get(i);
            if (firstTime(link) < lastTime(link)) {
                states.addAll(link < appended.from ? history.of(link) : appended.of(link).history, i);
            }
        }
        return new LinkValues(
                FloatArray.of(weighted() ? links.size() : 0, i -> weight(links.get(i))),
                DoubleArray.of(timeCount, i -> firstTime(links.get(i))),
                DoubleArray.of(timeCount, i -> lastTime(links.get(i))),
                states.build());
    }
}
