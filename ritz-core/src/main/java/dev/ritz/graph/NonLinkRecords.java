package dev.ritz.graph;

import dev.ritz.support.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The pairs that were listed as known not to be links. */
final class NonLinkRecords {
    private final List<Listed> listed = new ArrayList<>();

    /** The type is empty, and the time NaN, where there is none. */
    private record Listed(int source, String type, int target, double time) {}

    private record Pair(int type, long ends) {}

    /** A network with its known non-links, and how many more were listed that are links as well. */
    record Added(Network network, int overruled) {}

    void add(int source, String type, int target, double time) {
        listed.add(new Listed(source, type, target, time));
    }

    void forEach(NetworkBuilder.Ends action) {
        listed.forEach(one -> action.accept(one.source, one.target));
    }

    /** A pair that was ever seen as a link is one. {@code nodeOf} gives the final number of each node of the records. */
    Added addTo(Network network, int[] nodeOf) {
        if (listed.isEmpty()) {
            return new Added(network, 0);
        }
        Triples links = network.links();
        Map<Pair, Double> since =
                new TreeMap<>(Comparator.comparingInt(Pair::type).thenComparingLong(Pair::ends));
        for (Listed one : listed) {
            int type = network.triples() == null ? 0 : typeOf(one, links.types());
            if (type >= 0 && (network.triples() != null || one.source != one.target)) {
                int relation = links.types().relation(type, false);
                since.merge(
                        pairOf(nodeOf[one.source], relation, nodeOf[one.target], links.types()),
                        Double.isNaN(one.time) ? -Double.MAX_VALUE : one.time,
                        Math::min);
            }
        }
        int distinct = since.size();
        since.keySet().removeIf(pair -> links.has(Pairs.sourceOf(pair.ends), 2 * pair.type, Pairs.targetOf(pair.ends)));
        int overruled = distinct - since.size();
        // Those of weight 0 are known non-links too.
        Triples zeros = network.negatives().get(Negatives.Kind.NON_LINK, links.nodes(), links.types());
        for (int link = 0; link < zeros.size(); link++) {
            since.merge(
                    pairOf(zeros.head(link), zeros.relation(link), zeros.tail(link), links.types()),
                    zeros.values().timed() ? zeros.values().firstTime(link) : -Double.MAX_VALUE,
                    Math::min);
        }
        double[] times = links.values().timed()
                ? since.values().stream().mapToDouble(time -> time).toArray()
                : new double[0];
        Triples all = new Triples(
                links.nodes(),
                links.types(),
                NodeKinds.NONE,
                Pairs.wrap(since.keySet().stream().mapToLong(Pair::ends).toArray()),
                since.keySet().stream().mapToInt(Pair::type).toArray(),
                new LinkValues(new float[0], times, times));
        return new Added(network.withNegatives(network.negatives().with(Negatives.Kind.NON_LINK, all)), overruled);
    }

    /** Negative for a type that no link has, and that can therefore never be suggested. */
    private static int typeOf(Listed one, LinkTypes types) {
        if (one.type.isEmpty()) {
            throw new BadInputException("The links have types, so a known non-link needs one too.");
        }
        return types.find(one.type);
    }

    private static Pair pairOf(int node, int relation, int other, LinkTypes types) {
        boolean turned = relation % 2 == 1 || (types.isSymmetric(relation) && other < node);
        return new Pair(relation / 2, turned ? Pairs.pack(other, node) : Pairs.pack(node, other));
    }
}
