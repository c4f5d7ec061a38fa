package dev.ritz.spark.job;

import dev.ritz.spark.RitzEstimator;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "score", description = "Write a table of pairs again, with the columns score and known.")
final class ScoreCommand implements Callable<Integer> {
    @Mixin
    private SourceOptions source;

    @Parameters(index = "1", paramLabel = "PAIRS", description = "A table of pairs.")
    private String pairs;

    @Option(names = "--out", required = true, paramLabel = "FOLDER", description = "The new Parquet table.")
    private String out = "";

    @Mixin
    private TableOptions tables;

    @Override
    public Integer call() throws IOException {
        tables.requireNew(out);
        Dataset<Row> asked = tables.read(pairs);
        // A wrong column is refused before any training.
        tables.configure(new RitzEstimator()).setPredictionCol("score").transformSchema(asked.schema());
        source.open(tables).setPredictionCol("score").transform(asked).write().parquet(out);
        return 0;
    }
}
