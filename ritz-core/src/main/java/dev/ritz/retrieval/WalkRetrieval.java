package dev.ritz.retrieval;

import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.NodeVector;
import dev.ritz.evidence.Walk;
import dev.ritz.graph.Graph;
import dev.ritz.support.Pool;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;

/**
 * Orders a node's possible targets by the chance that a random walk of two or three steps ends there, and those that it
 * does not reach by popularity. Safe to share among threads.
 */
public final class WalkRetrieval {
    private final Graph graph;
    private final Walk walk;
    private final PopularNodes popular;
    private final Pool<Scratch> scratch;

    private record Scratch(NodeVector odd, NodeVector even) {}

    public WalkRetrieval(Graph graph) {
        this.graph = graph;
        walk = Walk.random(graph.neighbours(), Walk.BUDGET);
        popular = new PopularNodes(graph);
        scratch = new Pool<>(() -> new Scratch(new NodeVector(graph.nodeCount()), new NodeVector(graph.nodeCount())));
    }

    /** The first {@code count} targets of the order, or all if there are fewer. */
    public int[] nearest(int source, int count) {
        int[] reached = scratch.with(space -> reached(source, count, space));
        IntLinkedOpenHashSet targets = new IntLinkedOpenHashSet(reached);
        popular.fill(source, targets, count);
        return targets.toIntArray();
    }

    private int[] reached(int source, int count, Scratch space) {
        NodeVector ends = space.odd();
        NodeVector two = space.even();
        walk.start(source, ends);
        walk.step(ends, two);
        walk.step(two, ends);
        for (int i = 0; i < two.size(); i++) {
            ends.add(two.node(i), two.get(two.node(i)));
        }
        BestNodes best = new BestNodes(Math.min(count, ends.size()), node -> graph.couldAdd(source, node));
        ends.propose(best);
        return best.nodes();
    }
}
