package dev.ritz.model.gnn;

import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import java.util.Arrays;

/**
 * How like both ends of its pair each node of a subgraph is: the lesser of its features' cosines with theirs. Sort
 * pooling loses track of which rows are the ends, so from the features alone a network does not learn to compare them.
 */
final class Likeness {
    private final SparseMatrix unitRows;

    Likeness(SparseMatrix features) {
        double[] squares = new double[features.rows()];
        for (int node = 0; node < squares.length; node++) {
            for (int at = features.start(node); at < features.end(node); at++) {
                squares[node] += (double) features.value(at) * features.value(at);
            }
        }
        unitRows = features.map((node, column, value) -> value == 0 ? 0 : value / Math.sqrt(squares[node]));
    }

    /** A column, with a row for each of the batch's. */
    Matrix of(SubgraphBatch batch) {
        int[] nodes = batch.nodes();
        int[] offsets = batch.offsets();
        float[] likeness = new float[nodes.length];
        Arrays.fill(likeness, Float.POSITIVE_INFINITY);
        float[] spread = new float[unitRows.columns()];
        for (int pair = 0; pair + 1 < offsets.length; pair++) {
            for (int end = offsets[pair]; end < offsets[pair] + 2; end++) {
                write(nodes[end], 1, spread);
                for (int row = offsets[pair]; row < offsets[pair + 1]; row++) {
                    likeness[row] = Math.min(likeness[row], dot(nodes[row], spread));
                }
                write(nodes[end], 0, spread);
            }
        }
        return new Matrix(nodes.length, 1, likeness);
    }

    private void write(int node, float factor, float[] spread) {
        for (int at = unitRows.start(node); at < unitRows.end(node); at++) {
            spread[unitRows.column(at)] = factor * unitRows.value(at);
        }
    }

    private float dot(int node, float[] spread) {
        float sum = 0;
        for (int at = unitRows.start(node); at < unitRows.end(node); at++) {
            sum += unitRows.value(at) * spread[unitRows.column(at)];
        }
        return sum;
    }
}
