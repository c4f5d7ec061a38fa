package dev.ritz.graph;

import dev.ritz.support.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The pairs that were listed as known not to be links. */
final class NonLinkRecords {
    private final List<Listed> listed = new ArrayList<>();

    /** The type is empty, and the time NaN, where there is none. */
    private record Listed(int source, String type, int target, double time) {}

    /** A network with its known non-links, and how many more were listed that are links as well. */
    record Added(Network network, int overruled) {}

    void add(int source, String type, int target, double time) {
        listed.add(new Listed(source, type, target, time));
    }

    void forEach(NetworkBuilder.Ends action) {
        listed.forEach(one -> action.accept(one.source, one.target));
    }

    Stream<Change> changes(List<String> names) {
        return listed.stream()
                .map(one -> Change.addNonLink(names.get(one.source), names.get(one.target))
                        .ofType(one.type)
                        .at(one.time));
    }

    /** A pair that was ever seen as a link is one. {@code nodeOf} gives the final number of each node of the records. */
    Added addTo(Network network, int[] nodeOf) {
        if (listed.isEmpty()) {
            return new Added(network, 0);
        }
        Triples links = network.links();
        Map<LinkKey, Double> since = new HashMap<>();
        for (Listed one : listed) {
            int type = network.triples() == null ? 0 : typeOf(one, links.types());
            if (type >= 0 && (network.triples() != null || one.source != one.target)) {
                since.merge(
                        LinkKey.of(
                                nodeOf[one.source],
                                links.types().relation(type, false),
                                nodeOf[one.target],
                                links.types(),
                                links.nodes()),
                        Double.isNaN(one.time) ? -Double.MAX_VALUE : one.time,
                        Math::min);
            }
        }
        int distinct = since.size();
        since.keySet().removeIf(key -> links.has(key.head(), key.relation(), key.tail()));
        int overruled = distinct - since.size();
        // Those of weight 0 are known non-links too.
        Triples zeros = network.negatives().get(Negatives.Kind.NON_LINK, links.nodes(), links.types());
        for (int link = 0; link < zeros.size(); link++) {
            since.merge(
                    LinkKey.of(zeros, link),
                    zeros.values().timed() ? zeros.values().firstTime(link) : -Double.MAX_VALUE,
                    Math::min);
        }
        Map<LinkKey, LinkValues> values = new HashMap<>();
        since.forEach((key, time) -> values.put(key, ListedPair.ofNonLink(time).values()));
        Triples all = LinkKey.toTriples(values, links.nodes(), links.types(), links.values());
        return new Added(network.withNegatives(network.negatives().with(Negatives.Kind.NON_LINK, all)), overruled);
    }

    /** Negative for a type that no link has, and that can therefore never be suggested. */
    private static int typeOf(Listed one, LinkTypes types) {
        if (one.type.isEmpty()) {
            throw new BadInputException("The links have types, so a known non-link needs one too.");
        }
        return types.find(one.type);
    }
}
