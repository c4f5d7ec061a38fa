package dev.ritz.sampling;

import dev.ritz.graph.Pairs;
import dev.ritz.graph.Triples;
import dev.ritz.support.Hashing;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;

/** A view of typed links, and those that were hidden to make it. A link and its mirror are one, and go together. */
public record TripleHoldout(View visible, Triples hidden, Hiding hiding) {
    /** With more of the links at the last time, there is too little past to learn from. */
    private static final double MOST_AT_LAST = 0.8;

    /**
     * Hides what lies between two shares of an order that is drawn from the seed. With times the latest come first, no
     * moment is cut, and the view is the past of the hidden links.
     */
    public static TripleHoldout of(View view, double fromShare, double toShare, long seed) {
        Triples all = view.typed();
        double[] times = Arrays.stream(all.values().firstTimes()).sorted().toArray();
        if (times.length > 0 && times[(int) ((1 - MOST_AT_LAST) * times.length)] < times[times.length - 1]) {
            double end = startOfLatest(times, fromShare);
            double[] past = Arrays.stream(times).filter(time -> time < end).toArray();
            double start =
                    past.length == 0 ? end : startOfLatest(past, (toShare - fromShare) * times.length / past.length);
            return new TripleHoldout(
                    view.withTriples(all.before(start)),
                    all.keep(link -> all.values().firstTime(link) >= start
                            && all.values().firstTime(link) < end),
                    Hiding.MOMENTS);
        }
        BitSet gone = View.between(
                fromShare,
                toShare,
                all.size(),
                link -> all.hash(seed, all.head(link), 2 * all.type(link), all.tail(link)));
        return new TripleHoldout(
                view.withTriples(all.keep(link -> !gone.get(link))), all.keep(gone::get), Hiding.LINKS);
    }

    private static double startOfLatest(double[] ascending, double share) {
        int latest = (int) Math.round(Math.min(1, share) * ascending.length);
        return latest == 0 ? Double.POSITIVE_INFINITY : ascending[ascending.length - latest];
    }

    /** Each node and relation that has a hidden link, packed as a pair, in an order that is drawn from the seed. */
    public long[] questions(long seed) {
        LongArrayList steps = new LongArrayList();
        hidden.forEachStep((node, relation, other) -> steps.add(Pairs.pack(node, relation)));
        long[] distinct = steps.longStream().sorted().distinct().toArray();
        return Arrays.stream(Orders.ascending(distinct.length, i -> Hashing.of(seed, distinct[i])))
                .mapToLong(i -> distinct[i])
                .toArray();
    }
}
