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

    /** Mass per link is ranked by the leading bits of its float: in grades a quarter of a power of two apart. */
    private static final int GRADE_SHIFT = 21;
    /** Below this a mass is dropped, so that no product underflows to a zero, which a vector cannot hold. */
    private static final float LEAST_MASS = 1e-20f;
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
        to.clear();
        Cutoff cutoff = cutoff(from);
        long spare = cutoff.spare();
        for (int i = 0; i < from.size(); i++) {
            int node = from.node(i);
            int start = transitions.start(node);
            int end = transitions.end(node);
            float mass = from.get(node);
            int grade = grade(mass, end - start);
            if (mass < LEAST_MASS || grade < cutoff.grade() || (grade == cutoff.grade() && spare < end - start)) {
                continue;
            }
            spare -= grade == cutoff.grade() ? end - start : 0;
            to.reserve(end - start);
            for (int at = start; at < end; at++) {
                to.addReserved(transitions.column(at), mass * transitions.value(at));
            }
        }
    }

    /** Nodes above the grade are all followed, and those at it while {@code spare} links are left. */
    private record Cutoff(int grade, long spare) {}

    private Cutoff cutoff(NodeVector from) {
        long total = 0;
        for (int i = 0; i < from.size() && total <= budget; i++) {
            total += linksOf(from.node(i));
        }
        if (total <= budget) {
            return new Cutoff(-1, 0);
        }
        int[] linksByGrade = new int[1 << (Integer.SIZE - 1 - GRADE_SHIFT)];
        for (int i = 0; i < from.size(); i++) {
            int links = linksOf(from.node(i));
            linksByGrade[grade(from.get(from.node(i)), links)] += links;
        }
        long spare = budget;
        int grade = linksByGrade.length - 1;
        for (; linksByGrade[grade] <= spare; grade--) {
            spare -= linksByGrade[grade];
        }
        return new Cutoff(grade, spare);
    }

    private int linksOf(int node) {
        return transitions.end(node) - transitions.start(node);
    }

    private static int grade(float mass, int links) {
        return Float.floatToRawIntBits(mass / links) >>> GRADE_SHIFT;
    }
}
