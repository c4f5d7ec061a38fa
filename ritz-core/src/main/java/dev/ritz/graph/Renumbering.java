package dev.ritz.graph;

import dev.ritz.features.NodeFeatures;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Moves a network to more or fewer nodes. Those that it keeps stay in their order, since their keys decide it. */
public final class Renumbering {
    private final Network from;
    private final NodeNames names;

    /** For each new node its old number, and for each old node its new one; -1 for none. */
    private final int[] before;

    private final int[] after;

    private Renumbering(Network from, NodeNames names) {
        this.from = from;
        this.names = names;
        before = names.placesIn(from.names());
        after = from.names().placesIn(names);
    }

    /** The network without some nodes, their links and all else that is known of them. */
    public static Network without(Network network, IntPredicate gone) {
        Function<Side, List<String>> left = side -> network.graph()
                .nodes()
                .on(side)
                .filter(gone.negate())
                .mapToObj(network.names()::name)
                .toList();
        return to(network, network.names().like(left));
    }

    /** The network on other nodes. Of those that it lacks nothing is known. */
    public static Network to(Network network, NodeNames names) {
        return new Renumbering(network, names).network();
    }

    private Network network() {
        NodeFeatures features = from.nodeFeatures();
        Triples triples = from.triples();
        List<String> labels = from.labels().isEmpty() ? List.of() : ofEach(from.labels()::get);
        return new Network(graph(), names, labels, features == null ? null : features.select(before))
                .withTriples(
                        triples == null
                                ? null
                                : moved(triples).withKinds(NodeKinds.of(ofEach(triples.kinds()::nameOf))))
                .withNegatives(from.negatives().map(this::moved))
                .withKeptColumns(from.keptColumns().select(before))
                .withReadSettings(from.readSettings());
    }

    private List<String> ofEach(IntFunction<String> text) {
        return Arrays.stream(before)
                .mapToObj(node -> node < 0 ? "" : text.apply(node))
                .toList();
    }

    private Triples moved(Triples links) {
        return links.renumbered(names.nodes(), node -> after[node]);
    }

    private Graph graph() {
        Graph old = from.graph();
        Groups groups = old.groups().renumbered(before.length, node -> after[node]);
        // A group that loses a member weighs its links anew.
        if (groups.members().entryCount() < old.groups().members().entryCount()) {
            return groups.expand(names.nodes());
        }
        Pairs links = old.links();
        int[] kept = IntStream.range(0, links.size())
                .filter(link -> after[links.source(link)] >= 0 && after[links.target(link)] >= 0)
                .toArray();
        return new Graph(
                        names.nodes(),
                        old.directed(),
                        links.select(kept).renumbered(node -> after[node]),
                        old.values().select(kept))
                .withGroups(groups);
    }
}
