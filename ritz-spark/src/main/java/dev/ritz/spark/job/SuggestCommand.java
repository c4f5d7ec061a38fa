package dev.ritz.spark.job;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.inline;

import dev.ritz.graph.Side;
import dev.ritz.spark.RitzModel;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "suggest", description = "Write each node's best new links: source, target, rank, confidence, why.")
final class SuggestCommand implements Callable<Integer> {
    @Mixin
    private SourceOptions source;

    @Option(names = "--out", required = true, paramLabel = "FOLDER", description = "The new Parquet table.")
    private String out = "";

    @Option(names = "--for-file", paramLabel = "TABLE", description = "Nodes to suggest for, in its first column.")
    private @Nullable String listed;

    @Option(names = "--type", paramLabel = "TYPE", description = "Only links of this type (default: the best of all).")
    private String type = "";

    @Option(names = "--top", paramLabel = "K", description = "The length of a list (default: 10).")
    private int top = 10;

    @Option(names = "--side", paramLabel = "source|target", description = "With two sides, whose lists are wanted.")
    private Side side = Side.SOURCE;

    @Option(names = "--min-confidence", paramLabel = "P", description = "Leave out what is less sure, from 0 to 1.")
    private double minConfidence;

    @Mixin
    private TableOptions tables;

    @Override
    public Integer call() throws IOException {
        if (top < 1 || !(minConfidence >= 0 && minConfidence <= 1)) {
            throw new BadInputException("--top must be at least 1, and --min-confidence from 0 to 1.");
        }
        tables.requireNew(out);
        String end = side == Side.SOURCE ? "source" : "target";
        Dataset<Row> nodes =
                listed == null ? null : firstColumn(tables.read(listed)).toDF(end);
        RitzModel model = source.open(tables)
                .setSourceCol("source")
                .setTargetCol("target")
                .setLinkType(type)
                .setMinConfidence(minConfidence);
        lists(model, nodes)
                .select(col(end), inline(col("recommendations")))
                .selectExpr(Stream.of("source", "type", "target", "rank", "confidence", "why")
                        .filter(name -> model.isTyped() || !name.equals("type"))
                        .toArray(String[]::new))
                .write()
                .parquet(out);
        return 0;
    }

    private static Dataset<Row> firstColumn(Dataset<Row> table) {
        return table.select(col("`" + table.columns()[0].replace("`", "``") + "`"));
    }

    private Dataset<Row> lists(RitzModel model, @Nullable Dataset<Row> nodes) {
        if (side == Side.SOURCE) {
            return nodes == null ? model.recommendForAllNodes(top) : model.recommendForNodes(nodes, top);
        }
        return nodes == null ? model.recommendForAllTargets(top) : model.recommendForTargets(nodes, top);
    }
}
