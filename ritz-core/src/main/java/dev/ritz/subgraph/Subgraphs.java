package dev.ritz.subgraph;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.support.Pool;

/**
 * The enclosing subgraphs of one graph: for a pair, the nodes within some hops of either end, and the links among them.
 * A subgraph is the same, bit for bit, whether or not the graph links the pair. Safe to share among threads.
 *
 * <p>One that would pass the cap on nodes is sampled hop by hop, common neighbours first. The work for a pair depends
 * on the cap, and on degrees only through their logarithm.
 */
public final class Subgraphs {
    private final Graph graph;
    private final Pool<Extractor> extractors;

    /** The seed matters only to subgraphs that are sampled. */
    public Subgraphs(Graph graph, int hops, int maxNodes, long seed) {
        if (hops < 1 || maxNodes < 2) {
            throw new IllegalArgumentException("No subgraph has " + hops + " hops and " + maxNodes + " nodes");
        }
        this.graph = graph;
        extractors = new Pool<>(() -> new Extractor(graph, hops, Math.min(maxNodes, graph.nodeCount()), seed));
    }

    /** Without a cap, so nothing is sampled. */
    public static Subgraphs whole(Graph graph, int hops) {
        return new Subgraphs(graph, hops, Integer.MAX_VALUE, 0);
    }

    /** The subgraph of two different nodes. Its ends are in the order of {@link Graph#canonical(int, int)}. */
    public Subgraph around(int source, int target) {
        if (source == target) {
            throw new IllegalArgumentException("Node " + source + " is no pair with itself");
        }
        long pair = graph.canonical(source, target);
        return extractors.with(extractor -> extractor.extract(Pairs.sourceOf(pair), Pairs.targetOf(pair)));
    }
}
