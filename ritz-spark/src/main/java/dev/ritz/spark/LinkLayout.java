package dev.ritz.spark;

import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.nullif;
import static org.apache.spark.sql.functions.udf;

import dev.ritz.graph.Merge;
import dev.ritz.graph.Side;
import dev.ritz.io.ReadOptions;
import dev.ritz.io.RemoteReading;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.columns.LinkColumns;
import dev.ritz.io.format.TableOutline;
import dev.ritz.io.text.TimeParser;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.ml.param.Param;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A table's columns, sides and direction: those that the parameters set, and the others by the rules for a file. */
final class LinkLayout {
    private final DistributedRows rows;
    private final StructType schema;
    private final RemoteReading reading;
    private final TableOutline outline;
    private final LinkColumns columns;

    /** Starts jobs. */
    LinkLayout(Dataset<Row> edges, TrainingParams params) {
        rows = new DistributedRows(edges);
        schema = edges.schema();
        List<List<String>> first = rows.firstRows();
        if (first.stream().flatMap(List::stream).allMatch(String::isEmpty)) {
            throw new IllegalArgumentException("The graph has no links, so there is nothing to learn from.");
        }
        reading = RemoteReading.of("The table of links", List.of(edges.columns()), first, rows, options(params));
        outline = reading.outline();
        columns = outline.columns();
        Columns.idType(schema, end(Side.SOURCE), "sourceCol");
        Columns.idType(schema, end(Side.TARGET), "targetCol");
    }

    private static ReadOptions options(TrainingParams params) {
        return ReadOptions.defaults()
                .withSourceColumn(column(params, params.sourceCol()))
                .withTargetColumn(column(params, params.targetCol()))
                .withWeightColumn(column(params, params.weightCol()))
                .withTimeColumn(column(params, params.timeCol()))
                .withTypeColumn(column(params, params.typeCol()))
                .withBipartite(params.isSet(params.bipartite()) ? params.getBipartite() : null)
                .withDirected(params.isSet(params.directed()) ? params.getDirected() : null)
                .withMinWeight(params.getMinWeight() > Double.NEGATIVE_INFINITY ? params.getMinWeight() : null)
                .withMerge(
                        params.getMerge().isEmpty()
                                ? null
                                : Merge.valueOf(params.getMerge().toUpperCase(Locale.ROOT)))
                .withLabelColumn(params.getNodeLabelCol().isEmpty() ? null : params.getNodeLabelCol());
    }

    private static @Nullable String column(TrainingParams params, Param<String> param) {
        if (!params.isSet(param)) {
            return null;
        }
        return params.getOrDefault(param).isEmpty() ? ColumnOptions.NONE : params.getOrDefault(param);
    }

    /** The name of the column that holds one end. */
    String end(Side side) {
        return name(
                side == Side.SOURCE ? columns.ends().source() : columns.ends().target());
    }

    /** Empty if the links have no weights. */
    String weightName() {
        return name(columns.weight());
    }

    /** Empty if the links have no times. */
    String timeName() {
        return name(columns.time());
    }

    /** Empty if the links have no types. */
    String typeName() {
        return name(columns.type());
    }

    /** Null for a link without one, among links that have types. */
    Column types() {
        return columns.type() < 0 ? lit("") : nullif(rows.wholeText(columns.type()), lit(""));
    }

    private String name(int column) {
        return column < 0 ? "" : schema.fieldNames()[column];
    }

    boolean weighted() {
        return columns.weight() >= 0;
    }

    boolean timed() {
        return columns.time() >= 0;
    }

    boolean twoSided() {
        return outline.draft().twoSided();
    }

    boolean directed() {
        return outline.draft().directed();
    }

    Merge merge() {
        return reading.merge();
    }

    /** What the model keeps, so that {@code --graph} reads later files alike. */
    Map<String, String> settings() {
        return reading.settings();
    }

    /** Null for what is no finite number. */
    Column weights() {
        return weighted() ? Columns.numbers(schema, weightName(), "weightCol") : lit(1.0);
    }

    /** Null for what is no time. */
    Column times() {
        if (!timed()) {
            return lit(Double.NaN);
        }
        TimeParser dates = outline.dates();
        boolean typed = Columns.isMoment(schema.fields()[columns.time()].dataType());
        if (dates == null || (typed && columns.clock() < 0)) {
            return Columns.times(schema, timeName(), "timeCol");
        }
        Column clock = columns.clock() < 0 ? lit("") : rows.text(columns.clock());
        return Columns.finite(udf((UDF2<String, String, Double>) dates::seconds, DataTypes.DoubleType)
                .apply(rows.text(columns.time()), clock));
    }

    /** Whether some links of a directed table run both ways. */
    boolean isMixed() {
        return !outline.bothWays().isEmpty();
    }

    Column runsBothWays() {
        return isMixed()
                ? rows.text(outline.directionColumn()).isin(outline.bothWays().toArray())
                : lit(false);
    }
}
