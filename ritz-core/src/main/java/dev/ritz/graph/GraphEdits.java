package dev.ritz.graph;

import dev.ritz.storage.IntArray;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Changes a {@link Graph} a link at a time without copying it, and makes an ordinary graph of the result. */
public final class GraphEdits {
    /** How many of the nodes that were linked last are remembered. */
    private static final int LATELY = 64;

    private GraphEdits() {}

    /** The same links among nodes of which some were added or removed. The work does not depend on the size of the graph. */
    static Graph on(Graph graph, Nodes others) {
        Adjacency out = ChangedRows.of(graph.successors(), others.count());
        return new Graph(
                graph,
                others,
                graph.values(),
                out,
                graph.directed() ? ChangedRows.of(graph.predecessors(), others.count()) : out,
                graph.directed() ? on(graph.undirected(), others) : null,
                new Graph.Changes(graph.linkCount(), graph.latelyLinked()),
                graph.latestTime());
    }

    /**
     * A graph with one link set to the values of a single link, or for null removed. The work is that of copying the rows of
     * its ends. The result answers about nodes and pairs, and must be {@linkplain #settled settled} for work on all its links.
     */
    public static Graph with(Graph graph, int source, int target, @Nullable LinkValues one) {
        LinkValues more = one == null ? graph.values() : graph.values().plus(graph.settledLinkCount(), one);
        int link = one == null ? -1 : more.appended().end() - 1;
        ChangedRows out = ChangedRows.of(graph.successors(), graph.nodeCount()).with(source, target, link);
        ChangedRows in = ChangedRows.of(graph.directed() ? graph.predecessors() : out, graph.nodeCount())
                .with(target, source, link);
        int count = graph.linkCount() + (one == null ? 0 : 1) - (graph.hasLink(source, target) ? 1 : 0);
        int[] lately = one == null
                ? graph.latelyLinked()
                : IntStream.concat(
                                IntStream.of(target, source),
                                Arrays.stream(graph.latelyLinked()).filter(node -> node != source && node != target))
                        .limit(LATELY)
                        .toArray();
        double latest = one == null || !graph.values().timed()
                ? graph.latestTime()
                : Math.max(graph.latestTime(), one.lastTime(0));
        return new Graph(
                graph,
                graph.nodes(),
                more,
                graph.directed() ? out : in,
                in,
                graph.directed()
                        ? with(graph.undirected(), source, target, bothWays(graph, source, target, one))
                        : null,
                new Graph.Changes(count, lately),
                latest);
    }

    /** The same with one more row for a pair, whose weight is added to any that it has. Without times, the time is 0. */
    public static Graph withRow(Graph graph, int source, int target, double weight, double time) {
        int link = graph.linkIndex(source, target);
        ListedPair before =
                link < 0 ? ListedPair.UNKNOWN : ListedPair.of(graph.values().of(link), null, Merge.SUM, false);
        return with(
                graph,
                source,
                target,
                before.plus(
                                List.of(new ListedPair.Row(false, weight, time)),
                                String::valueOf,
                                new LinkKey(0, source, target),
                                Merge.SUM,
                                merged -> null)
                        .values());
    }

    /** The values that an arc and the one in reverse have together. */
    private static @Nullable LinkValues bothWays(Graph graph, int source, int target, @Nullable LinkValues arc) {
        int back = graph.successors().link(target, source);
        if (back < 0 || arc == null) {
            return back < 0 ? arc : graph.values().of(back);
        }
        // A new arc has a weight even where the graph has none.
        LinkValues all = graph.values();
        return new GraphBuilder(Nodes.numbered(2), false)
                .add(
                        0,
                        1,
                        all.weighted() ? arc.weight(0) : Float.NaN,
                        all.timed() ? arc.firstTime(0) : Double.NaN,
                        all.timed() ? arc.lastTime(0) : Double.NaN)
                .addLike(0, 1, all, back)
                .build()
                .values();
    }

    /** The links of an overlay's graph as an ordinary one, without groups, among nodes that a function numbers. */
    public static Graph settled(Graph graph, Nodes others, IntUnaryOperator number) {
        int[] before = new int[others.count()];
        IntStream.range(0, graph.nodeCount())
                .filter(node -> number.applyAsInt(node) >= 0)
                .forEach(node -> before[number.applyAsInt(node)] = node);
        Pairs.Builder ends = new Pairs.Builder();
        IntArray.Builder indices = new IntArray.Builder(graph.linkCount());
        for (int u = 0; u < before.length; u++) {
            Slice row = graph.successors().row(before[u]);
            for (int i : Orders.ascending(row.size(), at -> number.applyAsInt(row.node(at)))) {
                int v = number.applyAsInt(row.node(i));
                if (v >= 0 && (graph.directed() || u < v)) {
                    ends.add(u, v);
                    indices.add(row.link(i));
                }
            }
        }
        return new Graph(others, graph.directed(), ends.build(), graph.values().select(indices.build()));
    }
}
