package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SpectrumCommandTest {
    private static final Path EXACT_CASES = Path.of("../ritz-core/src/test/resources/basis.json");
    private static final String COORDINATE = "%%MatrixMarket matrix coordinate real ";
    private static final String PATH_OF_THREE = COORDINATE + "symmetric\n3 3 5\n1 1 1\n2 2 2\n3 3 1\n2 1 -1\n3 2 -1\n";

    @TempDir
    private Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path ring(int nodes) throws IOException {
        return file(
                "ring.csv",
                IntStream.range(0, nodes)
                        .mapToObj(node -> node + "," + (node + 1) % nodes)
                        .collect(Collectors.joining("\n", "source,target\n", "\n")));
    }

    private static Run spectrum(Path source, String options, Object... more) {
        List<Object> words = new ArrayList<>(List.of("spectrum", source));
        words.addAll(List.of(options.split(" ")));
        words.addAll(List.of(more));
        return Run.of(words.toArray());
    }

    private static double[] numbers(JsonNode list) {
        return list.valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }

    private static List<String> names(JsonNode list) {
        return list.valueStream().map(JsonNode::asString).toList();
    }

    @Test
    void aPairsBasisMatchesTheExactCases() throws IOException {
        List<JsonNode> cases = JsonMapper.shared()
                .readTree(EXACT_CASES)
                .valueStream()
                .filter(exact -> !exact.get("edges").isEmpty())
                .toList();
        assertThat(cases).hasSize(16);
        for (JsonNode exact : cases) {
            Path graph = file(
                    "graph.csv",
                    exact.get("edges")
                            .valueStream()
                            .map(link -> String.join(",", names(link)))
                            .collect(Collectors.joining("\n", "source,target\n", "\n")));
            String pair = "--format json --pair " + String.join(" ", names(exact.get("pair")));
            JsonNode neumann = spectrum(graph, pair).ok().json();
            JsonNode none = spectrum(graph, pair + " --constraints none").ok().json();

            for (String field : List.of("nodes", "hops", "labels")) {
                assertThat(names(neumann.get(field)))
                        .as("%s of %s", field, exact.get("name"))
                        .isEqualTo(names(exact.get(field)));
            }
            assertThat(numbers(neumann.at("/constraintColumns/0"))).isEqualTo(numbers(exact.get("boundaryColumn")));
            assertThat(numbers(neumann.at("/constraintColumns/1"))).isEqualTo(numbers(exact.get("degreeColumn")));
            assertThat(numbers(neumann.get("ritzValues")))
                    .containsExactly(numbers(exact.get("neumannRitzValues")), within(1e-6));
            assertThat(numbers(none.get("ritzValues")))
                    .containsExactly(numbers(exact.get("unconstrainedRitzValues")), within(1e-6));
        }
    }

    @Test
    void vectorsFollowTheNodesWhichBeginWithThePairAsAsked() throws IOException {
        Path path = file("path.csv", "source,target\nhub,a\nhub,b\nhub,leaf\n");
        for (List<String> pair : List.of(List.of("hub", "leaf"), List.of("leaf", "hub"))) {
            Run run = spectrum(path, "--pair " + String.join(" ", pair)).ok();

            assertThat(run.column("node")).containsExactly(pair.get(0), pair.get(1), "a", "b");
            // Without its link the leaf is alone, and so it is an eigenvector of eigenvalue 0.
            assertThat(run.column("v1 (0.000000)").get(pair.indexOf("leaf"))).isEqualTo("1.000000");
            assertThat(run.column("v1 (0.000000)")).containsOnly("0.000000", "1.000000");
        }
    }

    @Test
    void theModelsOptionsShapeTheBasis() throws IOException {
        Path ring = ring(30);
        String pair = "--format json --pair 0 1 ";

        assertThat(spectrum(ring, pair + "--hops 4").ok().json().get("nodes")).hasSize(10);
        assertThat(spectrum(ring, pair + "--hops 4 --max-nodes 6").ok().json().get("nodes"))
                .hasSize(6);
        assertThat(spectrum(ring, pair + "--hops 4 --eigenpairs 2").ok().json().get("ritzVectors"))
                .hasSize(2);
        assertThat(spectrum(ring, pair + "--model lanczosnet").ok().json().get("constraintColumns"))
                .isEmpty();
        assertThat(spectrum(ring, pair + "--start random --eigenpairs 1 --seed 1")
                        .ok()
                        .out())
                .isNotEqualTo(spectrum(ring, pair + "--start random --eigenpairs 1 --seed 2")
                        .ok()
                        .out());
    }

    @Test
    void aMatrixIsSolvedUnderDependentConstraints() throws IOException {
        Path matrix = file("l.mtx", PATH_OF_THREE);
        Path twiceConstant =
                file("c.mtx", "%%MatrixMarket matrix array real general\n3 3\n1\n1\n1\n0\n0\n0\n2\n2\n2\n");
        for (String projector : List.of("auto", "qr", "lsqr")) {
            JsonNode result = spectrum(
                            matrix,
                            "--count 2 --format json --projector " + projector,
                            "--constraint-matrix",
                            twiceConstant)
                    .ok()
                    .json();

            assertThat(result.get("converged").asBoolean()).isTrue();
            assertThat(numbers(result.get("eigenvalues"))).containsExactly(new double[] {1, 3}, within(1e-12));
            assertThat(numbers(result.get("residuals"))).containsExactly(new double[2], within(1e-12));
            double unit = 1 / Math.sqrt(6);
            assertThat(numbers(result.at("/eigenvectors/1")))
                    .containsExactly(new double[] {-unit, 2 * unit, -unit}, within(1e-12));
        }
        assertThat(spectrum(matrix, "--count 3", "--constraint-matrix", twiceConstant)
                        .refusal())
                .contains("leave 2 of the 3 dimensions", "--count");
        assertThat(spectrum(matrix, "--count 3").ok().column("eigenvalue")).hasSize(3);
    }

    @Test
    void whatHasNotConvergedIsWrittenAndSaidToBeSo() throws IOException {
        Path matrix = file(
                "l.mtx",
                IntStream.rangeClosed(1, 500)
                        .mapToObj(i -> i + " " + i + " " + i * i)
                        .collect(Collectors.joining("\n", COORDINATE + "general\n500 500 500\n", "\n")));

        Run run = spectrum(matrix, "--count 2 --max-products 10 --format json --quiet");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.json().get("converged").asBoolean()).isFalse();
        assertThat(run.err()).contains("not converged", "--max-products");
    }

    @Test
    void aBadMatrixIsRefused() throws IOException {
        assertThat(spectrum(file("a.mtx", COORDINATE + "general\n2 2 1\n1 2 4\n"), "--count 1")
                        .refusal())
                .contains("a.mtx", "not symmetric", "(1, 2)");
        assertThat(spectrum(file("b.mtx", COORDINATE + "general\n2 3 1\n1 1 4\n"), "--count 1")
                        .refusal())
                .contains("b.mtx", "not square");
        assertThat(spectrum(file("c.mtx", COORDINATE + "general\n2 2 1\n1 1 nan\n"), "--count 1")
                        .refusal())
                .contains("c.mtx", "line 3");
        assertThat(spectrum(file("l.mtx", PATH_OF_THREE), "--count 1", "--constraint-matrix", folder.resolve("b.mtx"))
                        .refusal())
                .contains("2 rows, but the matrix has 3");
    }

    @Test
    void aWrongCallIsRefused() throws IOException {
        Path ring = ring(6);
        Path matrix = file("l.mtx", PATH_OF_THREE);

        assertThat(spectrum(ring, "--quiet").refusal()).contains("--pair", "--count");
        assertThat(spectrum(ring, "--pair 0 0").refusal()).contains("two different nodes");
        assertThat(spectrum(ring, "--pair 0 77").refusal()).contains("77");
        assertThat(spectrum(ring, "--pair 0 1 --pair 2 3").refusal()).contains("once");
        assertThat(spectrum(ring, "--pair 0 1 --count 2").refusal()).startsWith("--count does not apply");
        assertThat(spectrum(ring, "--pair 0 1 --model cn").refusal()).contains("llwlc or lanczosnet");
        assertThat(spectrum(matrix, "--count 1 --constraints none").refusal()).startsWith("--constraints does not");
        assertThat(spectrum(matrix, "--count 1 --directed").refusal()).startsWith("--directed does not apply");
        assertThat(spectrum(matrix, "--count 1 --tolerance 0").refusal()).startsWith("--tolerance must be");
    }
}
