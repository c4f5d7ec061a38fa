package dev.ritz.spark.job;

import dev.ritz.spark.RitzParams;
import dev.ritz.spark.files.RemoteFiles;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the job reads its tables, and the session in which it does. */
final class TableOptions {
    private static final Pattern TEXT_FILE = Pattern.compile("(?i).*\\.(csv|tsv)(\\.(gz|bz2|zst))?/?");

    enum Format {
        PARQUET,
        CSV
    }

    @Option(
            names = "--format",
            paramLabel = "parquet|csv",
            description =
                    "Of all the inputs (default: CSV if a name ends in .csv or .tsv, packed or not; else Parquet).")
    private @Nullable Format format;

    @Option(names = "--delimiter", paramLabel = "C", description = "Of CSV (default: a comma, or in .tsv a tab).")
    private @Nullable String delimiter;

    @Option(names = "--source-column", paramLabel = "NAME", description = "Of links and pairs (default: found).")
    private @Nullable String sourceColumn;

    @Option(names = "--target-column", paramLabel = "NAME", description = "Of links and pairs (default: found).")
    private @Nullable String targetColumn;

    @Option(
            names = "--handle-invalid",
            paramLabel = "error|skip|keep",
            description = "What to do with null ids and unknown nodes (default: error).")
    private String handleInvalid = "error";

    @Option(names = "--partitions", paramLabel = "N", description = "Tasks for scoring and suggesting.")
    private int partitions;

    @Option(names = "--no-memory-check", description = "Try a graph that is estimated not to fit.")
    private boolean unchecked;

    SparkSession spark() {
        return SparkSession.builder()
                .config("spark.sql.session.timeZone", "UTC")
                // Otherwise a row with too many or too few cells is only noticed when all columns are used.
                .config("spark.sql.csv.parser.columnPruning.enabled", false)
                .getOrCreate();
    }

    <T> T configure(RitzParams<T> stage) {
        if (sourceColumn != null) {
            stage.setSourceCol(sourceColumn);
        }
        if (targetColumn != null) {
            stage.setTargetCol(targetColumn);
        }
        stage.setHandleInvalid(handleInvalid);
        stage.setNumPartitions(partitions);
        return stage.setCheckMemory(!unchecked);
    }

    private boolean isText(String path) {
        return format == null ? TEXT_FILE.matcher(path).matches() : format == Format.CSV;
    }

    /** CSV has a header and is read as text, so that 007 stays 007. */
    Dataset<Row> read(String path) {
        if (!isText(path)) {
            return spark().read().parquet(path);
        }
        Matcher name = TEXT_FILE.matcher(path);
        boolean tabs = name.matches() && name.group(1).equalsIgnoreCase("tsv");
        return spark().read()
                .option("header", true)
                .option("enforceSchema", false)
                .option("sep", Objects.requireNonNullElse(delimiter, tabs ? "\t" : ","))
                .option("escape", "\"")
                .option("ignoreLeadingWhiteSpace", true)
                .option("ignoreTrailingWhiteSpace", true)
                .option("mode", "FAILFAST")
                .csv(path);
    }

    void requireNew(String output) throws IOException {
        RemoteFiles.requireNew(spark(), output);
    }
}
