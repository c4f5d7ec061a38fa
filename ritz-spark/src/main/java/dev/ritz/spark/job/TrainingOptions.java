package dev.ritz.spark.job;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.lower;
import static org.apache.spark.sql.functions.when;

import dev.ritz.catalog.Catalog;
import dev.ritz.spark.RitzEstimator;
import dev.ritz.spark.RitzModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to train. They are those of the command line. */
final class TrainingOptions {
    /** How programs write that a number is not known. */
    private static final Object[] MISSING = {"na", "n/a", "nan", "null"};

    @Option(names = "--weight-column", paramLabel = "NAME", description = "Default: weight, if it is there; or none.")
    private @Nullable String weightColumn;

    @Option(
            names = "--time-column",
            paramLabel = "NAME",
            description = "Default: time, timestamp or date, if one is there; or none.")
    private @Nullable String timeColumn;

    @Option(names = "--directed", description = "A link points from its source to its target.")
    private boolean directed;

    @Option(names = "--bipartite", description = "Sources and targets are two sides, each with its own ids.")
    private boolean bipartite;

    @Option(names = "--min-weight", paramLabel = "W", description = "Drop the links that weigh less.")
    private double minWeight = Double.NEGATIVE_INFINITY;

    @Option(names = "--nodes", paramLabel = "TABLE", description = "Ids in the first column, and features after it.")
    private @Nullable String nodes;

    @Option(names = "--target-nodes", paramLabel = "TABLE", description = "The same for the targets of two sides.")
    private @Nullable String targetNodes;

    @Option(names = "--label-column", paramLabel = "NAME", description = "A node column to show, which is no feature.")
    private String labelColumn = "";

    @Option(names = "--model", paramLabel = "NAME", description = "The model (default: " + Catalog.DEFAULT + ").")
    private String model = Catalog.DEFAULT;

    @Option(names = "--seed", paramLabel = "N", description = "Seed of all that is random (default: 0).")
    private @Nullable Long seed;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "An option of the model, such as epochs=3.")
    private List<String> settings = new ArrayList<>();

    RitzModel fit(String graph, TableOptions tables) {
        Dataset<Row> edges = tables.read(graph);
        String weight = chosen(weightColumn, edges, tables, "weight");
        String time = chosen(timeColumn, edges, tables, "time", "timestamp", "date");
        RitzEstimator estimator = tables.configure(new RitzEstimator())
                .setWeightCol(weight)
                .setTimeCol(time)
                .setDirected(directed)
                .setBipartite(bipartite)
                .setMinWeight(minWeight)
                .setNodeTable(view(nodes, "ritz_nodes", tables))
                .setTargetNodeTable(view(targetNodes, "ritz_target_nodes", tables))
                .setNodeLabelCol(labelColumn)
                .setModelName(model)
                .setSettings(settings.toArray(String[]::new));
        if (seed != null) {
            estimator.setSeed(seed);
        }
        if (tables.isText(graph)) {
            edges = parsed(edges, weight, text -> text.try_cast("double"));
            edges = parsed(edges, time, TrainingOptions::seconds);
        }
        return estimator.fit(edges);
    }

    private static String chosen(@Nullable String given, Dataset<Row> edges, TableOptions tables, String... usual) {
        if (given != null) {
            return given.equals("none") ? "" : given;
        }
        return Arrays.stream(edges.columns())
                .filter(column -> List.of(usual).contains(column.toLowerCase(Locale.ROOT)))
                .filter(column -> !column.equals(tables.sourceColumn) && !column.equals(tables.targetColumn))
                .findFirst()
                .orElse("");
    }

    /** What cannot be parsed becomes null, and so an invalid row. A missing column is left for the estimator to name. */
    private static Dataset<Row> parsed(Dataset<Row> table, String column, Function<Column, Column> parser) {
        return List.of(table.columns()).contains(column)
                ? table.withColumn(column, parser.apply(TableOptions.column(column)))
                : table;
    }

    private static Column seconds(Column text) {
        return coalesce(text.try_cast("double"), text.try_cast("timestamp").cast("double"));
    }

    private String view(@Nullable String path, String name, TableOptions tables) {
        if (path == null) {
            return "";
        }
        Dataset<Row> table = tables.read(path);
        if (tables.isText(path)) {
            // One NA would otherwise turn a column of numbers into categories.
            String[] columns = table.columns();
            for (int i = 1; i < columns.length; i++) {
                if (!columns[i].equals(labelColumn)) {
                    table = parsed(
                            table,
                            columns[i],
                            cell -> when(lower(cell).isin(MISSING), null).otherwise(cell));
                }
            }
        }
        table.createOrReplaceTempView(name);
        return name;
    }
}
