package dev.ritz.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.LinkModel;
import dev.ritz.Query;
import dev.ritz.Ritz;
import dev.ritz.Suggestion;
import dev.ritz.io.Networks;
import dev.ritz.kernel.Kernels;
import dev.ritz.model.Setting;
import dev.ritz.model.plus.LlwlcPlus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The built jar on a real cluster. {@code ritz-spark/cluster-test} runs it. */
class ClusterIT {
    private static final Path JAR = Path.of("target/ritz-spark.jar");
    private static final SampleGraph GRAPH = SampleGraph.of(80, 320);

    @Test
    void theJarHoldsNoClassOutsideItsOwnPackages() throws IOException {
        try (ZipFile jar = new ZipFile(JAR.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("dev/ritz/kernel/VectorKernels.class", "dev/ritz/spark/__init__.py")
                    .filteredOn(name -> name.endsWith(".class") && !name.startsWith("dev/ritz/"))
                    .isEmpty();
        }
    }

    @Test
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    void losingAnExecutorInTrainingAndAnotherInSuggestingChangesNoResult() throws Exception {
        Path folder = Files.createTempDirectory(Path.of("target"), "cluster-").toAbsolutePath();
        GRAPH.writeCsv(folder.resolve("links.csv"));
        try (StandaloneCluster cluster = new StandaloneCluster(folder)) {
            cluster.start();
            Process job = cluster.submit(
                    JAR,
                    "suggest links.csv --set epochs=1 --set large-from=100 --partitions 12 --save-model fitted.ritz --out next");

            killOneMidway(cluster, job, "Submitting ShuffleMapStage (\\d+) .* at DistributedPreparer");
            killOneMidway(cluster, job, "Final stage: ResultStage (\\d+) \\(parquet at SuggestCommand");

            assertThat(job.waitFor()).as("the exit status; see %s", folder).isZero();
            assertThat(cluster.log("driver").lines().filter(line -> line.contains("Lost executor")))
                    .hasSize(2);
            assertThat(cluster.log("driver")).contains("ExecutorLostFailure");
            assertThat(cluster.executorLogs())
                    .anyMatch(log -> log.contains("kernels: " + Kernels.vector().description()))
                    .allMatch(log -> log.lines()
                                    .filter(line -> line.contains("Opening ServedModel"))
                                    .count()
                            <= 1);
        }

        LinkModel alone = Ritz.train(
                Networks.read(folder.resolve("links.csv")),
                LlwlcPlus.defaults().with(Setting.EPOCHS, 1).with(LlwlcPlus.LARGE_FROM, 100));
        alone.save(folder.resolve("alone.ritz"));
        assertThat(folder.resolve("fitted.ritz")).hasSameBinaryContentAs(folder.resolve("alone.ritz"));
        assertThat(suggestionsIn(folder.resolve("next")))
                .containsExactlyInAnyOrderElementsOf(alone.suggest(Query.forAll()));
    }

    private static List<Suggestion> suggestionsIn(Path table) throws IOException {
        List<Suggestion> rows = new ArrayList<>();
        try (ParquetReader<Group> reader = ParquetReader.builder(
                        new GroupReadSupport(), new org.apache.hadoop.fs.Path(table.toUri()))
                .build()) {
            for (Group row = reader.read(); row != null; row = reader.read()) {
                rows.add(new Suggestion(
                        row.getString("source", 0),
                        row.getString("target", 0),
                        row.getInteger("rank", 0),
                        row.getDouble("confidence", 0),
                        row.getString("why", 0),
                        ""));
            }
        }
        return rows;
    }

    /** Ends the executor that is the first to finish a task of a stage, which by then has begun its next. */
    private static void killOneMidway(StandaloneCluster cluster, Process job, String start) throws Exception {
        String stage = cluster.await(job, "driver", start).group(1);
        cluster.killExecutor(
                cluster.await(job, "driver", "Finished task \\S+ in stage " + stage + "\\.0 .*\\(executor (\\d+)\\)")
                        .group(1));
    }
}
