package dev.ritz.spark;

import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.array_join;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.udf;

import dev.ritz.features.Attributes;
import dev.ritz.graph.Side;
import java.util.List;
import java.util.Map;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A user's table of nodes, checked: a column of ids, perhaps one of labels, and the rest features. */
final class NodeTable {
    private static final String PARAM = "of a node table";

    private final Dataset<Row> table;
    private final String name;
    private final Side side;
    private final Invalid invalid;
    private final String idColumn;
    private final IdType idType;
    private final @Nullable String labelColumn;
    private final FeatureColumns features;
    private final Column featureValues;

    NodeTable(Dataset<Row> table, String name, Side side, TrainingParams params) {
        this.table = table;
        this.name = name;
        this.side = side;
        invalid = Invalid.of(params);
        StructType schema = table.schema();
        List<String> columns = List.of(table.columns());
        idColumn = params.getNodeCol().isEmpty() ? columns.get(0) : params.getNodeCol();
        idType = Columns.idType(schema, idColumn, "nodeCol");
        labelColumn = columns.contains(params.getNodeLabelCol()) ? params.getNodeLabelCol() : null;
        List<String> rest = columns.stream()
                .filter(column -> !column.equals(idColumn) && !column.equals(labelColumn))
                .toList();
        if (rest.size() == 1 && isVector(Columns.typeOf(schema, rest.get(0), PARAM))) {
            features = new FeatureColumns.OneVector(rest.get(0));
            featureValues = Columns.named(rest.get(0));
        } else {
            features = new FeatureColumns.Cells(rest);
            featureValues = array(rest.stream()
                    .map(column -> coalesce(cells(schema, column).cast(DataTypes.StringType), lit("")))
                    .toArray(Column[]::new));
        }
    }

    private static boolean isVector(DataType type) {
        return type.equals(SQLDataTypes.VectorType())
                || (type instanceof ArrayType array && array.elementType() instanceof NumericType);
    }

    /** A column as the command line would spell its cells. */
    private static Column cells(StructType schema, String column) {
        DataType type = Columns.typeOf(schema, column, PARAM);
        if (type instanceof NumericType) {
            return Columns.times(schema, column, PARAM);
        }
        if (Columns.isMoment(type)) {
            return udf((UDF1<@Nullable Double, @Nullable String>) NodeTable::isoDate, DataTypes.StringType)
                    .apply(Columns.times(schema, column, PARAM));
        }
        if (type instanceof ArrayType array && array.elementType() instanceof StringType) {
            return array_join(Columns.named(column), "|");
        }
        Columns.require(
                type instanceof StringType || type instanceof BooleanType,
                column,
                PARAM,
                type,
                "text, numbers, flags, dates or arrays of strings, or be a vector that is the only feature");
        return Columns.named(column);
    }

    private static @Nullable String isoDate(@Nullable Double seconds) {
        return seconds == null ? null : Attributes.dateCell(seconds);
    }

    IdType idType() {
        return idType;
    }

    boolean labelled() {
        return labelColumn != null;
    }

    /** Reads the table once, into the cache. Rows that are alike are merged, and a node whose rows differ is refused. */
    NodeRows read(Cache cache) {
        Column label = labelColumn == null
                ? lit("")
                : coalesce(Columns.named(labelColumn).cast(DataTypes.StringType), lit(""));
        Dataset<Row> all = cache.keep(
                table.select(Columns.names(idColumn).as("name"), label.as("label"), featureValues.as("features"))
                        .distinct());
        Dataset<Row> rows = invalid.withoutNulls(all, Map.of("name", Invalid.noId(idColumn) + " in " + name));
        List<Row> twice = rows.groupBy("name").count().filter("count > 1").takeAsList(1);
        if (!twice.isEmpty()) {
            throw new IllegalArgumentException("The node '" + twice.get(0).getString(0)
                    + "' is described differently in several rows of " + name + ".");
        }
        return new NodeRows(rows, side, features);
    }
}
