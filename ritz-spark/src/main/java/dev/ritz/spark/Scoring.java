package dev.ritz.spark;

import dev.ritz.NodePair;
import dev.ritz.Scores;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Adds to each row of a partition its pair's score, and whether the pair is a link already. */
record Scoring(BroadcastFile<ServedModel> model, String sourceCol, String typeCol, String targetCol, Invalid invalid)
        implements MapPartitionsFunction<Row, Row> {
    /** Enough rows for pairs that share a node to meet, and few enough to hold when they are wide. */
    private static final int BATCH = 4_096;

    Dataset<Row> of(Dataset<Row> pairs, StructType scored, int tasks) {
        // By both ends, so that a hub's pairs go to all tasks, and a task that is run again gets the same rows.
        return pairs.repartition(tasks, Columns.named(sourceCol), Columns.named(targetCol))
                .mapPartitions(this, Encoders.row(scored));
    }

    @Override
    public Iterator<Row> call(Iterator<Row> rows) {
        return Stream.generate(() -> nextBatch(rows))
                .takeWhile(batch -> !batch.isEmpty())
                .flatMap(batch -> score(batch).stream())
                .iterator();
    }

    private static List<Row> nextBatch(Iterator<Row> rows) {
        List<Row> batch = new ArrayList<>();
        while (batch.size() < BATCH && rows.hasNext()) {
            batch.add(rows.next());
        }
        return batch;
    }

    private List<Row> score(List<Row> batch) {
        Network network = model.contents().network();
        List<Row> answered = new ArrayList<>();
        List<Row> asked = new ArrayList<>();
        List<NodePair> pairs = new ArrayList<>();
        for (Row row : batch) {
            int source = invalid.find(network.names(), Side.SOURCE, row.getAs(sourceCol), sourceCol);
            int target = invalid.find(network.names(), Side.TARGET, row.getAs(targetCol), targetCol);
            String type = typeCol.isEmpty() ? "" : Objects.toString(row.getAs(typeCol), "");
            // A wrong type is refused with the batch, unless invalid rows are to be passed over.
            if (source >= 0
                    && target >= 0
                    && (invalid == Invalid.ERROR || model.contents().hasType(type))) {
                asked.add(row);
                pairs.add(new NodePair(
                        network.names().name(source), network.names().name(target), type));
            } else if (invalid == Invalid.KEEP) {
                answered.add(extend(row, Double.NaN, false));
            }
        }
        Scores scores = model.contents().score(pairs);
        for (int i = 0; i < scores.size(); i++) {
            answered.add(extend(asked.get(i), scores.score(i), scores.known(i)));
        }
        return answered;
    }

    /** No score is null, not NaN, which Spark would sort above every number. */
    private static Row extend(Row row, double score, boolean known) {
        @Nullable Object[] cells = new Object[row.size() + 2];
        Arrays.setAll(cells, i -> i < row.size() ? row.get(i) : null);
        cells[row.size()] = Double.isNaN(score) ? null : score;
        cells[row.size() + 1] = known;
        return RowFactory.create(cells);
    }
}
