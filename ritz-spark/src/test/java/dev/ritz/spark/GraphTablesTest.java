package dev.ritz.spark;

import static dev.ritz.spark.LocalSpark.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.features.Attributes;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.sampling.Tables;
import dev.ritz.spark.files.FileBytes;
import dev.ritz.store.TransferFile;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphTablesTest {
    private static Network gather(Dataset<Row> edges, RitzEstimator params) {
        return new GraphTables(edges, params).gather(size -> {});
    }

    /** Each link by name, with its values. */
    static List<String> links(Network network) {
        Graph graph = network.graph();
        LinkValues values = graph.values();
        return IntStream.range(0, graph.linkCount())
                .mapToObj(link -> network.names().name(graph.links().source(link)) + ">"
                        + network.names().name(graph.links().target(link))
                        + (values.weighted() ? " " + values.weight(link) : "")
                        + (values.timed() ? " " + values.firstTime(link) + " " + values.lastTime(link) : ""))
                .toList();
    }

    private static Network pastOf(Network network) {
        return network.withGraph(network.graph().before(500));
    }

    private static float[] featuresOf(Network network, Side side, String name) {
        int node = network.names().find(side, name);
        return network.features().select(new int[] {node}).toDense().values();
    }

    @ParameterizedTest
    @ValueSource(strings = {"undirected", "directed", "bipartite"})
    void repeatsAreMergedAsOnOneMachine(String kind) {
        NetworkBuilder expected = switch (kind) {
            case "directed" -> NetworkBuilder.directed();
            case "bipartite" -> NetworkBuilder.twoSided();
            default -> NetworkBuilder.undirected();
        };
        SplittableRandom random = new SplittableRandom(1);
        List<Object> cells = new ArrayList<>();
        for (int row = 0; row < 500; row++) {
            String source = "n" + random.nextInt(25);
            String target = "n" + random.nextInt(25);
            double weight = 0.1 * random.nextInt(-1, 4);
            long time = random.nextInt(1_000);
            expected.addLink(source, target, weight, (double) time);
            cells.addAll(List.of(source, target, weight, time));
        }

        Network network = gather(
                table("`a.b` string, target string, w double, t long", cells.toArray()),
                new RitzEstimator()
                        .setSourceCol("a.b")
                        .setWeightCol("w")
                        .setTimeCol("t")
                        .setMinWeight(0.05)
                        .setDirected(kind.equals("directed"))
                        .setBipartite(kind.equals("bipartite")));

        Network alone = expected.minWeight(0.05).build();
        assertThat(links(network)).isEqualTo(links(alone));
        Network inATask = FileBytes.of(network, Tables.NONE).asFile(TransferFile::network);
        assertThat(links(pastOf(inATask))).isEqualTo(links(pastOf(alone))).isNotEqualTo(links(alone));
    }

    @Test
    void namesSurviveAndAMirroredLinkIsNotARepeat() {
        Network network = gather(
                table(
                        "source string, target string",
                        "007",
                        "7",
                        "7",
                        "007",
                        "e\u0301",
                        "7",
                        "\u00e9",
                        "\u00e9",
                        "loop",
                        "loop"),
                new RitzEstimator());

        assertThat(network.names().on(Side.SOURCE)).containsExactlyInAnyOrder("007", "7", "\u00e9", "loop");
        assertThat(network.graph().linkCount()).isEqualTo(2);
        assertThat(network.graph().values().weighted()).isFalse();
    }

    @Test
    void momentsAreSecondsSince1970WhateverTheSessionsZone() {
        Dataset<Row> moments = table(
                "day date, zoned timestamp, plain timestamp_ntz",
                LocalDate.of(1970, 1, 2),
                Timestamp.from(Instant.ofEpochMilli(86_400_500)),
                LocalDateTime.of(1970, 1, 2, 0, 1));

        Row seconds = moments.select(Arrays.stream(moments.columns())
                        .map(name -> Columns.times(moments.schema(), name, "timeCol"))
                        .toArray(Column[]::new))
                .first();

        assertThat(seconds).isEqualTo(RowFactory.create(86_400.0, 86_400.5, 86_460.0));
    }

    @Test
    void aNodeTableGivesLabelsFeaturesAndNodesWithoutLinks() {
        table(
                        "id int, name string, age double, tags array<string>",
                        1,
                        "Ann",
                        30.0,
                        new String[] {"x", "y"},
                        1,
                        "Ann",
                        30.0,
                        new String[] {"x", "y"},
                        2,
                        "Bob",
                        Double.NaN,
                        new String[] {"y", "z"},
                        9,
                        null,
                        50.0,
                        new String[] {"x", "z"})
                .createOrReplaceTempView("people");
        Attributes cells =
                new Attributes(3, Map.of("age", List.of("30", "", "50"), "tags", List.of("x|y", "y|z", "x|z")));
        TableEncoding encoding = TableEncoding.fit(cells);

        Network network = gather(
                table("source long, target long", 1L, 2L, 2L, 3L),
                new RitzEstimator().setNodeTable("people").setNodeLabelCol("name"));

        assertThat(network.encoding().sources()).isEqualTo(encoding);
        assertThat(encoding.width()).isEqualTo(4);
        assertThat(featuresOf(network, Side.SOURCE, "9"))
                .isEqualTo(encoding.encode(cells)
                        .select(new int[] {2})
                        .matrix()
                        .toDense()
                        .values());
        assertThat(featuresOf(network, Side.SOURCE, "3")).containsOnly(0);
        assertThat(network.labels().get(network.names().find(Side.SOURCE, "2"))).isEqualTo("Bob");
    }

    @Test
    void vectorsKeepTheirUsedColumnsEachSideItsOwn() {
        LocalSpark.SPARK
                .createDataFrame(
                        List.of(RowFactory.create(
                                "a", Vectors.sparse(1 << 24, new int[] {1, 9_000_000}, new double[] {5, 6}))),
                        new StructType().add("id", "string").add("features", SQLDataTypes.VectorType()))
                .createOrReplaceTempView("users");
        table("id string, embedding array<float>", "a", new Float[] {1f, 2f}, "b", null)
                .createOrReplaceTempView("items");

        Network network = gather(
                table("source string, target string", "a", "a"),
                new RitzEstimator().setBipartite(true).setNodeTable("users").setTargetNodeTable("items"));

        assertThat(featuresOf(network, Side.SOURCE, "a")).containsExactly(5, 6, 0, 0);
        assertThat(featuresOf(network, Side.TARGET, "a")).containsExactly(0, 0, 1, 2);
        assertThat(featuresOf(network, Side.TARGET, "b")).containsOnly(0);
    }

    @Test
    void aNodeWithTwoDescriptionsIsRefused() {
        table("id string, age int", "a", 1, "a", 2).createOrReplaceTempView("twice");

        assertThatThrownBy(() -> gather(
                        table("source string, target string", "a", "b"), new RitzEstimator().setNodeTable("twice")))
                .hasMessage("The node 'a' is described differently in several rows of twice.");
    }

    @Test
    void invalidRowsAreCountedOrLeftOutAndNothingStaysCached() {
        Dataset<Row> edges = table(
                "source string, target string, w double",
                "a",
                "b",
                1.0,
                null,
                "b",
                1.0,
                " ",
                "b",
                1.0,
                "a",
                "c",
                Double.NaN,
                "a",
                "d",
                null);
        RitzEstimator params = new RitzEstimator().setWeightCol("w").setDirected(true);

        assertThatThrownBy(() -> gather(edges, params)).hasMessageStartingWith("In 2 rows, the id in 'source' is null");
        assertThat(links(gather(edges, params.setHandleInvalid("skip")))).containsExactly("a>b 1.0");
        assertThat(LocalSpark.SPARK.sparkContext().getPersistentRDDs().size()).isZero();
    }

    @Test
    void typedLinksAreTrainedScoredAndRecommended() {
        List<Object> cells = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            cells.addAll(List.of("d" + i, "binds", "g" + i % 4, "g" + i % 4, "causes", "i" + i % 4));
            cells.addAll(i < 11 ? List.of("d" + i, "treats", "i" + i % 4) : List.of());
        }
        String schema = "head string, relation string, tail string";
        RitzModel model = new RitzEstimator()
                .setModelName("rules")
                .fit(table(schema, cells.toArray()))
                .setLinkType("treats");

        Row best = model.recommendForTargets(table("tail string", "i3"), 1)
                .first()
                .<Row>getList(1)
                .get(0);
        assertThat(List.of(best.<String>getAs("head"), best.<String>getAs("type")))
                .containsExactly("d11", "treats");
        List<Row> scored = model.transform(
                        table(schema, "d11", "treats", "i3", "d11", "binds", "i3", "d0", "treats", "i0"))
                .orderBy("head", "relation")
                .collectAsList();
        assertThat(scored).extracting(row -> row.<Boolean>getAs("known")).containsExactly(true, false, false);
        assertThat(scored.get(2).<Double>getAs("prediction"))
                .isGreaterThan(scored.get(1).<Double>getAs("prediction"));
    }
}
