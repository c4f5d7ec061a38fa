package dev.ritz.spark;

import static dev.ritz.spark.GraphTablesTest.links;
import static dev.ritz.spark.LocalSpark.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.graph.Network;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A table is read as the command line reads a file of it. Rows are separated by spaces here. */
class SameReadingTest {
    @TempDir
    Path folder;

    private Path file(String rows) throws IOException {
        return Files.writeString(folder.resolve("links.csv"), rows.replace(' ', '\n') + "\n");
    }

    private static Dataset<Row> load(Path file) {
        return LocalSpark.SPARK.read().option("header", true).csv(file.toString());
    }

    private static Network gather(Dataset<Row> edges, RitzEstimator params) {
        return ParamNames.refusingAsSpark(() -> new GraphTables(edges, params).gather(size -> {}));
    }

    private static String rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Source,Target a,b b,c                                                   | one side
            source,target,year a,b,2020 b,c,2021                                    | one side timed
            source,target,year a,b,2020 b,c,2020                                    | one side
            source,target,weight,time a,b,2,5 b,c,3,6 a,b,1,7                       | one side weighted timed
            date,timestamp,source,target 2020-01-01,1700000000,a,b 2020-01-02,1600000000,b,c | one side timed
            id,to,from 1,a,b 2,b,c 3,c,a                                            | one side
            user,item ann,hat bob,hat hat,ann                                       | two sides
            user,item,rating ann,hat,2 ann,hat,4 bob,hat,5                          | two sides weighted
            user,item,rating,date ann,hat,2,03/01/2020 ann,hat,4,25/12/2019 bob,hat,5,01/02/2020 | two sides weighted timed
            source,target,date,time a,b,2020-01-01,23:30 b,c,2020-01-02,01:00       | one side timed
            source,target,date a,b,25122023 b,c,01012024 c,d,13012024               | one side timed
            Source,Target,Type a,b,Directed b,c,Undirected c,a,Directed             | directed
            caller,shop 1,7 1,8 2,7 2,8                                             | two sides
            caller,shop 1,7 2,7 3,7 3,8                                             | one side
            """)
    void columnsSidesAndDirectionAreThoseOfTheFile(String rows, String kind) throws IOException {
        Path file = file(rows);
        Network expected = Networks.read(file);

        Network network = gather(load(file), new RitzEstimator());

        assertThat(kindOf(network)).isEqualTo(kind).isEqualTo(kindOf(expected));
        assertThat(links(network)).isEqualTo(links(expected));
        assertThat(network.readSettings()).isEqualTo(expected.readSettings());
    }

    private static String kindOf(Network network) {
        return (network.graph().twoSided() ? "two sides" : network.graph().directed() ? "directed" : "one side")
                + (network.graph().values().weighted() ? " weighted" : "")
                + (network.graph().values().timed() ? " timed" : "");
    }

    @Test
    void typedWeightsAndTimesAreUsedUnlessTheyAreSetToEmpty() {
        Dataset<Row> edges = table(
                "source string, target string, Weight double, time date, tags array<string>",
                "a",
                "b",
                2.5,
                LocalDate.of(1970, 1, 2),
                new String[] {"x"});

        assertThat(links(gather(edges, new RitzEstimator())))
                .singleElement()
                .asString()
                .endsWith(" 2.5 86400.0 86400.0");
        assertThat(kindOf(gather(edges, new RitzEstimator().setWeightCol("none").setTimeCol(""))))
                .isEqualTo("one side");
    }

    @Test
    void twoKindsThatAreNumberedAlikeAreAskedAbout() throws IOException {
        SplittableRandom random = new SplittableRandom(0);
        Path file = file("rater,rated_thing " + rows(400, row -> random.nextInt(1, 20) + "," + random.nextInt(1, 50)));

        assertThatThrownBy(() -> Networks.read(file)).hasMessageContaining("two kinds of thing");
        assertThatThrownBy(() -> gather(load(file), new RitzEstimator()))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("two kinds of thing", "'bipartite' false");
        assertThat(kindOf(gather(load(file), new RitzEstimator().setBipartite(false))))
                .startsWith("one side");
    }

    @Test
    void aWeightThatMayCountThousandsIsAskedAbout() throws IOException {
        Dataset<Row> edges = load(file("source,target,weight a,b,950 b,c,1.200"));

        assertThatThrownBy(() -> gather(edges, new RitzEstimator())).hasMessageContaining("a point between thousands");
        assertThatThrownBy(() -> gather(
                        table("source string, target string, weight string", "a", "b", "1.200", "b", "c", "0,5"),
                        new RitzEstimator().setHandleInvalid("skip")))
                .hasMessageContaining("decimal comma");
    }

    @Test
    void datesInAnUnclearOrderAreAskedAbout() throws IOException {
        Dataset<Row> edges = load(file("source,target,date a,b,01/02/2020 b,c,03/04/2020"));

        assertThatThrownBy(() -> gather(edges, new RitzEstimator()))
                .hasMessageContainingAll("the day or the month first", "to_timestamp with dd/MM/yyyy");
    }

    @Test
    void aPlaceholderIsEmptyAmongNumbersAndAValueAmongWords() throws IOException {
        Path links = file("source,target a,b b,c c,d d,e");
        Path nodes = Files.writeString(
                folder.resolve("nodes.csv"), "id,age,country\na,20,NA\nb,\\N,NA\nc,40,FR\nd,#N/A,FR\ne,NA,FR\n");
        load(nodes).createOrReplaceTempView("placeholders");

        Network network = gather(load(links), new RitzEstimator().setNodeTable("placeholders"));

        assertThat(network.encoding().sources().columns().get(0).centre()).isEqualTo(30);
        assertThat(network.encoding().sources().columns().get(1).terms()).containsExactly("fr", "na");
        assertThat(network.encoding())
                .isEqualTo(Networks.read(links, ReadOptions.defaults().withNodes(nodes))
                        .encoding());
    }

    @Test
    void longTypesAreKeptWhole() throws IOException {
        String stem = "x".repeat(200);
        Path file = file("source,type,target a," + stem + "1,b b," + stem + "2,c");

        Network network = gather(load(file), new RitzEstimator().setTypeCol("type"));

        assertThat(Objects.requireNonNull(network.triples()).types().names())
                .containsExactlyInAnyOrder(stem + "1", stem + "2");
    }

    @Test
    void rowsBeyondTheSampleCount() throws IOException {
        String apart = rows(51_000, row -> "s" + row % 7 + ",t" + row % 11 + ",1");

        assertThatThrownBy(() -> gather(load(file("source,target,label " + apart + " s1,t99,0")), new RitzEstimator()))
                .hasMessageContainingAll("only 0 and 1", "'weightCol' label");
        assertThat(kindOf(gather(load(file("source,target,label " + apart + " t1,s1,1")), new RitzEstimator())))
                .startsWith("one side");
    }

    @Test
    void pairsAreFoundByTheNamesOfTrainingOrByWellKnownOnes() {
        RitzModel model =
                new RitzEstimator().fit(table("User string, Item string", "ann", "hat", "bob", "hat", "bob", "cap"));

        assertThat(model.recommendForAllNodes(1).columns()).startsWith("User");
        for (Dataset<Row> pairs : List.of(
                table("item string, user string", "hat", "ann"), table("Source string, Target string", "ann", "hat"))) {
            assertThat(model.transform(pairs).first().<Boolean>getAs("known")).isTrue();
        }
    }
}
