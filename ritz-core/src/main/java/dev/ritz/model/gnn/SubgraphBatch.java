package dev.ritz.model.gnn;

import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.subgraph.Likeness;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.subgraph.Subgraphs;
import java.util.List;

/**
 * The enclosing subgraphs of some pairs as one graph, with a row for each of their nodes.
 *
 * @param offsets pair i has the rows {@code offsets[i]} to {@code offsets[i + 1] - 1}
 * @param nodes each row's node in the whole graph
 * @param labels each row's double-radius label
 */
record SubgraphBatch(List<Subgraph> parts, int[] offsets, int[] nodes, int[] labels) {
    static SubgraphBatch of(Subgraphs subgraphs, Pairs pairs, int labelCount) {
        Subgraph[] parts = new Subgraph[pairs.size()];
        int[] offsets = new int[parts.length + 1];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = subgraphs.around(pairs.source(i), pairs.target(i));
            offsets[i + 1] = offsets[i] + parts[i].size();
        }
        int[] nodes = new int[offsets[parts.length]];
        int[] labels = new int[nodes.length];
        for (int i = 0; i < parts.length; i++) {
            System.arraycopy(parts[i].nodes(), 0, nodes, offsets[i], parts[i].size());
            System.arraycopy(parts[i].labels(labelCount), 0, labels, offsets[i], parts[i].size());
        }
        return new SubgraphBatch(List.of(parts), offsets, nodes, labels);
    }

    /** A column for each signal. */
    Matrix stack(Likeness likeness) {
        Matrix stacked = new Matrix(nodes.length, Likeness.SIGNALS);
        for (int i = 0; i < parts.size(); i++) {
            float[] signals = likeness.of(parts.get(i)).transpose().values();
            System.arraycopy(signals, 0, stacked.values(), offsets[i] * Likeness.SIGNALS, signals.length);
        }
        return stacked;
    }
}
