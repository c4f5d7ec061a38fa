package dev.ritz.sampling;

import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Triples;
import dev.ritz.support.Hashing;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;

/**
 * A view, and the links that were hidden to make it, with their types. A link and its mirror are one, and go together.
 *
 * @param negatives those that were hidden with them
 */
public record TripleHoldout(View visible, Triples hidden, Negatives negatives, Hiding hiding) {
    /** With more of the links at the last time, there is too little past to learn from. */
    private static final double MOST_AT_LAST = 0.8;

    /**
     * Hides what lies between two shares of an order that is drawn from the seed. With times the latest come first, no
     * moment is cut, and the view is the past of the hidden links.
     */
    public static TripleHoldout of(View view, double fromShare, double toShare, long seed) {
        if (view.triples() == null) {
            Holdout plain = view.hide(fromShare, toShare, seed);
            Graph graph = view.graph();
            return new TripleHoldout(
                    plain.visible(),
                    Triples.plain(graph.nodes(), graph.directed(), plain.hidden(), LinkValues.NONE),
                    plain.negatives(),
                    Hiding.of(view));
        }
        Triples all = view.typed();
        double[] times = all.values().firstTimes().stream().sorted().toArray();
        if (times.length > 0 && times[(int) ((1 - MOST_AT_LAST) * times.length)] < times[times.length - 1]) {
            double end = startOfLatest(times, fromShare);
            double[] past = Arrays.stream(times).filter(time -> time < end).toArray();
            double start =
                    past.length == 0 ? end : startOfLatest(past, (toShare - fromShare) * times.length / past.length);
            return new TripleHoldout(
                    view.before(start),
                    all.keep(link -> all.values().firstTime(link) >= start
                            && all.values().firstTime(link) < end),
                    view.negatives().between(start, end),
                    Hiding.MOMENTS);
        }
        BitSet gone = Ranks.between(fromShare, toShare, all.size(), link -> all.hash(seed, link));
        Holdout rest = new Holdout(view.withTriples(all.keep(link -> !gone.get(link))), Pairs.NONE)
                .hidingNegatives(View.drawn(fromShare, toShare, seed));
        return new TripleHoldout(rest.visible(), all.keep(gone::get), rest.negatives(), Hiding.LINKS);
    }

    private static double startOfLatest(double[] ascending, double share) {
        int latest = (int) Math.round(Math.min(1, share) * ascending.length);
        return latest == 0 ? Double.POSITIVE_INFINITY : ascending[ascending.length - latest];
    }

    /** Each node and relation that has a hidden link, packed as a pair, in an order that is drawn from the seed. */
    public long[] questions(long seed) {
        return questionsOf(Stream.of(hidden), seed);
    }

    /** The same, and those that have a hidden dislike or known non-link. */
    public long[] questionsWithNegatives(long seed) {
        return questionsOf(Stream.concat(Stream.of(hidden), negatives.evidence()), seed);
    }

    private static long[] questionsOf(Stream<Triples> links, long seed) {
        LongArrayList steps = new LongArrayList();
        links.forEach(some -> some.forEachStep((node, relation, other) -> steps.add(Pairs.pack(node, relation))));
        long[] distinct = steps.longStream().sorted().distinct().toArray();
        return Arrays.stream(Orders.ascending(distinct.length, i -> Hashing.of(seed, distinct[i])))
                .mapToLong(i -> distinct[i])
                .toArray();
    }
}
