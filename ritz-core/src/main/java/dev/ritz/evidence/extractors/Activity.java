package dev.ritz.evidence.extractors;

import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Slice;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The events of one node's links, summed up.
 *
 * @param row the links that it was made from
 * @param moments the latest times at which the node had an event, the latest first
 * @param decayed for each span, the sum of exp(-age / span) over its events, their age counting from the first of those moments
 * @param byRecency its latest partners, the latest first
 * @param byCount those with most events
 */
record Activity(Slice row, int events, double[] moments, double[] decayed, int[] byRecency, int[] byCount) {
    /** One for each bit of a {@link #mask}. */
    static final int MOMENTS = Long.SIZE;

    /** Of a link's events, the latest so many are read. */
    static final int EVENTS = 32;

    static Activity of(Slice row, LinkValues values, double[] spans) {
        double[] last = IntStream.range(0, row.size())
                .mapToDouble(i -> values.lastTime(row.link(i)))
                .toArray();
        double[] counts = IntStream.range(0, row.size())
                .mapToDouble(i -> values.eventCount(row.link(i)))
                .toArray();
        int[] recent = Orders.descending(last);
        DoubleArrayList times = new DoubleArrayList();
        Arrays.stream(recent)
                .limit(4L * MOMENTS)
                .forEach(i -> times.addElements(times.size(), values.eventTimes(row.link(i), EVENTS)));
        double[] all = times.toDoubleArray();
        Arrays.sort(all);
        DoubleArrayList moments = new DoubleArrayList();
        for (int at = all.length - 1; at >= 0 && moments.size() < MOMENTS; at--) {
            if (at == all.length - 1 || all[at] < all[at + 1]) {
                moments.add(all[at]);
            }
        }
        return new Activity(
                row,
                (int) Arrays.stream(counts).sum(),
                moments.toDoubleArray(),
                Arrays.stream(spans)
                        .map(span -> all.length == 0 ? 0 : decayed(all, all[all.length - 1], span))
                        .toArray(),
                Arrays.stream(recent).limit(MOMENTS).map(row::node).toArray(),
                Arrays.stream(Orders.descending(counts))
                        .limit(MOMENTS)
                        .map(row::node)
                        .toArray());
    }

    /** Of ascending times. */
    static double decayed(double[] times, double now, double span) {
        double sum = 0;
        for (int at = times.length - 1; at >= 0 && now - times[at] < 20 * span; at--) {
            sum += decay(now - times[at], span);
        }
        return sum;
    }

    /** About exp(-age / span), as (1 - age / 32 span)^32. */
    static double decay(double age, double span) {
        double value = age < 20 * span ? 1 - age / (32 * span) : 0;
        for (int squaring = 0; squaring < 5; squaring++) {
            value *= value;
        }
        return value;
    }

    /** The time of an event so many moments before the latest, or NaN. */
    double moment(int back) {
        return back < moments.length ? moments[back] : Double.NaN;
    }

    /** Bit k is set if one of these ascending times is the moment that lies k before the latest. */
    long mask(double[] times) {
        long mask = 0;
        for (int at = times.length - 1, back = 0; at >= 0 && back < moments.length; ) {
            mask |= times[at] == moments[back] ? 1L << back : 0;
            if (times[at] >= moments[back]) {
                at--;
            } else {
                back++;
            }
        }
        return mask;
    }
}
