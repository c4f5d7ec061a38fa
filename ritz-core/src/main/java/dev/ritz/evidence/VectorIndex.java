package dev.ritz.evidence;

import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds nodes whose vectors have a large inner product with a query, in bounded time: an inverted file. Each node is in
 * the cell of the pivot nearest in direction, and a search reads the cells nearest to the query until it has compared
 * enough. A graph with no more nodes than that is searched exactly.
 */
final class VectorIndex {
    private static final int COMPARED = 3_000;

    private final Matrix vectors;
    private final Nodes nodes;
    private final Matrix pivots;
    private final int[] byCell;
    private final int[] cellStarts;

    VectorIndex(Matrix vectors, Nodes nodes, Job job) {
        this.vectors = vectors;
        this.nodes = nodes;
        int count = vectors.rows();
        int cells = count <= COMPARED ? 1 : (int) Math.sqrt(count);
        // Nodes are in the order of their keys, so evenly spaced ones are a random sample.
        pivots = Diffusion.unitRows(vectors.select(
                IntStream.range(0, cells).map(cell -> cell * (count / cells)).toArray()));
        Matrix pivotColumns = pivots.transpose();
        int[] cellOf = new int[count];
        job.forRanges(count, 256, (from, to) -> {
            Matrix products =
                    vectors.select(IntStream.range(from, to).toArray()).times(pivotColumns, Job.SERIAL);
            for (int node = from; node < to; node++) {
                for (int cell = 1; cell < cells; cell++) {
                    if (products.get(node - from, cell) > products.get(node - from, cellOf[node])) {
                        cellOf[node] = cell;
                    }
                }
            }
        });
        byCell = Orders.ascending(count, node -> cellOf[node]);
        cellStarts = new int[cells + 1];
        Arrays.stream(cellOf).forEach(cell -> cellStarts[cell + 1]++);
        Arrays.parallelPrefix(cellStarts, Integer::sum);
    }

    /** The possible partners of a source that are near its row of {@code queries}. */
    Channel near(Matrix queries, int source) {
        return proposals -> {
            double[] closeness = new double[pivots.rows()];
            Arrays.setAll(closeness, cell -> queries.dot(source, pivots, cell));
            int compared = 0;
            for (int cell : Orders.descending(closeness)) {
                for (int at = cellStarts[cell]; at < cellStarts[cell + 1] && compared < COMPARED; at++) {
                    if (nodes.canLink(source, byCell[at])) {
                        proposals.add(byCell[at], queries.dot(source, vectors, byCell[at]));
                        compared++;
                    }
                }
            }
        };
    }
}
