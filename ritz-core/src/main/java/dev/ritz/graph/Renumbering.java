package dev.ritz.graph;

import dev.ritz.features.NodeFeatures;
import dev.ritz.storage.IntArray;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Moves a network to fewer nodes. Those that it keeps stay in their order, since their keys decide it. */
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
        return new Renumbering(network, network.names().like(left)).network();
    }

    private Network network() {
        Triples triples = from.triples();
        return described(from, names, before, graph(), triples == null ? null : moved(triples))
                .withNegatives(from.negatives().map(this::moved));
    }

    /** Some links, with all that another network knows of their nodes. {@code before} has each node's number there, or -1. */
    static Network described(Network from, NodeNames names, int[] before, Graph graph, @Nullable Triples triples) {
        Function<IntFunction<String>, List<String>> ofEach = text -> Arrays.stream(before)
                .mapToObj(node -> node < 0 ? "" : text.apply(node))
                .toList();
        NodeFeatures features = from.nodeFeatures();
        Triples old = from.triples();
        return new Network(
                        graph,
                        names,
                        from.labels().isEmpty() ? List.of() : ofEach.apply(from::label),
                        features == null ? null : features.select(before))
                .withTriples(
                        triples == null || old == null
                                ? null
                                : triples.withKinds(NodeKinds.of(ofEach.apply(old.kinds()::nameOf))))
                .withKeptColumns(from.keptColumns().select(before))
                .withReadSettings(from.readSettings());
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
        IntArray kept =
                IntArray.where(links.size(), link -> after[links.source(link)] >= 0 && after[links.target(link)] >= 0);
        return new Graph(
                        names.nodes(),
                        old.directed(),
                        links.select(kept).renumbered(node -> after[node]),
                        old.values().select(kept))
                .withGroups(groups);
    }
}
