package dev.ritz.spark.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.LinkModel;
import dev.ritz.Query;
import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.spark.LocalSpark;
import dev.ritz.spark.SampleGraph;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    private static final SampleGraph GRAPH = SampleGraph.of(30, 90);

    @TempDir
    Path folder;

    private final StringWriter errors = new StringWriter();

    /** Runs the job in the tests' session, with {@code ~} for the folder. */
    private int run(String call) {
        SparkSession.setActiveSession(LocalSpark.SPARK.newSession());
        try {
            return Main.commandLine()
                    .setErr(new PrintWriter(errors))
                    .execute(Arrays.stream(call.split(" "))
                            .map(word -> word.replace("~", folder.toString()))
                            .toArray(String[]::new));
        } finally {
            SparkSession.setActiveSession(LocalSpark.SPARK);
        }
    }

    private Dataset<Row> written(String name) {
        return LocalSpark.SPARK.read().parquet(folder.resolve(name).toString());
    }

    @Test
    void goesFromParquetToSuggestionsAndFromASavedModelToScores() throws IOException {
        GRAPH.table().write().parquet(folder + "/links");
        Files.writeString(folder.resolve("pairs.csv"), "source,target\n0,1\n");
        LinkModel alone = Ritz.train(GRAPH.network(NetworkBuilder.undirected()), Catalog.named("aa"));

        assertThat(run("suggest ~/links --model aa --top 3 --save-model ~/m.ritz --out ~/next"))
                .as("%s", errors)
                .isZero();
        assertThat(run("score ~/m.ritz ~/pairs.csv --out ~/scores"))
                .as("%s", errors)
                .isZero();

        assertThat(SampleGraph.suggestions(written("next")))
                .containsExactlyInAnyOrderElementsOf(
                        alone.suggest(Query.forAll().top(3)));
        assertThat(written("scores").first().<Double>getAs("score")).isEqualTo(alone.score("0", "1"));
    }

    @Test
    void readsCsvAsTheCommandLineDoes() throws IOException {
        Files.writeString(folder.resolve("links.csv"), """
                source,target,weight,date
                007,7,2.5,1970-01-02
                "a, ""b\""", NA ,1,1970-01-03T00:00:01Z
                """);

        assertThat(run("train ~/links.csv --out ~/m.ritz")).as("%s", errors).isZero();

        Network network = Ritz.load(folder.resolve("m.ritz")).network();
        assertThat(network.names().on(Side.SOURCE)).containsExactlyInAnyOrder("007", "7", "a, \"b\"", "NA");
        assertThat(network.graph().values().weights().toArray()).containsExactlyInAnyOrder(2.5f, 1f);
        assertThat(network.graph().values().firstTimes().toArray()).containsExactlyInAnyOrder(86_400, 172_801);
    }

    @Test
    void aMissingNumberLeavesANodeColumnNumeric() throws IOException {
        GRAPH.writeCsv(folder.resolve("links.csv"));
        Files.writeString(folder.resolve("nodes.tsv"), "id\tage\n1\t20\n2\tNA\n3\t40\n");

        assertThat(run("train ~/links.csv --nodes ~/nodes.tsv --model gcn --set epochs=1 --out ~/m.ritz"))
                .as("%s", errors)
                .isZero();

        Network network = Ritz.load(folder.resolve("m.ritz")).network();
        assertThat(network.encoding().sources().columns().get(0).centre()).isEqualTo(30);
    }

    @Test
    void badInputGetsASentenceAndWritesNothing() throws IOException {
        Files.writeString(folder.resolve("ragged.csv"), "source,target\na,b\na,b,c\n");
        Files.writeString(folder.resolve("notes"), "source,target\na,b\n");
        Files.writeString(folder.resolve("other.csv"), "source,target,label\na,b,1\na,c,0\n");

        assertThat(List.of(
                        run("train ~/ragged.csv --out ~/m.ritz"),
                        run("train ~/notes --out ~/m.ritz"),
                        run("train ~/other.csv --out ~/m.ritz"),
                        run("train ~/other.csv --out ~/ragged.csv"),
                        run("suggest ~/absent.ritz --out ~/next"),
                        run("suggest ~/absent.ritz --directed --out ~/next")))
                .containsOnly(2);

        assertThat(errors.toString())
                .contains(
                        "ragged.csv has a row with more or fewer cells",
                        "notes is not Parquet",
                        "give `--weight-column label` if the rows with 0",
                        "exists already",
                        "no such file",
                        "--directed says how")
                .doesNotContain("\tat ");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("ragged.csv", "notes", "other.csv");
    }
}
