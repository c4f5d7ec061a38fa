package dev.ritz.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.sampling.Tables;
import dev.ritz.spark.files.FileBytes;
import dev.ritz.store.TransferFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.SparkContext;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;

/** The nodes' numbers, on the driver and, as a column, in tasks. */
final class Numbering implements AutoCloseable {
    private final NodeNames names;
    private final BroadcastFile<NodeNames> broadcast;

    Numbering(SparkContext spark, NodeNames names) {
        this.names = names;
        Network bare =
                new Network(new Graph(names.nodes(), false, Pairs.NONE, LinkValues.NONE), names, List.of(), null);
        broadcast = new BroadcastFile<>(
                spark,
                FileBytes.of(bare, Tables.NONE),
                NodeNames.class,
                file -> TransferFile.network(file).names());
    }

    /** The distinct names of a table's only column, in the order of their keys, which is that of their numbers. */
    static Blocks<Texts> inOrder(Dataset<Row> names, Side side) {
        Column key = udf((UDF1<String, Long>) name -> NodeNames.keyOf(side, name), DataTypes.LongType)
                .apply(col("name"));
        return new Blocks<>(names.toDF("name").distinct().withColumn("key", key).orderBy("key"), Texts::of);
    }

    static List<String> take(Blocks<Texts> blocks) {
        List<String> names = new ArrayList<>();
        blocks.forEach(
                block -> IntStream.range(0, block.size()).mapToObj(block::get).forEach(names::add));
        return names;
    }

    NodeNames names() {
        return names;
    }

    BroadcastFile<NodeNames> broadcast() {
        return broadcast;
    }

    /** The number of each name in a column. Looking it up in the task saves a join, and so a shuffle of the names. */
    Column of(Side side, Column name) {
        BroadcastFile<NodeNames> known = broadcast;
        return udf((UDF1<String, Integer>) text -> find(known.contents(), side, text), DataTypes.IntegerType)
                .apply(name);
    }

    private static int find(NodeNames names, Side side, String name) {
        int node = names.find(side, name);
        if (node < 0) {
            throw new IllegalArgumentException("'" + name + "' was not in the table when it was first read;"
                    + " fit on one that does not change, such as a checkpoint.");
        }
        return node;
    }

    @Override
    public void close() {
        broadcast.discard();
    }
}
