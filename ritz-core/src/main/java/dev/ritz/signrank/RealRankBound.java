package dev.ritz.signrank;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A proof that plain inner products, Z Zᵀ, need at least so many dimensions to reproduce a graph. It holds whether or
 * not its two witnesses are the largest of their kinds.
 *
 * <p>The leaves of an induced star have positive products with its centre and none among themselves, which makes them
 * linearly independent: m leaves need m dimensions. And d dimensions hold at most 2d non-zero vectors without a positive
 * product, so s unlinked nodes that each have a link need ⌈s / 2⌉.
 *
 * @param centre the centre of the induced star, or -1 in a graph without links
 */
public record RealRankBound(int centre, int[] leaves, int[] independentSet) {
    /** Links to follow in the search for a star, which in a dense graph would otherwise take cubic time. */
    private static final long STAR_BUDGET = 100_000_000;

    /** Direction is ignored. */
    public static RealRankBound of(Graph graph) {
        Adjacency around = graph.neighbours();
        int centre = -1;
        int[] leaves = {};
        long work = 0;
        for (int node : Orders.ascending(graph.nodeCount(), candidate -> -around.degree(candidate))) {
            if (around.degree(node) <= leaves.length || work > STAR_BUDGET) {
                break;
            }
            int[] found = IndependentSets.among(around, around.of(node));
            work += Arrays.stream(around.of(node)).mapToLong(around::degree).sum();
            if (found.length > leaves.length) {
                centre = node;
                leaves = found;
            }
        }
        int[] linked = IntStream.range(0, graph.nodeCount())
                .filter(node -> around.degree(node) > 0)
                .toArray();
        return new RealRankBound(centre, leaves, IndependentSets.among(around, linked));
    }

    public int atLeast() {
        return Math.max(leaves.length, (independentSet.length + 1) / 2);
    }

    /** Whether the star proves {@link #atLeast()}; if not, the independent set does. */
    public boolean provedByStar() {
        return leaves.length > 0 && leaves.length == atLeast();
    }

    /**
     * ⌈(N + 1) / 2⌉ for the star's N nodes: Corollary 1 of Lee, Zhang and Kondor (2024), as printed. It is too high for
     * one leaf, and otherwise never above {@link #atLeast()}.
     */
    public int corollaryBound() {
        return leaves.length == 0 ? 0 : (leaves.length + 3) / 2;
    }
}
