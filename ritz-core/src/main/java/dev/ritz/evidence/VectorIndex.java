package dev.ritz.evidence;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.StoredMatrix;
import dev.ritz.kernel.Table;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.IntArray;
import dev.ritz.storage.SortedRows;
import dev.ritz.support.Job;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds nodes whose vectors have a large inner product with a query, in bounded time: an inverted file. Each node is in
 * the cell of the pivot nearest in direction, and a search reads the cells nearest to the query until it has compared
 * enough. A graph with no more nodes than that is searched exactly.
 */
public final class VectorIndex {
    /** The bound on one search: about as much work as a step of a walk. */
    private static final int COMPARED = 3_000;

    /** Enough to hold that many vectors, since a cell has about √n of them. */
    private static final int MOST_CELLS = 64;
    /** A block holds this many vectors as its columns, so that one matrix product compares them all. */
    private static final int BLOCK = 32;

    private final Matrix pivotColumns;

    /** The first block of each cell of the first side, then of the second, and then the end of the last. */
    private final int[] starts;

    /** The nodes of each block, and -1 where it is not full. */
    private final IntArray members;

    private final FloatArray columns;

    /** Takes what {@link #tableOf} gave. */
    public VectorIndex(Table table) {
        pivotColumns = table.dense("pivots");
        starts = table.ints("starts").toArray();
        members = table.ints("members");
        columns = table.floats("columns");
    }

    /** Of vectors that are all on one side. */
    public VectorIndex(Matrix vectors, Job job) {
        this(tableOf(StoredMatrix.of(vectors), vectors.rows(), job));
    }

    /** Rows from {@code sourceCount} on are a second side, if there are any. */
    static Table tableOf(StoredMatrix vectors, int sourceCount, Job job) {
        int count = vectors.rows();
        int cells = count <= COMPARED ? 1 : (int) Math.sqrt(count);
        // Nodes are in the order of their keys, so evenly spaced ones are a random sample.
        int[] pivots =
                IntStream.range(0, cells).map(cell -> cell * (count / cells)).toArray();
        Matrix pivotColumns = Diffusion.unitRows(vectors.select(pivots)).transpose();
        int[] cellOf = new int[count];
        job.forRanges(count, 256, (from, to) -> {
            Matrix products =
                    vectors.select(IntStream.range(from, to).toArray()).times(pivotColumns, Job.SERIAL);
            for (int node = from; node < to; node++) {
                cellOf[node] = largestIn(products, node - from) + (node < sourceCount ? 0 : cells);
            }
        });
        SortedRows byCell = SortedRows.of(
                2 * cells, entries -> IntStream.range(0, count).forEach(node -> entries.accept(cellOf[node], node, 0)));
        return blocks(vectors, byCell).with("pivots", pivotColumns);
    }

    private static int largestIn(Matrix matrix, int row) {
        int best = 0;
        float largest = Float.NEGATIVE_INFINITY;
        for (int column = 0; column < matrix.columns(); column++) {
            if (matrix.get(row, column) > largest) {
                largest = matrix.get(row, column);
                best = column;
            }
        }
        return best;
    }

    private static Table blocks(StoredMatrix vectors, SortedRows byCell) {
        int[] offsets = byCell.offsets().toArray();
        int[] starts = new int[offsets.length];
        IntArray.Builder members = new IntArray.Builder(vectors.rows());
        FloatArray.Builder columns = new FloatArray.Builder(vectors.values().length());
        for (int cell = 0; cell + 1 < offsets.length; cell++) {
            for (int from = offsets[cell]; from < offsets[cell + 1]; from += BLOCK) {
                int size = Math.min(BLOCK, offsets[cell + 1] - from);
                int[] block = Arrays.copyOf(byCell.firsts().toArray(from, size), BLOCK);
                columns.addAll(vectors.select(block).transpose().values());
                Arrays.fill(block, size, BLOCK, -1);
                members.addAll(block);
            }
            starts[cell + 1] = members.size() / BLOCK;
        }
        return Table.EMPTY
                .with("starts", IntArray.wrap(starts))
                .with("members", members.build())
                .with("columns", columns.build());
    }

    /** Offers the nodes of one side that are near a query. */
    public void search(float[] query, boolean secondSide, BestNodes proposals) {
        int width = query.length;
        float[] closeness =
                new Matrix(1, width, query).times(pivotColumns, Job.SERIAL).values();
        int first = secondSide ? closeness.length : 0;
        BestNodes nearest = new BestNodes(MOST_CELLS, cell -> starts[first + cell] < starts[first + cell + 1]);
        for (int cell = 0; cell < closeness.length; cell++) {
            nearest.offer(cell, closeness[cell]);
        }
        float[] held = columns.onHeap();
        float[] blocks = held == null ? new float[BLOCK * width] : held;
        float[] products = new float[BLOCK];
        int compared = 0;
        for (int cell : nearest.nodes()) {
            for (int block = starts[first + cell]; block < starts[first + cell + 1] && compared < COMPARED; block++) {
                if (held == null) {
                    columns.read((long) block * blocks.length, blocks);
                }
                Arrays.fill(products, 0);
                Kernels.ACTIVE.multiplyAdd(
                        1,
                        width,
                        BLOCK,
                        query,
                        0,
                        width,
                        1,
                        blocks,
                        held == null ? 0 : block * BLOCK * width,
                        products,
                        0);
                for (int i = 0; i < BLOCK && members.get(block * BLOCK + i) >= 0; i++, compared++) {
                    proposals.offer(members.get(block * BLOCK + i), products[i]);
                }
            }
        }
    }
}
