package dev.ritz.model;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.SparseMatrix;

/** The propagation matrix of a graph convolution (Kipf and Welling, 2017). */
public final class NormalisedAdjacency {
    private NormalisedAdjacency() {}

    /** D̃^-½ (A + I) D̃^-½, where D̃ holds the row sums of A + I. Direction and weights are ignored. */
    public static SparseMatrix of(Graph graph) {
        Adjacency around = graph.neighbours();
        int count = graph.nodeCount();
        int[] offsets = new int[count + 1];
        int[] columns = new int[count + 2 * graph.undirected().linkCount()];
        float[] values = new float[columns.length];
        for (int node = 0, to = 0; node < count; node++) {
            int at = around.start(node);
            while (at < around.end(node) && around.node(at) < node) {
                columns[to++] = around.node(at++);
            }
            columns[to++] = node;
            while (at < around.end(node)) {
                columns[to++] = around.node(at++);
            }
            offsets[node + 1] = to;
            for (int entry = offsets[node]; entry < to; entry++) {
                values[entry] =
                        (float) (1 / Math.sqrt((around.degree(node) + 1.0) * (around.degree(columns[entry]) + 1.0)));
            }
        }
        return new SparseMatrix(count, offsets, columns, values);
    }
}
