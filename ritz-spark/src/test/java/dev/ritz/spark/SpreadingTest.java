package dev.ritz.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.io.Networks;
import dev.ritz.model.Setting;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Tables;
import dev.ritz.spark.files.FileBytes;
import dev.ritz.spark.files.RemoteFiles;
import dev.ritz.store.TransferFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpreadingTest {
    private static final AtomicInteger OPENINGS = new AtomicInteger();

    @Test
    void allTasksOfAnExecutorShareOneGraph() {
        Network network = SampleGraph.of(50, 200).network(NetworkBuilder.undirected());
        SparkContext spark = LocalSpark.SPARK.sparkContext();
        BroadcastFile<Network> broadcast =
                new BroadcastFile<>(spark, FileBytes.of(network, Tables.NONE), Network.class, file -> {
                    OPENINGS.incrementAndGet();
                    return TransferFile.network(file);
                });

        JavaRDD<Integer> links = JavaSparkContext.fromSparkContext(spark)
                .parallelize(new ArrayList<>(Collections.nCopies(16, 0)), 16)
                .map(task -> broadcast.contents().graph().linkCount());

        assertThat(links.union(links).collect())
                .hasSize(32)
                .containsOnly(network.graph().linkCount());
        assertThat(OPENINGS).hasValue(1);
    }

    @Test
    void aFileOfManyPiecesComesBackWhole(@TempDir Path folder) throws IOException {
        byte[] bytes = new byte[20_000_000];
        new SplittableRandom(1).nextBytes(bytes);
        Path file = Files.write(folder.resolve("large"), bytes);

        FileBytes serialised = JavaSerialized.of(RemoteFiles.read(LocalSpark.SPARK, file.toString()))
                .open(FileBytes.class);
        assertThat(new BroadcastFile<>(LocalSpark.SPARK.sparkContext(), serialised, byte[].class, Files::readAllBytes)
                        .contents())
                .isEqualTo(bytes);
    }

    @Test
    void aLargeGraphIsPreparedInTasksToTheSameBytes(@TempDir Path folder) throws Exception {
        SampleGraph graph = SampleGraph.of(100, 600);
        graph.writeCsv(folder.resolve("links.csv"));
        Network network = Networks.read(folder.resolve("links.csv"));
        LlwlcPlus alone =
                (LlwlcPlus) LlwlcPlus.defaults().with(LlwlcPlus.LARGE_FROM, 100).with(Setting.EPOCHS, 1);
        LlwlcPlus spread = new LlwlcPlus(
                alone.settings(),
                alone.extractors(),
                new DistributedPreparer(LocalSpark.SPARK.sparkContext(), network));
        Ritz.train(network, alone).save(folder.resolve("alone.ritz"));

        assertThat(LocalSpark.jobsOf(() -> Ritz.train(network, spread).save(folder.resolve("spread.ritz"))))
                .as("one job for each of two views")
                .isEqualTo(2);
        assertThat(folder.resolve("spread.ritz")).hasSameBinaryContentAs(folder.resolve("alone.ritz"));
    }

    @Test
    void aGraphThatWillNotFitIsRefusedWithTheMemoryThatWouldDo() {
        Footprint graph = new Footprint(
                Catalog.DEFAULT, new GraphSize(10_000_000, 200_000_000, false, false, false, 0, 0), 1_700_000_000);
        long live = 400L << 20;
        long needed = graph.heapFor(live);

        assertThat(needed >> 20).isEqualTo(300 + 600 + 900);
        assertThatThrownBy(() -> new ClusterResources(1L << 30, 1, 8, false).requireExecutorsHold(graph, live))
                .hasMessageContainingAll(
                        String.format(
                                Locale.ROOT, "needs about %,d MB on each executor, which has 1,024 MB", needed >> 20),
                        "spark.executor.memory");
        assertThatCode(() -> new ClusterResources(needed, 1, 8, false).requireExecutorsHold(graph, live))
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> Footprint.requireCountable(100, 1_100_000_000)).hasMessageContaining("at most");
    }
}
