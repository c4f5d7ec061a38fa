package dev.ritz.spark.job;

import dev.ritz.catalog.Catalog;
import dev.ritz.spark.RitzEstimator;
import dev.ritz.spark.RitzModel;
import dev.ritz.support.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to train. They are those of the command line. */
final class TrainingOptions {

    @Option(names = "--weight-column", paramLabel = "NAME", description = "Or none (default: found).")
    private @Nullable String weightColumn;

    @Option(names = "--time-column", paramLabel = "NAME", description = "Or none (default: found).")
    private @Nullable String timeColumn;

    @Option(names = "--type-column", paramLabel = "NAME", description = "Or none (default: found).")
    private @Nullable String typeColumn;

    @Option(names = "--directed", description = "A link points from its source to its target.")
    private boolean directed;

    @Option(names = "--undirected", description = "Links have no direction, whatever the table says.")
    private boolean undirected;

    @Option(names = "--bipartite", description = "Sources and targets are two sides, each with its own ids.")
    private boolean bipartite;

    @Option(names = "--no-bipartite", description = "Sources and targets are one kind of node.")
    private boolean oneSided;

    @Option(names = "--merge", paramLabel = "sum|mean|latest", description = "What a link of several rows weighs.")
    private String merge = "";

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
        if ((directed && undirected) || (bipartite && oneSided)) {
            throw new BadInputException("Give only one of "
                    + (directed && undirected ? "--directed and --undirected." : "--bipartite and --no-bipartite."));
        }
        RitzEstimator estimator = tables.configure(new RitzEstimator())
                .setMerge(merge)
                .setMinWeight(minWeight)
                .setNodeTable(view(nodes, "ritz_nodes", tables))
                .setTargetNodeTable(view(targetNodes, "ritz_target_nodes", tables))
                .setNodeLabelCol(labelColumn)
                .setModelName(model)
                .setSettings(settings.toArray(String[]::new));
        if (seed != null) {
            estimator.setSeed(seed);
        }
        if (weightColumn != null) {
            estimator.setWeightCol(weightColumn);
        }
        if (timeColumn != null) {
            estimator.setTimeCol(timeColumn);
        }
        if (typeColumn != null) {
            estimator.setTypeCol(typeColumn);
        }
        if (directed || undirected) {
            estimator.setDirected(directed);
        }
        if (bipartite || oneSided) {
            estimator.setBipartite(bipartite);
        }
        return estimator.fit(edges);
    }

    private static String view(@Nullable String path, String name, TableOptions tables) {
        if (path == null) {
            return "";
        }
        tables.read(path).createOrReplaceTempView(name);
        return name;
    }
}
