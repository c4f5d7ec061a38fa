package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DistinguishCommandTest {
    private static final String RING_OF_SIX = "EhEG";
    private static final String TWO_TRIANGLES = "EwCW";
    private static final String OTHER_TWO_TRIANGLES = "EQhO";
    private static final String COMPLETE = "E~~w";

    @TempDir
    private Path folder;

    private Path graphs(String... lines) throws IOException {
        return Files.write(folder.resolve("graphs.g6"), List.of(lines));
    }

    @Test
    void allPairsAreComparedBesideWl() throws IOException {
        Path file = graphs(RING_OF_SIX, TWO_TRIANGLES, COMPLETE, OTHER_TWO_TRIANGLES);
        for (String kind : List.of("none", "neumann", "neumann-pointwise", "vertex-deleted", "vertex-deleted:10")) {
            JsonNode result = Run.of("distinguish", file, "--constraints", kind, "--format", "json")
                    .ok()
                    .json();

            assertThat(result.get("pairs").asInt()).isEqualTo(6);
            assertThat(result.get("distinguished").asInt()).isEqualTo(5);
            assertThat(result.get("distinguishedByWl").asInt()).isEqualTo(3);
            assertThat(result.get("alike").toString()).isEqualTo("[[2,4]]");
        }
    }

    @Test
    void consecutiveLinesArePairs() throws IOException {
        Run run = Run.of(
                        "distinguish",
                        graphs(RING_OF_SIX, TWO_TRIANGLES, TWO_TRIANGLES, OTHER_TWO_TRIANGLES, COMPLETE, RING_OF_SIX),
                        "--consecutive")
                .ok();

        assertThat(run.out().lines()).containsExactly("test,pairs,distinguished", "neumann,3,2", "1-WL,3,1");
    }

    @Test
    void whatHoldsNoPairsIsRefused() throws IOException {
        assertThat(Run.of("distinguish", graphs(COMPLETE)).refusal()).contains("only one graph");
        assertThat(Run.of("distinguish", graphs(COMPLETE, COMPLETE, COMPLETE), "--consecutive")
                        .refusal())
                .contains("even number of graphs, not 3");
        assertThat(Run.of("distinguish", graphs(COMPLETE, "E~")).refusal()).contains("graphs.g6", "line 2");
        assertThat(Run.of("distinguish", graphs(COMPLETE, COMPLETE), "--constraints", "dirichlet")
                        .refusal())
                .contains("--constraints must be");
    }

    @Test
    void onlyConstraintsTellApartTheStronglyRegularGraphsOn25Nodes() {
        String data = System.getenv("RITZ_DATA");
        assumeTrue(data != null, "RITZ_DATA names no folder of benchmark graphs");
        Path file = Path.of(data, "expressivity", "sr251256.g6");

        assertThat(Run.of("distinguish", file, "--constraints", "none").ok().column("distinguished"))
                .containsExactly("0", "0");
        assertThat(Run.of("distinguish", file).ok().column("distinguished")).containsExactly("99", "0");
    }
}
