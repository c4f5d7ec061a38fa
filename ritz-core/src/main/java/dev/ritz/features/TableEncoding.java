package dev.ritz.features;

import dev.ritz.kernel.SparseMatrix;
import java.io.Serializable;
import java.util.List;

/**
 * How the description of one side's nodes becomes features.
 *
 * @param columns the encodings of a table's columns, in the order of their features
 * @param matrixWidth the width of a matrix that was given instead of a table, and is used as it is; otherwise 0
 */
public record TableEncoding(List<ColumnEncoding> columns, int matrixWidth) implements Serializable {
    /** For nodes that nothing describes. */
    public static final TableEncoding NONE = ofMatrix(0);

    public TableEncoding {
        columns = List.copyOf(columns);
    }

    public static TableEncoding fit(Attributes table) {
        return new TableEncoding(
                table.columns().entrySet().stream()
                        .map(column -> ColumnFitter.fit(column.getKey(), column.getValue()))
                        .toList(),
                0);
    }

    public static TableEncoding ofMatrix(int width) {
        return new TableEncoding(List.of(), width);
    }

    public int width() {
        return matrixWidth + columns.stream().mapToInt(ColumnEncoding::width).sum();
    }

    /** A row for each of the table's. A column, category or word that was not there at the fit is ignored. */
    public SparseMatrix encode(Attributes table) {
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
        return rows.build();
    }
}
