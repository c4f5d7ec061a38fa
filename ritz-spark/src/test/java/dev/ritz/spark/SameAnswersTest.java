package dev.ritz.spark;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.LinkModel;
import dev.ritz.NodePair;
import dev.ritz.Query;
import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.io.Networks;
import dev.ritz.model.Setting;
import dev.ritz.model.Trainer;
import dev.ritz.model.plus.LlwlcPlus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Spark against the library that the command line runs. */
class SameAnswersTest {
    private static final SampleGraph GRAPH = SampleGraph.of(60, 240);

    @TempDir
    static Path folder;

    private static LinkModel alone;
    private static Path file;

    @BeforeAll
    static void trainWithoutSpark() throws IOException {
        alone = Ritz.train(
                Networks.read(GRAPH.writeCsv(folder.resolve("links.csv"))),
                LlwlcPlus.defaults().with(Setting.EPOCHS, 1).withSeed(3));
        file = folder.resolve("alone.ritz");
        alone.save(file);
        SparkSession.setActiveSession(LocalSpark.SPARK);
    }

    @Test
    void examplesGatheredInTasksGiveTheSameModelFile() throws Exception {
        RitzEstimator estimator = new RitzEstimator().setSeed(3).setSettings("epochs=1");
        Path fitted = folder.resolve("fitted.ritz");

        estimator.fit(GRAPH.table()).saveFile(fitted.toString());

        assertThat(fitted).hasSameBinaryContentAs(file);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 64})
    void answersDoNotDependOnThePartitions(int partitions) throws IOException {
        RitzModel model = RitzModel.loadFile(file.toString()).setNumPartitions(partitions);

        Dataset<Row> lists = model.recommendForAllNodes(5);

        assertThat(lists.javaRDD().getNumPartitions()).isEqualTo(partitions);
        assertThat(SampleGraph.flattened(lists))
                .containsExactlyInAnyOrderElementsOf(
                        alone.suggest(Query.forAll().top(5)));
        assertScoresAs(alone, model);
    }

    @Test
    void listedNodesAreAnsweredOnceInTheirOwnType() throws IOException {
        Dataset<Row> lists = RitzModel.loadFile(file.toString())
                .setMinConfidence(alone.suggest("12", 4).get(1).confidence())
                .recommendForNodes(LocalSpark.table("source int", 12, 12, 12), 4);

        assertThat(lists.collectAsList()).extracting(row -> row.get(0)).containsExactly(12);
        assertThat(SampleGraph.flattened(lists)).isEqualTo(alone.suggest("12", 2));
    }

    static List<String> otherModels() {
        // The others need types or times.
        return Catalog.names().stream()
                .filter(name ->
                        !List.of(Catalog.DEFAULT, "rules", "complex", "recency").contains(name))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("otherModels")
    void everyModelIsServed(String name) throws IOException {
        Trainer trainer = Catalog.named(name);
        Trainer brief = trainer.settings().understands("epochs") ? trainer.with(Setting.EPOCHS, 1) : trainer;
        LinkModel small = Ritz.train(SampleGraph.of(18, 110).network(NetworkBuilder.undirected()), brief);
        Path saved = folder.resolve(name + ".ritz");
        small.save(saved);

        RitzModel model = RitzModel.loadFile(saved.toString()).setNumPartitions(2);

        assertThat(model.name()).isEqualTo(name);
        assertThat(SampleGraph.flattened(model.recommendForAllNodes(2)))
                .containsExactlyInAnyOrderElementsOf(
                        small.suggest(Query.forAll().top(2)));
        assertScoresAs(small, model);
    }

    @Test
    void eachOfTwoSidesGetsItsOwnListsAndIds() {
        Trainer trainer = Catalog.named("gcn").with(Setting.EPOCHS, 2);
        LinkModel sided = Ritz.train(GRAPH.network(NetworkBuilder.twoSided()), trainer);

        RitzModel model = new RitzEstimator()
                .setModelName("gcn")
                .setSettings("epochs=2")
                .setBipartite(true)
                .fit(GRAPH.table().withColumn("source", col("source").cast("long")));

        Dataset<Row> ofSources = model.recommendForAllNodes(3);
        Dataset<Row> ofTargets = model.recommendForAllTargets(3);
        assertThat(ofSources.schema().simpleString())
                .startsWith("struct<source:bigint,recommendations:array<struct<target:string,");
        assertThat(ofTargets.schema().simpleString())
                .startsWith("struct<target:string,recommendations:array<struct<source:bigint,");
        assertThat(SampleGraph.flattened(ofSources))
                .containsExactlyInAnyOrderElementsOf(
                        sided.suggest(Query.forAll().top(3)));
        assertThat(SampleGraph.flattened(ofTargets))
                .containsExactlyInAnyOrderElementsOf(
                        sided.suggest(Query.forAll().on(Side.TARGET).top(3)));
        assertThat(SampleGraph.flattened(model.recommendForTargets(LocalSpark.table("target string", "2"), 3)))
                .isEqualTo(sided.suggest(Query.forNode("2").on(Side.TARGET).top(3)));
    }

    private static void assertScoresAs(LinkModel expected, RitzModel model) {
        NodeNames names = expected.network().names();
        List<NodePair> pairs = IntStream.range(1, names.nodes().count())
                .mapToObj(node -> new NodePair(names.name(node), names.name(node / 3)))
                .toList();

        List<Row> scored = model.transform(new SampleGraph(pairs).table()).collectAsList();

        assertThat(scored)
                .containsExactlyInAnyOrderElementsOf(pairs.stream()
                        .map(pair -> RowFactory.create(
                                pair.source(),
                                pair.target(),
                                expected.score(pair.source(), pair.target()),
                                expected.network()
                                        .graph()
                                        .hasLink(
                                                names.find(Side.SOURCE, pair.source()),
                                                names.find(Side.SOURCE, pair.target()))))
                        .toList());
    }
}
