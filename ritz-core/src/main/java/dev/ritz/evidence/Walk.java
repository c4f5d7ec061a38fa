package dev.ritz.evidence;

import dev.ritz.graph.Adjacency;
import dev.ritz.kernel.SparseMatrix;

/**
 * One step of a walk over a graph, with bounded work: a node passes its mass on only if its share of all the mass is at
 * least its degree over the budget, so a step follows at most that many links. Immutable.
 */
public final class Walk {
    /** Links that one step may follow, unless another budget is given. */
    public static final int BUDGET = 100_000;

    private final SparseMatrix transitions;
    private final int budget;

    /** Entry (u, v) of {@code transitions}, above zero, is the part of u's mass that a step gives to v. */
    public Walk(SparseMatrix transitions, int budget) {
        this.transitions = transitions;
        this.budget = budget;
    }

    /** The walk that splits a node's mass evenly among those adjacent to it. */
    public static Walk random(Adjacency around, int budget) {
        return new Walk(around.toMatrix((node, other, link) -> 1.0 / around.degree(node)), budget);
    }

    /** Sets {@code to} to the first step from one node. Of a hub's links it takes an even sample. */
    public void start(int node, NodeVector to) {
        to.clear();
        int stride = 1 + (transitions.end(node) - transitions.start(node)) / (budget + 1);
        for (int at = transitions.start(node); at < transitions.end(node); at += stride) {
            to.add(transitions.column(at), stride * transitions.value(at));
        }
    }

    /** Sets {@code to} to one step from {@code from}. */
    public void step(NodeVector from, NodeVector to) {
        to.clear();
        // The floor keeps products clear of underflow, which would break the vector's record of its non-zero entries.
        float leastPerLink = Math.max(from.sum() / budget, 1e-25f);
        for (int i = 0; i < from.size(); i++) {
            int node = from.node(i);
            int start = transitions.start(node);
            int end = transitions.end(node);
            float mass = from.get(node);
            if (mass >= leastPerLink * (end - start)) {
                to.reserve(end - start);
                for (int at = start; at < end; at++) {
                    to.addReserved(transitions.column(at), mass * transitions.value(at));
                }
            }
        }
    }
}
