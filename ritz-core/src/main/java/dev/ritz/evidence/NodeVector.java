package dev.ritz.evidence;

import java.util.Arrays;

/**
 * A non-negative number for each node, most of them zero. Lookup is that of an array, while listing and clearing take
 * time for the non-zero entries only. Scratch space: not thread-safe.
 */
public final class NodeVector implements Channel {
    private final float[] values;
    private int[] support = new int[64];
    private int size;

    public NodeVector(int nodeCount) {
        values = new float[nodeCount];
    }

    public float get(int node) {
        return values[node];
    }

    /** How many entries are not zero. */
    public int size() {
        return size;
    }

    /** The nodes whose entries are not zero, in the order in which they became so. */
    public int node(int index) {
        return support[index];
    }

    /** Adds an amount above zero. */
    public void add(int node, float amount) {
        reserve(1);
        addReserved(node, amount);
    }

    /** Makes room for this many calls of {@link #addReserved}. */
    void reserve(int more) {
        int needed = (int) Math.min(values.length + 1L, (long) size + more + 1);
        if (needed > support.length) {
            support = Arrays.copyOf(support, (int) Math.min(values.length + 1L, 2L * needed));
        }
    }

    void addReserved(int node, float amount) {
        // Written always and kept only if new: whether a node is new is too random for the branch predictor.
        float before = values[node];
        support[size] = node;
        size += (Float.floatToRawIntBits(before) - 1) >>> 31;
        values[node] = before + amount;
    }

    public float sum() {
        float sum = 0;
        for (int i = 0; i < size; i++) {
            sum += values[support[i]];
        }
        return sum;
    }

    @Override
    public void propose(Proposals proposals) {
        for (int i = 0; i < size; i++) {
            proposals.add(support[i], values[support[i]]);
        }
    }

    public void clear() {
        for (int i = 0; i < size; i++) {
            values[support[i]] = 0;
        }
        size = 0;
    }
}
