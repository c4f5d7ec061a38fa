package dev.ritz.features;

import dev.ritz.kernel.SparseMatrix;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What is known about some nodes, in two forms. The <i>matrix</i> has every column as standardised features, for cosines
 * and neural encoders. The <i>cells</i> have the {@linkplain Column columns} in their own units, with NaN for an empty
 * cell, so that two nodes can be compared exactly. Immutable.
 */
public final class NodeFeatures {
    private final FeatureEncoding encoding;
    private final SparseMatrix matrix;
    private final List<Column> columns;
    private final double[] cells;

    /** Shares {@code cells}, which has a row for each node, as wide as the encoding has columns. */
    public NodeFeatures(FeatureEncoding encoding, SparseMatrix matrix, double[] cells) {
        this.encoding = encoding;
        this.matrix = matrix;
        this.cells = cells;
        columns = encoding.compared();
        if (matrix.columns() != encoding.width() || cells.length != (long) matrix.rows() * columns.size()) {
            throw new IllegalArgumentException("The node features do not fit their encoding");
        }
    }

    /** Numbers that are used as they are, by the nodes of every side. */
    public static NodeFeatures of(SparseMatrix matrix) {
        return TableEncoding.ofMatrix(matrix.columns()).encode(matrix);
    }

    /** The sources' rows and then the targets', each side in its own columns. */
    public static NodeFeatures ofSides(NodeFeatures sources, NodeFeatures targets) {
        int left = sources.columns.size();
        int right = targets.columns.size();
        double[] cells = unknownCells(sources.rows() + targets.rows(), left + right);
        for (int row = 0; row < sources.rows(); row++) {
            System.arraycopy(sources.cells, row * left, cells, row * (left + right), left);
        }
        for (int row = 0; row < targets.rows(); row++) {
            System.arraycopy(targets.cells, row * right, cells, (sources.rows() + row) * (left + right) + left, right);
        }
        return new NodeFeatures(
                new FeatureEncoding(sources.encoding.sources(), targets.encoding.sources()),
                SparseMatrix.blockDiagonal(List.of(sources.matrix, targets.matrix)),
                cells);
    }

    /** The rows of some parts, one after another. All must have this encoding. */
    public static NodeFeatures concat(FeatureEncoding encoding, List<NodeFeatures> parts) {
        SparseMatrix.Builder rows = new SparseMatrix.Builder(encoding.width());
        DoubleArrayList cells = new DoubleArrayList();
        for (NodeFeatures part : parts) {
            for (int row = 0; row < part.rows(); row++) {
                rows.addRow(part.matrix, row);
            }
            cells.addElements(cells.size(), part.cells);
        }
        return new NodeFeatures(encoding, rows.build(), cells.toDoubleArray());
    }

    static double[] unknownCells(int rows, int columns) {
        double[] cells = new double[Math.multiplyExact(rows, columns)];
        Arrays.fill(cells, Double.NaN);
        return cells;
    }

    /** The given rows, in the given order; a negative index gives a node of which nothing is known. */
    public NodeFeatures select(int[] rows) {
        int width = columns.size();
        double[] selected = unknownCells(rows.length, width);
        for (int i = 0; i < rows.length; i++) {
            if (rows[i] >= 0) {
                System.arraycopy(cells, rows[i] * width, selected, i * width, width);
            }
        }
        return new NodeFeatures(encoding, matrix.select(rows), selected);
    }

    public FeatureEncoding encoding() {
        return encoding;
    }

    public SparseMatrix matrix() {
        return matrix;
    }

    public int rows() {
        return matrix.rows();
    }

    public List<Column> columns() {
        return columns;
    }

    /** Row by row. They must not be changed. */
    public double[] cells() {
        return cells;
    }

    /** A number, the index of a category's term, or NaN. */
    public double cell(int node, int column) {
        return cells[node * columns.size() + column];
    }

    /** A copy of one column's cells. */
    public double[] cellsOf(int column) {
        return IntStream.range(0, rows())
                .mapToDouble(node -> cell(node, column))
                .toArray();
    }

    /** Whether anything is known of a node. */
    public boolean describes(int node) {
        return matrix.start(node) < matrix.end(node)
                || IntStream.range(0, columns.size()).anyMatch(column -> !Double.isNaN(cell(node, column)));
    }
}
