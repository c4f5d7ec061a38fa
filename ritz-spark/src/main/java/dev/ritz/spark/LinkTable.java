package dev.ritz.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.greatest;
import static org.apache.spark.sql.functions.least;

import dev.ritz.graph.Merge;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.ReadSettings;
import dev.ritz.graph.Side;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** The user's table of links, as names, weights and times. */
final class LinkTable {
    private final Dataset<Row> rows;
    private final LinkLayout layout;

    private LinkTable(Dataset<Row> rows, LinkLayout layout) {
        this.rows = rows;
        this.layout = layout;
    }

    /** Reads the table into the cache, and deals with its invalid rows. */
    static LinkTable read(Dataset<Row> edges, LinkLayout layout, Invalid invalid, Cache cache) {
        Dataset<Row> rows = cache.keep(edges.select(
                Columns.names(layout.end(Side.SOURCE)).as("source"),
                Columns.names(layout.end(Side.TARGET)).as("target"),
                layout.weights().as("weight"),
                layout.times().as("time"),
                layout.runsBothWays().as("both"),
                layout.types().as("type")));
        Dataset<Row> valid = invalid.withoutNulls(
                rows,
                Map.of(
                        "source",
                        Invalid.noId(layout.end(Side.SOURCE)),
                        "target",
                        Invalid.noId(layout.end(Side.TARGET)),
                        "type",
                        "the type in '" + layout.typeName() + "' is null or empty",
                        "weight",
                        "the weight in '" + layout.weightName() + "' is null or no finite number",
                        "time",
                        "the time in '" + layout.timeName() + "' is null, or no date or finite number"));
        return new LinkTable(layout.isMixed() ? valid.union(reversed(valid)) : valid, layout);
    }

    private static Dataset<Row> reversed(Dataset<Row> rows) {
        return rows.filter(col("both").and(col("source").notEqual(col("target"))))
                .select("target", "source", "weight", "time", "both", "type");
    }

    /** The names at one end of the links, with repeats. */
    Dataset<Row> ends(Side end) {
        return rows.select(end == Side.SOURCE ? "source" : "target");
    }

    long count() {
        return rows.count();
    }

    /** Typed links are merged on the driver, since a type is known to have a mirror only when all its links are there. */
    Network mergeTyped(NodeNames names, double minWeight) {
        NetworkBuilder builder = layout.twoSided()
                ? NetworkBuilder.twoSided()
                : layout.directed() ? NetworkBuilder.directed() : NetworkBuilder.undirected();
        for (Side side : Side.values()) {
            names.on(side).forEach(name -> builder.addNode(side, name));
        }
        rows.select("source", "type", "target", "weight", "time")
                .toLocalIterator()
                .forEachRemaining(row -> builder.addTriple(
                        row.getString(0),
                        row.getString(1),
                        row.getString(2),
                        layout.weighted() ? row.getDouble(3) : Double.NaN,
                        row.getDouble(4)));
        Network network = builder.merge(layout.merge()).minWeight(minWeight).build();
        return network.withReadSettings(
                new ReadSettings(layout.settings(), network.readSettings().weightsAreCounts()));
    }

    /** The distinct links in the graph's order. One shuffle both sorts them and brings their repeats together. */
    Blocks<LinkBlock> merge(Numbering numbering) {
        Column source = col("source");
        Column target = col("target");
        Dataset<Row> numbered = rows.withColumn("source", numbering.of(Side.SOURCE, source))
                .withColumn("target", numbering.of(Side.TARGET, target));
        boolean directed = layout.directed();
        boolean timed = layout.timed();
        Merge merge = layout.merge();
        Dataset<Row> sorted = numbered.select(
                        (directed ? source : least(source, target)).as("first"),
                        (directed ? target : greatest(source, target)).as("second"),
                        source.gt(target).as("turned"),
                        col("weight"),
                        col("time"))
                .repartitionByRange(col("first"), col("second"))
                .sortWithinPartitions("first", "second");
        BroadcastFile<NodeNames> names = numbering.broadcast();

        return new Blocks<>(sorted, records -> LinkBlock.merge(records, names.contents(), merge, timed));
    }
}
