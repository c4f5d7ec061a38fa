package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
    @TempDir
    Path folder;

    private Path graph;

    @BeforeEach
    void writeGraph() {
        graph = new Workspace(folder).pairs("graph.csv", "a,x", "x,b", "a,c", "c,d", "d,b", "d,e");
    }

    @Test
    void aPipeGetsOneFactARow() {
        Run run = Run.of("explain", graph, "a", "b", "--model=ra").ok();

        assertThat(run.column("kind")).containsSubsequence("confidence", "baseline", "effect");
        assertThat(run.csv())
                .extracting(row -> row.getField("kind"), row -> row.getField("what"), row -> row.getField("value"))
                .contains(tuple("shared neighbour", "x", "2"), tuple("path", "a — c — d — b", String.valueOf(1.0 / 6)));
    }

    @Test
    void aTerminalGetsProse() {
        assertThat(Run.onTerminal("explain", graph, "a", "b", "--model=ra").ok().out())
                .contains("x (2 links)", "a — c — d — b");
    }

    @Test
    void refusesBadPairsAndReportsThatWouldOverwrite() {
        Path both = folder.resolve("why.json");

        assertThat(Run.of("explain", graph, "a", "B").refusal()).contains("'B'", "b");
        assertThat(Run.of("explain", graph, "a", "a").refusal()).contains("itself");
        assertThat(Run.of("explain", graph, "a", "b", "--removals=25").refusal())
                .contains("0 to 24");
        assertThat(Run.of("explain", graph, "a", "b", "--report", graph).refusal())
                .contains("--report");
        assertThat(Run.of("explain", graph, "a", "b", "--report", both, "--out", both)
                        .refusal())
                .contains("its own file");
    }
}
