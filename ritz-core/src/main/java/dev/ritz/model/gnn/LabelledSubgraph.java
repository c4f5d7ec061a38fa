package dev.ritz.model.gnn;

import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.PairCache;
import dev.ritz.subgraph.FeatureSimilarity;
import dev.ritz.subgraph.Subgraph;
import org.jspecify.annotations.Nullable;

/**
 * All that {@link Seal} needs of one pair. None of it is learned, so it can be kept from epoch to epoch.
 *
 * @param nodes each place's node in the whole graph
 * @param labels each place's double-radius label
 * @param similarity the {@link FeatureSimilarity} signals of one place after another; empty without features
 * @param adjacency Ã = D̃^-½ (A + I) D̃^-½
 */
record LabelledSubgraph(int[] nodes, int[] labels, float[] similarity, SparseMatrix adjacency)
        implements PairCache.Entry {
    /** The headers of the arrays, and an entry in a hash table. */
    private static final int OVERHEAD_BYTES = 192;

    static LabelledSubgraph of(Subgraph subgraph, @Nullable FeatureSimilarity similarity) {
        return new LabelledSubgraph(
                subgraph.nodes(),
                subgraph.labels(Dgcnn.LABELS),
                similarity == null
                        ? new float[0]
                        : similarity.of(subgraph).transpose().values(),
                normalisedAdjacency(subgraph));
    }

    /** Unlike {@link dev.ritz.model.NormalisedAdjacency} it runs for every pair, so it takes a root for each node, not each entry. */
    private static SparseMatrix normalisedAdjacency(Subgraph subgraph) {
        int size = subgraph.size();
        float[] scales = new float[size];
        int[] offsets = new int[size + 1];
        int[] columns = new int[size + 2 * subgraph.linkCount()];
        float[] values = new float[columns.length];
        for (int x = 0; x < size; x++) {
            scales[x] = 1 / (float) Math.sqrt(subgraph.degree(x) + 1);
            columns[offsets[x]] = x;
            values[offsets[x]] = scales[x] * scales[x];
            offsets[x + 1] = offsets[x] + 1 + subgraph.degree(x);
        }
        // By columns, so that each row ascends: nodes that are alike then add in one order, and tie exactly.
        int[] filled = new int[size];
        for (int x = 0; x < size; x++) {
            for (int at = subgraph.start(x), end = subgraph.end(x); at < end; at++) {
                int y = subgraph.neighbour(at);
                int entry = offsets[y] + ++filled[y];
                columns[entry] = x;
                values[entry] = scales[x] * scales[y];
            }
        }
        return new SparseMatrix(size, offsets, columns, values);
    }

    @Override
    public long bytes() {
        return OVERHEAD_BYTES + Float.BYTES * (3L * nodes.length + similarity.length + 2L * adjacency.entryCount());
    }
}
