package dev.ritz.model.gnn;

import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.subgraph.FeatureSimilarity;
import java.util.List;

/**
 * The enclosing subgraphs of some pairs as one graph, with a row for each of their nodes.
 *
 * @param offsets pair i has the rows {@code offsets[i]} to {@code offsets[i + 1] - 1}
 * @param nodes each row's node in the whole graph
 * @param labels each row's double-radius label
 */
record SubgraphBatch(List<LabelledSubgraph> parts, int[] offsets, int[] nodes, int[] labels) {
    static SubgraphBatch of(List<LabelledSubgraph> parts) {
        int[] offsets = new int[parts.size() + 1];
        for (int i = 0; i < parts.size(); i++) {
            offsets[i + 1] = offsets[i] + parts.get(i).nodes().length;
        }
        int[] nodes = new int[offsets[parts.size()]];
        int[] labels = new int[nodes.length];
        for (int i = 0; i < parts.size(); i++) {
            int size = offsets[i + 1] - offsets[i];
            System.arraycopy(parts.get(i).nodes(), 0, nodes, offsets[i], size);
            System.arraycopy(parts.get(i).labels(), 0, labels, offsets[i], size);
        }
        return new SubgraphBatch(parts, offsets, nodes, labels);
    }

    SparseMatrix adjacency() {
        return SparseMatrix.blockDiagonal(
                parts.stream().map(LabelledSubgraph::adjacency).toList());
    }

    /** A column for each signal. */
    Matrix similarity() {
        Matrix stacked = new Matrix(nodes.length, FeatureSimilarity.SIGNALS);
        for (int i = 0; i < parts.size(); i++) {
            float[] signals = parts.get(i).similarity();
            System.arraycopy(signals, 0, stacked.values(), offsets[i] * FeatureSimilarity.SIGNALS, signals.length);
        }
        return stacked;
    }
}
