package dev.ritz.evidence;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** A few numbers for each of some nodes, and zeros for the others. Scratch space: not thread-safe. */
public final class NodeRows {
    private final int width;

    /** Each node's row. Row 0 stays zero, and stands for all that have none. */
    private final int[] rowOf;

    private final IntArrayList nodes = new IntArrayList();
    private float[] values;

    public NodeRows(int nodeCount, int width) {
        this.width = width;
        rowOf = new int[nodeCount];
        values = new float[64 * width];
    }

    public void clear() {
        Arrays.fill(values, 0, (nodes.size() + 1) * width, 0);
        nodes.forEach(node -> rowOf[node] = 0);
        nodes.clear();
    }

    /** Where the node's row starts in {@link #values}, which may then be a new array. */
    public int open(int node) {
        if (rowOf[node] == 0) {
            nodes.add(node);
            rowOf[node] = nodes.size();
            values = FloatArrays.grow(values, (nodes.size() + 1) * width);
        }
        return rowOf[node] * width;
    }

    public float[] values() {
        return values;
    }

    public float get(int node, int column) {
        return values[rowOf[node] * width + column];
    }

    /** Puts a value among the largest so far, which are kept in descending order in {@code count} places. */
    public void rank(int at, int count, float value) {
        float rest = value;
        for (int i = at; i < at + count; i++) {
            float larger = Math.max(values[i], rest);
            rest = Math.min(values[i], rest);
            values[i] = larger;
        }
    }

    /** Offers the nodes that have a row. */
    public void offerTo(BestNodes best, IntToDoubleFunction value) {
        nodes.forEach(node -> best.offer(node, (float) value.applyAsDouble(node)));
    }
}
