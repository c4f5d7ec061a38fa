package dev.ritz.model.autoencoder;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.NormalisedAdjacency;
import java.util.function.Supplier;

/**
 * What an auto-encoder is given of a graph. Each matrix has a row for each node.
 *
 * @param adjacency Ã
 * @param features X
 * @param identity a 1 in the column of the node's own weights, or an empty row if it has none. Only m-GAE reads it,
 *     so it is made on demand.
 */
public record Inputs(SparseMatrix adjacency, SparseMatrix features, Supplier<SparseMatrix> identity) {
    /** X = I. */
    public static Inputs featureless(Graph graph) {
        SparseMatrix.Builder ones = new SparseMatrix.Builder(graph.nodeCount());
        for (int node = 0; node < graph.nodeCount(); node++) {
            ones.add(node, 1);
            ones.endRow();
        }
        SparseMatrix identity = ones.build();
        return new Inputs(NormalisedAdjacency.of(graph), identity, () -> identity);
    }
}
