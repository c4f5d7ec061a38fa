package dev.ritz.features;

import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.BadInputException;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How the description of one side's nodes becomes features.
 *
 * @param columns the encodings of a table's columns, in the order of their features
 * @param matrixWidth the width of a matrix that was given instead of a table, and is used as it is; otherwise 0
 * @param usedColumns the columns of that matrix that are features, ascending; empty if all are
 */
public record TableEncoding(List<ColumnEncoding> columns, int matrixWidth, List<Integer> usedColumns)
        implements Serializable {
    /** For nodes that nothing describes. */
    public static final TableEncoding NONE = ofMatrix(0);

    /** With more columns of numbers, a table is a bag of words or an embedding, and dense cells could outgrow it. */
    private static final int MOST_COMPARED = 256;

    /** More numbers than this may be one vector. The columns of a matrix, which have no names, are taken to be. */
    private static final int MOST_SCALARS = 16;

    public TableEncoding {
        columns = List.copyOf(columns);
        usedColumns = List.copyOf(usedColumns);
    }

    public static TableEncoding fit(Attributes table) {
        return fit(table, Map.of());
    }

    /** The types of some columns are stated, by name in any letter case. Those of the others are found out. */
    public static TableEncoding fit(Attributes table, Map<String, ColumnType> stated) {
        return new TableEncoding(ColumnFitter.fit(table, stated), 0, List.of());
    }

    static TableEncoding ofMatrix(int width) {
        return new TableEncoding(List.of(), width, List.of());
    }

    /** Hashed words leave most columns of a matrix empty, and a model would pay for each; only the others are kept. */
    public static TableEncoding fit(SparseMatrix matrix) {
        List<Integer> used = IntStream.range(0, matrix.entryCount())
                .map(matrix::column)
                .collect(IntOpenHashSet::new, IntOpenHashSet::add, IntOpenHashSet::addAll)
                .intStream()
                .sorted()
                .boxed()
                .toList();
        return 2L * used.size() < matrix.columns()
                ? new TableEncoding(List.of(), matrix.columns(), used.isEmpty() ? List.of(0) : used)
                : ofMatrix(matrix.columns());
    }

    /** Refuses a node's row of features that is not finite, or not as wide as that which {@code others} have. */
    public static void requireRow(String node, float[] row, int width, String others) {
        if (row.length != width) {
            throw new BadInputException("'" + node + "' has " + row.length + " features, and " + others + " "
                    + (width == 0 ? "no matrix of them." : width + "."));
        }
        for (int column = 0; column < row.length; column++) {
            if (!Float.isFinite(row[column])) {
                throw new BadInputException("Feature " + column + " of '" + node + "' is not a finite number.");
            }
        }
    }

    /** The column of the given matrix that a feature is. */
    public int matrixColumn(int feature) {
        return usedColumns.isEmpty() ? feature : usedColumns.get(feature);
    }

    /** The features of the rows of a matrix as wide as the fitted one. A column that was empty there is ignored. */
    public NodeFeatures encode(SparseMatrix given) {
        SparseMatrix matrix = withUsedColumns(given);
        float[] dense = hasVectors() ? new float[0] : matrix.toDense().values();
        return describe(
                matrix,
                IntStream.range(0, dense.length).mapToDouble(at -> dense[at]).toArray());
    }

    private SparseMatrix withUsedColumns(SparseMatrix matrix) {
        if (usedColumns.isEmpty()) {
            return matrix;
        }
        SparseMatrix.Builder rows = new SparseMatrix.Builder(usedColumns.size());
        for (int row = 0; row < matrix.rows(); row++) {
            for (int at = matrix.start(row); at < matrix.end(row); at++) {
                int feature = Collections.binarySearch(usedColumns, matrix.column(at));
                if (feature >= 0) {
                    rows.add(feature, matrix.value(at));
                }
            }
            rows.endRow();
        }
        return rows.build();
    }

    public int width() {
        return (usedColumns.isEmpty() ? matrixWidth : usedColumns.size())
                + columns.stream().mapToInt(ColumnEncoding::width).sum();
    }

    /** A row for each of the table's. A column, category or word that was not there at the fit is ignored. */
    public NodeFeatures encode(Attributes table) {
        List<List<String>> cells =
                columns.stream().map(column -> table.column(column.name())).toList();
        SparseMatrix.Builder rows = new SparseMatrix.Builder(width());
        for (int row = 0; row < table.rows(); row++) {
            int offset = 0;
            for (int column = 0; column < columns.size(); column++) {
                columns.get(column).encode(cells.get(column).get(row), offset, rows);
                offset += columns.get(column).width();
            }
            rows.endRow();
        }
        List<ColumnEncoding> compared = withCells();
        double[] values = NodeFeatures.unknownCells(table.rows(), compared.size());
        for (int column = 0; column < compared.size(); column++) {
            List<String> texts = table.column(compared.get(column).name());
            for (int row = 0; row < table.rows(); row++) {
                values[row * compared.size() + column] = compared.get(column).value(texts.get(row));
            }
        }
        return describe(rows.build(), values);
    }

    /** For so many nodes of which nothing is known. */
    public NodeFeatures empty(int rows) {
        return describe(
                new SparseMatrix(width(), new int[rows + 1], new int[0], new float[0]),
                NodeFeatures.unknownCells(rows, (int) compared(false).count()));
    }

    private NodeFeatures describe(SparseMatrix matrix, double[] cells) {
        return new NodeFeatures(new FeatureEncoding(this, NONE), matrix, cells);
    }

    /** The columns of a table that have cells beside their features. */
    List<ColumnEncoding> withCells() {
        boolean few = numberCount() <= MOST_COMPARED;
        return columns.stream()
                .filter(column -> column.type() == ColumnType.CATEGORY
                        || column.type().axis()
                        || (few && column.type().numeric()))
                .toList();
    }

    Stream<Column> compared(boolean ofTargets) {
        return matrixWidth > 0
                ? IntStream.range(0, hasVectors() ? 0 : width())
                        .mapToObj(at -> Column.ofNumbers("feature " + matrixColumn(at), ofTargets))
                : withCells().stream()
                        .map(one -> new Column(one.name(), one.type(), one.terms(), one.spellings(), ofTargets));
    }

    boolean hasVectors() {
        return numberCount() > MOST_SCALARS || columns.stream().anyMatch(column -> column.type() == ColumnType.TEXT);
    }

    private long numberCount() {
        return matrixWidth > 0
                ? width()
                : columns.stream().filter(column -> column.type().numeric()).count();
    }
}
