package dev.ritz.store;

import dev.ritz.graph.CompressedRows;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphIndex;
import dev.ritz.graph.LinkHistory;
import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.NodeKinds;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Triples;
import dev.ritz.kernel.Table;
import dev.ritz.storage.IntArray;
import java.util.List;

/** Links as the arrays of format 2. */
final class GraphArrays {
    private GraphArrays() {}

    /** With its index, and without its groups. */
    static Table of(Graph graph) {
        GraphIndex index = graph.index();
        Table table = of(graph.links(), graph.values()).with("out", of(index.successors()));
        return graph.directed()
                ? table.with("in", of(index.predecessors())).with("undirected", of(graph.undirected()))
                : table;
    }

    static Graph graph(Table saved, Nodes nodes) {
        CompressedRows out = rows(saved.part("out"));
        GraphIndex index = saved.part("in").isEmpty()
                ? new GraphIndex(out, out, null)
                : new GraphIndex(out, rows(saved.part("in")), graph(saved.part("undirected"), nodes));
        return new Graph(nodes, new Pairs(saved.longs("ends")), values(saved), index);
    }

    static Table of(Triples links) {
        return of(links.ends(), links.values())
                .with("types", IntArray.of(links.size(), links::type))
                .with("kinds", IntArray.wrap(links.kinds().ofNodes()));
    }

    static Triples triples(Table saved, Nodes nodes, LinkTypes types, List<String> kinds) {
        return new Triples(
                nodes,
                types,
                new NodeKinds(kinds, saved.ints("kinds").toArray()),
                new Pairs(saved.longs("ends")),
                saved.ints("types").toArray(),
                values(saved));
    }

    private static Table of(Pairs links, LinkValues values) {
        LinkHistory history = values.history();
        return Table.EMPTY
                .with("ends", links.packed())
                .with("weights", values.weights())
                .with("firstTimes", values.firstTimes())
                .with("lastTimes", values.lastTimes())
                .with("history.links", history.links())
                .with("history.times", history.times())
                .with("history.weights", history.weights());
    }

    private static LinkValues values(Table saved) {
        return new LinkValues(
                saved.floats("weights"),
                saved.doubles("firstTimes"),
                saved.doubles("lastTimes"),
                new LinkHistory(
                        saved.ints("history.links"), saved.doubles("history.times"), saved.floats("history.weights")));
    }

    private static Table of(CompressedRows rows) {
        return Table.EMPTY
                .with("offsets", rows.offsets())
                .with("nodes", rows.nodes())
                .with("links", rows.links());
    }

    private static CompressedRows rows(Table saved) {
        return new CompressedRows(saved.ints("offsets"), saved.ints("nodes"), saved.ints("links"));
    }
}
