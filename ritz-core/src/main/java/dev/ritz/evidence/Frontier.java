package dev.ritz.evidence;

import java.util.Arrays;

/** The nodes that one step of a walk starts from, packed so that choosing among them reads memory in order. */
final class Frontier {
    /** Mass per link is ranked by the leading bits of its float: in grades a quarter of a power of two apart. */
    private static final int GRADE_SHIFT = 21;
    /** Below this a mass is dropped, so that no product underflows to a zero, which a vector cannot hold. */
    private static final float LEAST_MASS = 1e-20f;

    private final int[] linksByGrade = new int[1 << (Integer.SIZE - 1 - GRADE_SHIFT)];
    private int[] nodes = new int[0];
    private int[] links = new int[0];
    private int[] grades = new int[0];
    private float[] masses = new float[0];
    private int[] targets = new int[0];
    private float[] amounts = new float[0];
    private int size;
    private int total;

    void load(SparseVector from, Transitions transitions) {
        if (nodes.length < from.size()) {
            nodes = new int[2 * from.size()];
            links = new int[nodes.length];
            grades = new int[nodes.length];
            masses = new float[nodes.length];
        }
        int count = 0;
        int sum = 0;
        for (int i = 0; i < from.size(); i++) {
            int node = from.node(i);
            float mass = from.value(i);
            int degree = transitions.degree(node);
            if (mass >= LEAST_MASS && degree > 0) {
                nodes[count] = node;
                masses[count] = mass;
                links[count++] = degree;
                sum += degree;
            }
        }
        size = count;
        total = sum;
    }

    /** Keeps the nodes with the most mass per link: whole grades, and of the last as many as still fit the budget. */
    void cutTo(int budget) {
        if (total <= budget) {
            return;
        }
        Arrays.fill(linksByGrade, 0);
        for (int i = 0; i < size; i++) {
            grades[i] = Float.floatToRawIntBits(masses[i] / links[i]) >>> GRADE_SHIFT;
            linksByGrade[grades[i]] += links[i];
        }
        int spare = budget;
        int last = linksByGrade.length - 1;
        for (; linksByGrade[last] <= spare; last--) {
            spare -= linksByGrade[last];
        }
        int count = 0;
        for (int i = 0; i < size; i++) {
            // Every node is written, since whether it stays could not be predicted.
            nodes[count] = nodes[i];
            masses[count] = masses[i];
            int own = links[i];
            links[count] = own;
            count += (last - grades[i]) >>> 31;
            if (grades[i] == last && own <= spare) {
                spare -= own;
                count++;
            }
        }
        size = count;
        total = budget - spare;
    }

    /** All the rows are read before any is added, so that the processor can wait for many of them at once. */
    void advance(Transitions transitions, NodeVector to) {
        if (targets.length < total) {
            targets = new int[total + total / 2];
            amounts = new float[targets.length];
        }
        for (int i = 0, at = 0; i < size; at += links[i++]) {
            transitions.spread(nodes[i], masses[i], targets, amounts, at);
        }
        to.setToSums(targets, amounts, total);
    }
}
