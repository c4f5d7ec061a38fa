package dev.ritz.subgraph;

import dev.ritz.spectral.Constraints;
import dev.ritz.support.Orders;
import java.util.Arrays;

/** The degrees of randomly chosen vertex-deleted subgraphs; see {@link ConstraintRule#vertexDeleted}. */
record VertexDeleted(int count) implements ConstraintRule {
    static final String PREFIX = "vertex-deleted:";

    VertexDeleted {
        if (count < 1) {
            throw new IllegalArgumentException("Cannot delete " + count + " nodes");
        }
    }

    @Override
    public Constraints of(Subgraph subgraph, long seed) {
        int[] order = Orders.ascending(subgraph.size(), place -> subgraph.draw(seed, place));
        return columns(subgraph, Arrays.copyOf(order, Math.min(count, subgraph.size() / 3)));
    }

    static Constraints columns(Subgraph subgraph, int[] deleted) {
        double[] degrees = new double[subgraph.size()];
        Arrays.setAll(degrees, subgraph::degree);
        double[][] columns = new double[deleted.length][];
        for (int i = 0; i < deleted.length; i++) {
            columns[i] = degrees.clone();
            columns[i][deleted[i]] = 0;
            for (int at = subgraph.start(deleted[i]); at < subgraph.end(deleted[i]); at++) {
                columns[i][subgraph.neighbour(at)]--;
            }
        }
        return Constraints.dense(subgraph.size(), columns);
    }

    @Override
    public boolean random() {
        return true;
    }

    @Override
    public String toString() {
        return PREFIX + count;
    }
}
