package dev.ritz.spark;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.substring;
import static org.apache.spark.sql.functions.trim;

import dev.ritz.io.columns.Ends;
import dev.ritz.io.format.EndCounts;
import dev.ritz.io.format.RemoteRows;
import dev.ritz.io.table.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;

/** A table's cells as the text that a file of it would hold. Each method starts a job. */
record DistributedRows(Dataset<Row> table) implements RemoteRows {
    /** A longer cell is no name, date or number that the rules would tell by its end. */
    private static final int LONGEST_CELL = 200;

    /** Bounds the driver's sample of a wide table. */
    private static final int MOST_CELLS = 500_000;

    List<List<String>> firstRows() {
        int width = table.schema().size();
        return table
                .select(IntStream.range(0, width).mapToObj(this::text).toArray(Column[]::new))
                .takeAsList(Math.max(Table.SAMPLE_ROWS, Math.min(Table.LARGE_SAMPLE_ROWS, MOST_CELLS / width)))
                .stream()
                .map(row -> IntStream.range(0, width).mapToObj(row::getString).toList())
                .toList();
    }

    @Override
    public List<String> distinctCells(int column) {
        return table.select(text(column)).distinct().as(Encoders.STRING()).takeAsList(MOST_DISTINCT);
    }

    @Override
    public EndCounts counts(Ends ends) {
        return new DistributedCounts(table.select(
                        Columns.names(table.columns()[ends.source()]).as("source"),
                        Columns.names(table.columns()[ends.target()]).as("target"))
                .filter(col("source").isNotNull().and(col("target").isNotNull())));
    }

    /** As much of a cell as the rules look at. */
    Column text(int column) {
        return substring(wholeText(column), 1, LONGEST_CELL);
    }

    /** A column of arrays, structs or bytes is as good as empty. */
    Column wholeText(int column) {
        StructField field = table.schema().fields()[column];
        return Columns.isPlain(field.dataType())
                ? coalesce(trim(Columns.named(field.name()).cast(DataTypes.StringType)), lit(""))
                : lit("");
    }
}
