package dev.ritz.spark;

import dev.ritz.Suggestion;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Lists the best new links of one side's nodes, a row for each node.
 *
 * @param asked the column of the nodes that are asked about
 * @param partner the field of those that are suggested to them
 * @param typed whether the model knows types
 * @param type the only one to suggest; empty for any
 */
record Recommending(
        BroadcastFile<ServedModel> model,
        Side side,
        Ids asked,
        Ids partner,
        boolean typed,
        String type,
        int top,
        double minConfidence,
        int tasks)
        implements Serializable {

    record Ids(String column, IdType type) implements Serializable {}

    /** Nothing is shuffled: each task works out for itself which nodes are its own. */
    Dataset<Row> forAll(SparkSession spark) {
        JavaRDD<Row> rows = JavaSparkContext.fromSparkContext(spark.sparkContext())
                .parallelize(IntStream.range(0, tasks).boxed().collect(Collectors.toList()), tasks)
                .flatMap(task -> shareOf(task).mapToObj(this::rowOf).iterator());
        return spark.createDataFrame(rows, schema());
    }

    /** Nodes are numbered by their hashes, so any run of them has its share of the hubs. */
    private IntStream shareOf(int task) {
        Nodes nodes = names().nodes();
        int start = nodes.twoSided() && side == Side.TARGET ? nodes.sourceCount() : 0;
        long count = (long) (start == 0 ? nodes.sourceCount() : nodes.count()) - start;
        return IntStream.range(start + (int) (count * task / tasks), start + (int) (count * (task + 1) / tasks));
    }

    /** A node that is listed several times is answered once. */
    Dataset<Row> forListed(Dataset<?> nodes, Invalid invalid) {
        JavaRDD<Row> rows = nodes.select(Columns.names(asked.column()))
                .javaRDD()
                .mapToPair(row -> new Tuple2<>(placeOf(row.getString(0), invalid), row.getString(0)))
                .filter(placed -> placed._1() >= 0 || invalid == Invalid.KEEP)
                .partitionBy(new HashPartitioner(tasks))
                .values()
                .mapPartitions(this::answerOnce);
        return nodes.sparkSession().createDataFrame(rows, schema());
    }

    /** A hash partitioner deals whole numbers out in turn. A name that is no node gets a negative one. */
    private int placeOf(@Nullable String name, Invalid invalid) {
        int node = invalid.find(names(), side, name, asked.column());
        return node >= 0 ? node : Objects.hashCode(name) | Integer.MIN_VALUE;
    }

    private Iterator<Row> answerOnce(Iterator<String> names) {
        Set<String> distinct = new HashSet<>();
        names.forEachRemaining(distinct::add);
        return distinct.stream().map(this::rowOfName).iterator();
    }

    private Row rowOfName(@Nullable String name) {
        int node = name == null ? -1 : names().find(side, name);
        return node >= 0
                ? rowOf(node)
                : RowFactory.create(name == null ? null : asked.type().idOf(name), new Row[0]);
    }

    private Row rowOf(int node) {
        Row[] list = model.contents().suggest(node, side, type, top, minConfidence).stream()
                .map(next -> RowFactory.create(Arrays.copyOf(
                        new Object[] {
                            partner.type().idOf(partnerIn(next)),
                            next.rank(),
                            next.confidence(),
                            next.why(),
                            next.type()
                        },
                        typed ? 5 : 4)))
                .toArray(Row[]::new);
        return RowFactory.create(asked.type().idOf(names().name(node)), list);
    }

    private String partnerIn(Suggestion suggestion) {
        boolean turned = side == Side.TARGET
                && (typed || !model.contents().network().graph().directed());
        return turned ? suggestion.source() : suggestion.target();
    }

    private NodeNames names() {
        return model.contents().network().names();
    }

    private StructType schema() {
        StructType suggestion = new StructType()
                .add(partner.column(), partner.type().sqlType(), false)
                .add("rank", DataTypes.IntegerType, false)
                .add("confidence", DataTypes.DoubleType, false)
                .add("why", DataTypes.StringType, false);
        suggestion = typed ? suggestion.add("type", DataTypes.StringType, false) : suggestion;
        return new StructType()
                .add(asked.column(), asked.type().sqlType())
                .add("recommendations", DataTypes.createArrayType(suggestion, false), false);
    }
}
