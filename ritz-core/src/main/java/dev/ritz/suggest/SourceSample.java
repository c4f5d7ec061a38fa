package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.support.Hashing;
import dev.ritz.support.Orders;
import java.util.Arrays;

/**
 * A sample of nodes that favours those with many links, where most missing links and most confident suggestions are.
 * This is priority sampling (Duffield, Lund and Thorup, 2007), whose weights make any weighted sum unbiased.
 *
 * @param weights how many nodes each one stands for
 * @param partial whether any node was left out
 */
record SourceSample(int[] nodes, double[] weights, boolean partial) {
    static SourceSample draw(Graph graph, int[] from, int most, long seed) {
        double[] priorities = Arrays.stream(from)
                .mapToDouble(node -> size(graph, node)
                        / (1 - Hashing.uniform(Hashing.of(seed, graph.nodes().key(node)))))
                .toArray();
        int[] order = Orders.descending(priorities);
        double threshold = from.length > most ? priorities[order[most]] : 0;
        int[] nodes =
                Arrays.stream(order).limit(most).map(i -> from[i]).sorted().toArray();
        double[] weights = Arrays.stream(nodes)
                .mapToDouble(node -> Math.max(1, threshold / size(graph, node)))
                .toArray();
        return new SourceSample(nodes, weights, from.length > most);
    }

    private static double size(Graph graph, int node) {
        return graph.degree(node) + 1;
    }
}
