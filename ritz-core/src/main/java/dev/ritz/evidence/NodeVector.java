package dev.ritz.evidence;

import java.util.Arrays;

/**
 * A non-negative number for each node, most of them zero. Lookup is that of an array, while listing and clearing take
 * time for the non-zero entries only. Scratch space: not thread-safe.
 */
public final class NodeVector {
    /** Once one node in so many is touched, a pass over all of them is cheaper than keeping track. */
    private static final int CROWDED = 2;

    private final float[] values;
    private int[] support = new int[64];
    private int size;

    public NodeVector(int nodeCount) {
        values = new float[nodeCount];
    }

    public float get(int node) {
        return values[node];
    }

    /** 1 if the node's entry is not zero, and otherwise 0. */
    public int count(int node) {
        return isPositive(values[node]);
    }

    /** How many entries are not zero. */
    public int size() {
        return size;
    }

    /** The nodes whose entries are not zero. */
    public int node(int index) {
        return support[index];
    }

    /** Adds an amount above zero. */
    public void add(int node, float amount) {
        reserve(1);
        support[size] = node;
        size += values[node] == 0 ? 1 : 0;
        values[node] += amount;
    }

    /** Becomes the sums of the first so many amounts, all above zero, by their nodes. */
    void setToSums(int[] nodes, float[] amounts, int count) {
        clear();
        reserve(count);
        if (count >= values.length / CROWDED) {
            for (int i = 0; i < count; i++) {
                values[nodes[i]] += amounts[i];
            }
            listAll();
            return;
        }
        int listed = 0;
        for (int i = 0; i < count; i++) {
            float before = values[nodes[i]];
            values[nodes[i]] = before + amounts[i];
            support[listed] = nodes[i];
            listed += 1 - isPositive(before);
        }
        size = listed;
    }

    private void listAll() {
        int listed = 0;
        for (int node = 0; node < values.length; node++) {
            support[listed] = node;
            listed += isPositive(values[node]);
        }
        size = listed;
    }

    /** 1 or 0, to count with: a node is always written to the list, since a branch would be mispredicted at random. */
    private static int isPositive(float value) {
        return -Float.floatToRawIntBits(value) >>> 31;
    }

    private void reserve(int more) {
        int needed = (int) Math.min(values.length + 1L, (long) size + more + 1);
        if (needed > support.length) {
            support = Arrays.copyOf(support, (int) Math.min(values.length + 1L, 2L * needed));
        }
    }

    public void addAll(SparseVector more) {
        for (int i = 0; i < more.size(); i++) {
            add(more.node(i), more.value(i));
        }
    }

    /** Lists the entries in {@code list}, and leaves none here. */
    public void moveTo(SparseVector list) {
        list.resize(size);
        System.arraycopy(support, 0, list.nodes, 0, size);
        float[] moved = list.values;
        for (int i = 0; i < size; i++) {
            moved[i] = values[support[i]];
            values[support[i]] = 0;
        }
        size = 0;
    }

    public void clear() {
        // A cache line holds 16 floats, so past this share scattered writes would touch most lines anyway.
        if (size > values.length / 16) {
            Arrays.fill(values, 0);
        } else {
            for (int i = 0; i < size; i++) {
                values[support[i]] = 0;
            }
        }
        size = 0;
    }
}
