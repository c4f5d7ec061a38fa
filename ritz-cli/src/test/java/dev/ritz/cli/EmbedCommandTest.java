package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.io.array.Npy;
import dev.ritz.io.array.NumericArray;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class EmbedCommandTest {
    private static final List<String> LINKS = List.of("hub,007", "hub,7", "hub,é", "é,x", "x,y", "y,é", "y,z");

    @TempDir
    private Path folder;

    private Path edges(String name, List<String> links) throws IOException {
        return Files.writeString(folder.resolve(name), "source,target\n" + String.join("\n", links) + "\n");
    }

    /** A path of three nodes, a triangle, and a ring of five. */
    private Path collection() throws IOException {
        return Files.writeString(folder.resolve("graphs.g6"), "Bg\nBw\nDhc\n");
    }

    private static long wrongPairs(JsonNode graph) {
        Collection<String> names = graph.get("vectors").propertyNames();
        return names.stream()
                .mapToLong(u -> names.stream()
                        .filter(v -> u.compareTo(v) < 0)
                        .filter(v -> links(graph, u, v) != (LINKS.contains(u + "," + v) || LINKS.contains(v + "," + u)))
                        .count())
                .sum();
    }

    private static boolean links(JsonNode graph, String u, String v) {
        JsonNode vectors = graph.get("vectors");
        return IntStream.range(0, graph.get("dimension").asInt())
                        .mapToObj(k -> graph.get("diagonal")
                                .get(k)
                                .decimalValue()
                                .multiply(vectors.get(u).get(k).decimalValue())
                                .multiply(vectors.get(v).get(k).decimalValue()))
                        .reduce(BigDecimal.ZERO, BigDecimal::add)
                        .signum()
                > 0;
    }

    @Test
    void theWrittenNumbersReproduceTheGraphByName() throws IOException {
        JsonNode graph = Run.of("embed", edges("g.csv", LINKS), "--format", "json")
                .ok()
                .json()
                .get(0);
        assertThat(graph.get("vectors").propertyNames()).containsExactly("7", "x", "y", "z", "é", "007", "hub");
        assertThat(graph.get("wrongPairs").asLong())
                .isEqualTo(wrongPairs(graph))
                .isZero();
        assertThat(graph.get("realRankAtLeast").asInt()).isEqualTo(3);
        assertThat(graph.get("witness").toString())
                .isEqualTo("{\"kind\":\"star\",\"centre\":\"hub\",\"nodes\":[\"7\",\"é\",\"007\"]}");
    }

    @Test
    void everyModelIsWrittenInItsRealForm() throws IOException {
        JsonNode graph = Run.of(
                        "embed",
                        edges("g.csv", LINKS),
                        "--model",
                        "mgae",
                        "--encoders",
                        3,
                        "--dim",
                        2,
                        "--format",
                        "json")
                .ok()
                .json()
                .get(0);
        assertThat(graph.get("latentDimension").asInt()).isEqualTo(2);
        assertThat(graph.get("dimension").asInt()).isEqualTo(12);
        assertThat(wrongPairs(graph)).isZero();
    }

    @Test
    void aFailureIsWrittenAndNoted() throws IOException {
        Run run = Run.of("embed", edges("g.csv", LINKS), "--model", "gae", "--dim", 2, "--format", "json")
                .ok();
        JsonNode graph = run.json().get(0);
        assertThat(graph.get("wrongPairs").asLong())
                .isEqualTo(wrongPairs(graph))
                .isPositive();
        assertThat(run.err()).contains("No faithful embedding was found", "Raise --dim");
    }

    @Test
    void theOrderOfRowsChangesNoByte() throws IOException {
        String first = Run.of("embed", edges("g.csv", LINKS)).ok().out();
        assertThat(Run.of("embed", edges("g.csv", LINKS.stream().sorted().toList()))
                        .ok()
                        .out())
                .isEqualTo(first);
    }

    @Test
    void theArrayHoldsTheNumbersOfTheRows() throws IOException {
        Path array = folder.resolve("out.npy");
        Run.of("embed", collection(), "--out", array).ok();
        Run rows = Run.of("embed", collection()).ok();
        int width = (rows.csv().get(0).getFields().size() - 2) / 2;
        NumericArray read = Npy.read(array);
        assertThat(read.shape()).containsExactly(2, 11, width);
        int at = 0;
        for (String letter : List.of("z", "c")) {
            for (int row = 0; row < 11; row++) {
                for (int k = 1; k <= width; k++) {
                    String cell = rows.column(letter + k).get(row);
                    assertThat(read.get(at++)).isEqualTo(cell.isEmpty() ? 0 : Double.parseDouble(cell));
                }
            }
        }
    }

    @Test
    void smallGraphsAreSkippedOnRequest() throws IOException {
        Run run = Run.of("embed", collection(), "--min-nodes", 5).ok();
        assertThat(run.column("graph")).hasSize(5).containsOnly("3");
        assertThat(run.err()).contains("Kept 1 of 3");
        assertThat(Run.of("embed", collection(), "--min-nodes", 6).refusal()).contains("lower --min-nodes");
    }

    @Test
    void twoSidesKeepTheirOwnNames() throws IOException {
        Path file = edges("g.csv", List.of("1,1", "1,2", "2,2"));
        JsonNode graph = Run.of("embed", file, "--bipartite", "--format", "json")
                .ok()
                .json()
                .get(0);
        assertThat(graph.get("vectors").propertyNames()).containsExactly("1", "2");
        assertThat(graph.get("targetVectors").propertyNames()).containsExactly("1", "2");
        assertThat(Run.of("embed", file, "--bipartite").ok().column("side"))
                .containsExactly("source", "source", "target", "target");
    }

    @Test
    void wrongOptionsAreRefusedByName() throws IOException {
        assertThat(Run.of("embed", collection(), "--model", "seal").refusal()).contains("signed, gae");
        assertThat(Run.of("embed", collection(), "--dim", 0).refusal()).contains("--dim must be");
        assertThat(Run.of("embed", collection(), "--encoders", 2).refusal()).contains("--encoders does not apply");
        assertThat(Run.of("embed", collection(), "--dim", 2, "--max-dim", 4).refusal())
                .contains("only one");
    }
}
