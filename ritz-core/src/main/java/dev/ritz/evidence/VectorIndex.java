package dev.ritz.evidence;

import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds nodes whose vectors have a large inner product with a query, in bounded time: an inverted file. Each node is in
 * the cell of the pivot nearest in direction, and a search reads the cells nearest to the query until it has compared
 * enough. A graph with no more nodes than that is searched exactly.
 */
final class VectorIndex {
    private static final int COMPARED = 3_000;
    /** A block holds this many vectors as its columns, so that one matrix product compares them all. */
    private static final int BLOCK = 32;

    private final Nodes nodes;
    private final Matrix pivotColumns;
    /** For each side, the blocks of each cell. */
    private final List<List<List<Block>>> cellsBySide;

    private record Block(int[] members, Matrix columns) {}

    VectorIndex(Matrix vectors, Nodes nodes, Job job) {
        this.nodes = nodes;
        int count = vectors.rows();
        int cells = count <= COMPARED ? 1 : (int) Math.sqrt(count);
        // Nodes are in the order of their keys, so evenly spaced ones are a random sample.
        int[] pivots =
                IntStream.range(0, cells).map(cell -> cell * (count / cells)).toArray();
        pivotColumns = Diffusion.unitRows(vectors.select(pivots)).transpose();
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
        cellsBySide = List.of(
                file(vectors, cellOf, 0, nodes.sourceCount()), file(vectors, cellOf, nodes.sourceCount(), count));
    }

    private List<List<Block>> file(Matrix vectors, int[] cellOf, int from, int to) {
        List<IntArrayList> members =
                Stream.generate(IntArrayList::new).limit(pivotColumns.columns()).toList();
        IntStream.range(from, to).forEach(node -> members.get(cellOf[node]).add(node));
        return members.stream().map(cell -> blocks(vectors, cell.toIntArray())).toList();
    }

    private static List<Block> blocks(Matrix vectors, int[] cell) {
        List<Block> blocks = new ArrayList<>();
        for (int from = 0; from < cell.length; from += BLOCK) {
            int[] members = Arrays.copyOfRange(cell, from, Math.min(cell.length, from + BLOCK));
            blocks.add(new Block(
                    members, vectors.select(Arrays.copyOf(members, BLOCK)).transpose()));
        }
        return blocks;
    }

    /** The possible partners of a source that are near its row of {@code queries}. */
    Channel near(Matrix queries, int source) {
        return proposals -> {
            Matrix query = queries.select(new int[] {source});
            float[] closeness = query.times(pivotColumns, Job.SERIAL).values();
            List<List<Block>> cells = cellsBySide.get(nodes.partnersStart(source) == 0 ? 0 : 1);
            int compared = 0;
            for (int cell : Orders.descending(IntStream.range(0, cells.size())
                    .mapToDouble(i -> closeness[i])
                    .toArray())) {
                for (Block block : cells.get(cell)) {
                    if (compared >= COMPARED) {
                        return;
                    }
                    float[] products = query.times(block.columns(), Job.SERIAL).values();
                    for (int i = 0; i < block.members().length; i++) {
                        proposals.add(block.members()[i], products[i]);
                    }
                    compared += block.members().length;
                }
            }
        };
    }
}
