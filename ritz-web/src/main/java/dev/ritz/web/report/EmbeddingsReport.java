package dev.ritz.web.report;

import dev.ritz.explain.Excerpt;
import dev.ritz.explain.Node;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Network;
import dev.ritz.io.GraphCollections.Member;
import dev.ritz.signrank.Embedder;
import dev.ritz.signrank.Embedding;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Each graph's adjacency beside what its vectors make of it. */
public final class EmbeddingsReport {
    private static final int MOST_GRAPHS = 200;
    /** A larger matrix has less than a pixel for a cell. */
    private static final int MOST_NODES = 400;

    private EmbeddingsReport() {}

    private record Data(String model, int count, long faithful, List<Entry> graphs) {}

    /** Links and {@code reconstructed} are pairs of places among the nodes. */
    private record Entry(
            String name,
            int nodeCount,
            int linkCount,
            int latentDimension,
            long wrongPairs,
            int realRankAtLeast,
            double[] diagonal,
            List<Node> nodes,
            List<double[]> vectors,
            List<List<Integer>> links,
            List<List<Integer>> reconstructed) {}

    /** The results are those of the members, in their order. */
    public static Report of(String title, String model, List<Member> members, List<Embedder.Result> results) {
        Data data = new Data(
                model,
                members.size(),
                results.stream().filter(result -> result.fit().faithful()).count(),
                IntStream.range(0, Math.min(MOST_GRAPHS, members.size()))
                        .mapToObj(i -> entry(members.get(i), results.get(i)))
                        .toList());
        return new Report(title, data, "report/embed.js");
    }

    private static Entry entry(Member member, Embedder.Result result) {
        Network network = member.network();
        Embedding embedding = result.fit().embedding();
        int[] nodes = breadthFirst(network.graph().neighbours());
        List<List<Integer>> reconstructed = new ArrayList<>();
        for (int i = 0; i < nodes.length; i++) {
            for (int j = 0; j < i; j++) {
                if (embedding.links(nodes[i], nodes[j])) {
                    reconstructed.add(List.of(i, j));
                }
            }
        }
        return new Entry(
                member.name(),
                network.graph().nodeCount(),
                network.graph().undirected().linkCount(),
                result.fit().latentDimension(),
                result.fit().wrongPairs(),
                result.bound().atLeast(),
                embedding.diagonal(),
                Node.of(network, nodes),
                Arrays.stream(nodes).mapToObj(embedding::vector).toList(),
                Excerpt.of(network, nodes).linksAmong(nodes),
                reconstructed);
    }

    /** The first nodes of a search from the least linked, which brings links near the diagonal (Cuthill and McKee). */
    private static int[] breadthFirst(Adjacency around) {
        IntArrayList order = new IntArrayList();
        IntOpenHashSet seen = new IntOpenHashSet();
        for (int root : Orders.ascending(
                around.nodeCount(), node -> around.degree(node) == 0 ? Long.MAX_VALUE : around.degree(node))) {
            int head = order.size();
            if (seen.add(root)) {
                order.add(root);
            }
            for (; head < order.size(); head++) {
                int[] next = around.of(order.getInt(head));
                Arrays.stream(Orders.ascending(next.length, i -> around.degree(next[i])))
                        .map(i -> next[i])
                        .filter(seen::add)
                        .forEachOrdered(order::add);
            }
        }
        return order.intStream().limit(MOST_NODES).toArray();
    }
}
