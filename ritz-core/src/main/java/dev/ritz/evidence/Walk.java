package dev.ritz.evidence;

import dev.ritz.graph.Adjacency;
import dev.ritz.kernel.SparseMatrix;

/**
 * One step of a walk over a graph, with bounded work. A step that would follow more links than its budget keeps the
 * nodes with the most mass per link, and drops the rest. Immutable.
 */
public final class Walk {
    /** Links that one step may follow, unless another budget is given. */
    public static final int BUDGET = 100_000;

    private static final ThreadLocal<Frontier> FRONTIERS = ThreadLocal.withInitial(Frontier::new);
    /** The least entry that a matrix of transitions may have. */
    static final double LEAST_TRANSITION = 1e-12;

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
        Frontier frontier = FRONTIERS.get();
        frontier.load(from, transitions);
        frontier.cutTo(budget);
        frontier.advance(transitions, to);
    }
}
