package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class EvaluateCommandTest {
    private static final String NEEDS_DATA = "RITZ_DATA names no folder of benchmark graphs";

    @TempDir
    Path folder;

    private Path graph;
    private Path split;

    /** A timed ring with chords, whose names need quotes, and a link apart from it. */
    @BeforeEach
    void writeGraph() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        List<String> lines = new ArrayList<>(List.of("source,target,time", "007,7,5"));
        for (int row = 0; row < 400; row++) {
            int u = random.nextInt(60);
            lines.add("\"é, " + u + "\",\"é, " + (u + 1 + random.nextInt(8)) % 60 + "\"," + row / 3);
        }
        graph = Files.write(folder.resolve("graph.csv"), lines);
        split = folder.resolve("split");
    }

    private static Run run(Object... words) {
        List<Object> args = new ArrayList<>();
        for (Object word : words) {
            args.addAll(word instanceof String text ? List.of(text.split(" ")) : List.of(word));
        }
        return Run.of(args.toArray());
    }

    private static JsonNode results(Object... words) {
        List<Object> args = new ArrayList<>(List.of("evaluate --format json"));
        args.addAll(List.of(words));
        return run(args.toArray()).ok().json().get("results");
    }

    private static double mean(JsonNode results, int row, String metric) {
        return results.get(row).get("metrics").get(metric).get("mean").asDouble();
    }

    @ParameterizedTest
    @CsvSource({
        "ncn,--quiet",
        "buddy,--quiet",
        "seal,--directed",
        "time,--quiet",
        "ranking,--quiet",
        "buddy,--bipartite",
        "ranking,--bipartite"
    })
    void aWrittenSplitGivesTheFiguresOfItsProtocol(String protocol, String reading) {
        run("split", graph, reading, "--seed 4 --protocol", protocol, "--out", split)
                .ok();
        String models = "--model ra,katz --seeds 1 --seed 4";
        JsonNode drawn = results(graph, reading, models, "--protocol", protocol);
        JsonNode read = results(graph, reading, models, "--split", split);
        for (String part : List.of("/0/metrics", "/0/validation", "/1/metrics")) {
            assertThat(read.at(part)).isEqualTo(drawn.at(part));
        }
        assertThat(drawn.at("/0/metrics")).isNotEmpty();
    }

    /** On a lattice all links are 1 long, so the near non-links are the diagonals of its squares. */
    @Test
    void nearAsksAboutPairsThatLieCloseTogether() throws IOException {
        List<String> links = new ArrayList<>();
        List<String> nodes = new ArrayList<>(List.of("node,along,across"));
        for (int node = 0; node < 100; node++) {
            nodes.add("n" + node + "," + (500_000 + node / 10) + "," + node % 10);
            if (node % 10 < 9) {
                links.add("n" + node + ",n" + (node + 1));
            }
            if (node < 90) {
                links.add("n" + node + ",n" + (node + 10));
            }
        }
        Path lattice = new Workspace(folder).pairs("lattice.csv", links);
        Path places = Files.write(folder.resolve("places.csv"), nodes);
        assertThat(run("split", lattice, "--nodes", places, "--protocol near --out", split)
                        .refusal())
                .contains("--column-as");

        run(
                        "split",
                        lattice,
                        "--nodes",
                        places,
                        "--protocol near --column-as along=x --column-as across=y --out",
                        split)
                .ok();

        assertThat(Files.readAllLines(split.resolve("train.csv"))).hasSize(1 + 144);
        assertThat(split.resolve("split.json")).content().contains("\"validationVisible\": false");
        for (String table : List.of("valid-negative.csv", "test-negative.csv")) {
            assertThat(Files.readAllLines(split.resolve(table)).stream()
                            .skip(1)
                            .map(row -> row.replace("n", "").split(",", -1)))
                    .hasSize(18)
                    .allSatisfy(ends -> assertThat(Math.abs(Integer.parseInt(ends[0]) - Integer.parseInt(ends[1])))
                            .isIn(9, 11));
        }
        JsonNode drawn = results(
                lattice,
                "--nodes",
                places,
                "--model cn --seeds 1 --protocol near --column-as along=x --column-as across=y");
        assertThat(drawn.at("/0/metrics"))
                .isEqualTo(
                        results(lattice, "--model cn --seeds 1 --split", split).at("/0/metrics"));
        assertThat(mean(drawn, 0, "auc")).isLessThan(25);
    }

    @Test
    void anotherProgramStandsInTheSameTable() throws IOException {
        run("split", graph, "--protocol buddy --out", split).ok();
        assertThat(split.resolve("split.json")).content().contains("\"buddy\"", "\"validationVisible\": true");
        List<String> lines = new ArrayList<>(List.of("source,target,score"));
        Files.readAllLines(split.resolve("test-negative.csv")).stream()
                .skip(1)
                .forEach(row -> lines.add(row + ",-1e-3"));
        Files.readAllLines(split.resolve("test.csv")).stream().skip(1).forEach(row -> lines.add(row + ",2"));
        Path scores = Files.write(folder.resolve("scores.csv"), lines);

        JsonNode results = results(graph, "--model cn --split", split, "--scores", "oracle=" + scores);
        assertThat(mean(results, 1, "auc")).isEqualTo(100);
        assertThat(results.at("/0/gap/mean").asDouble()).isCloseTo(mean(results, 0, "auc") - 100, within(1e-3));

        Files.write(scores, lines.subList(0, lines.size() - 1));
        assertThat(run("evaluate", graph, "--model none --split", split, "--scores", "oracle=" + scores)
                        .refusal())
                .contains("scores.csv has no score for");
    }

    @Test
    void aModelThatObjectsHasARowThatSaysWhy() {
        Run both = run("evaluate", graph, "--bipartite --model simrank,ra").ok();
        assertThat(both.column("objection").get(0)).contains("two sides");
        assertThat(both.column("auc").get(1)).isNotEmpty();
        assertThat(run("evaluate", graph, "--bipartite --model simrank").refusal())
                .contains("two sides");
        assertThat(run("evaluate", graph, "--model cn,ra --format table").ok().out())
                .startsWith("Protocol ncn, seeds 0 to 2")
                .contains(" ± ", "auc gap");
    }

    @ParameterizedTest
    @CsvSource({
        "--protocol fixed,--split", "--protocol kfold,ranking", "--seeds 0,--seeds", "--top 0,--top",
        "--metric f1,auc", "--scores a=b.csv,--split", "--latest,ranking", "--heart x,--split",
        "--split nowhere,nowhere", "--sources 5,--protocol ranking", "--protocol near,--nodes"
    })
    void aWrongCallNamesTheRemedy(String options, String remedy) {
        assertThat(run("evaluate", graph, "--model cn", options).refusal()).contains(remedy);
    }

    @Test
    void aDamagedSplitIsRefusedWithItsPlace() throws IOException {
        run("split", graph, "--out", split).ok();
        Object[] call = {"evaluate", graph, "--model cn --split", split};
        Files.copy(split.resolve("train.csv"), split.resolve("test.csv"), StandardCopyOption.REPLACE_EXISTING);
        assertThat(run(call).refusal()).contains("is also a training link");
        Files.writeString(split.resolve("test.csv"), "source,target\n007,7\n7,07\n");
        assertThat(run(call).refusal()).contains("test.csv, line 3", "'07'", "--nodes");
        Files.writeString(split.resolve("split.json"), "{\"validationVisible\": \"no\"}");
        assertThat(run(call).refusal()).contains("split.json", "true or false");
        Files.writeString(split.resolve("split.json"), "{");
        assertThat(run(call).refusal()).contains("split.json", "not valid JSON");
    }

    @Test
    void splitReplacesOnlyItsOwnFiles() throws IOException {
        run("split", graph, "--out", split).ok();
        run("split", graph, "--protocol seal --out", split).ok();
        assertThat(split.resolve("valid.csv")).hasContent("source,target");
        assertThat(split.toFile().list()).hasSize(6);
        assertThat(run("split", split.resolve("train.csv"), "--out", split).refusal())
                .contains("overwrite an input");
        Files.delete(split.resolve("split.json"));
        assertThat(run("split", graph, "--out", split).refusal()).contains("left alone");
    }

    @Test
    void aFileOfLaterLinksIsRankedFor() throws IOException {
        Path path = Files.writeString(folder.resolve("path.csv"), "source,target\na,b\nb,c\nc,d\n");
        Path later = Files.writeString(folder.resolve("later.csv"), "source,target\nc,a\na,new\na,a\n");
        assertThat(mean(results(path, "--model cn --top 1 --split", later), 0, "recall@1"))
                .isEqualTo(100);
    }

    /** Only the validation link 2-3 gives the test link 1-3 a shared neighbour; 0-1 and 0-2 are asked about again. */
    @Test
    void collabRepeatsLinksAcrossYearsAndShowsItsValidationYear() throws IOException {
        int[] nonLinks =
                IntStream.range(0, 120).map(at -> at % 2 == 0 ? 4 : 4 + at / 2).toArray();
        Path collab = OgbFolders.write(
                folder.resolve("ogbl_collab"),
                70,
                "time",
                Map.of("edge", new int[] {0, 1, 1, 0, 1, 2, 0, 2}, "weight", new int[] {1, 2, 1, 1}, "year", new int[] {
                    2015, 2016, 2017, 2017
                }),
                Map.of(
                        "edge",
                        new int[] {2, 3, 0, 2},
                        "weight",
                        new int[] {1, 1},
                        "year",
                        new int[] {2018, 2018},
                        "edge_neg",
                        nonLinks),
                Map.of(
                        "edge",
                        new int[] {1, 3, 0, 1},
                        "weight",
                        new int[] {1, 1},
                        "year",
                        new int[] {2019, 2019},
                        "edge_neg",
                        nonLinks));
        JsonNode results = results(collab, "--model cn");
        assertThat(results.at("/0/gap/metric").asString()).isEqualTo("hits@50");
        assertThat(mean(results, 0, "hits@50")).isEqualTo(100);
        assertThat(results.at("/0/validation/hits@50/mean").asDouble()).isEqualTo(50);
        assertThat(mean(results(collab, "--model cn --no-validation-visible"), 0, "hits@50"))
                .isEqualTo(50);
    }

    @Test
    void vesselIsJudgedByAucAndHidesItsValidationLinks() throws IOException {
        Path vessel = OgbFolders.write(
                folder.resolve("ogbl_vessel"),
                6,
                "spatial",
                Map.of("edge", new int[] {0, 1, 1, 2}),
                Map.of("edge", new int[] {2, 3}, "edge_neg", new int[] {0, 5}),
                Map.of("edge", new int[] {0, 2, 1, 3}, "edge_neg", new int[] {4, 5}));
        JsonNode results = results(vessel, "--model cn");
        assertThat(results.at("/0/gap/metric").asString()).isEqualTo("auc");
        assertThat(mean(results, 0, "auc")).isEqualTo(75);
    }

    @ParameterizedTest
    @CsvSource({"ncn,33.7", "buddy,40.4", "seal,47.7"})
    @EnabledIfEnvironmentVariable(named = "RITZ_DATA", matches = ".+", disabledReason = NEEDS_DATA)
    void commonNeighboursOnCoraChecksEachProtocol(String protocol, double hits) {
        Path cora = Path.of(System.getenv("RITZ_DATA"), "cora", "edges.csv");
        assertThat(mean(results(cora, "--model cn --seeds 100 --protocol", protocol), 0, "hits@100"))
                .isCloseTo(hits, within(1.0));
    }
}
