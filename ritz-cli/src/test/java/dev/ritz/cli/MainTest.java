package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.catalog.Catalog;
import dev.ritz.kernel.Kernels;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    private Path folder;
    private Path graph;

    @BeforeEach
    void writeGraph(@TempDir Path temporary) {
        folder = temporary;
        graph = new Workspace(folder).pairs("graph.csv", "a,b", "b,c");
    }

    @Test
    void helpLeadsWithTheOptionsThatMostPeopleNeed() {
        String help = Run.of("suggest", "--help").ok().out();
        assertThat(help)
                .containsSubsequence(
                        "Most used:",
                        "--for=",
                        "--out=",
                        "More options:",
                        "--threads",
                        "Reading the graph",
                        "--delimiter",
                        "Tuning a model:",
                        "--epochs");
        assertThat(help.lines().takeWhile(line -> !line.equals("More options:")))
                .hasSizeLessThan(25);
    }

    @Test
    void helpListsTheModelsAndVersionTheKernels() {
        assertThat(Run.of("--help").ok().out()).contains(Catalog.names()).contains("suggest");
        assertThat(Run.of("suggest", "--help").ok().out())
                .contains(Catalog.named("ra").summary(), "--overall");
        assertThat(Run.of("--version").ok().out()).contains(Kernels.ACTIVE.description());
    }

    @Test
    void aWrongCallGetsOneSentence() {
        assertThat(Run.of("sugest", graph).refusal()).contains("did you mean", "suggest");
        assertThat(Run.of("suggest").refusal()).contains("SOURCE", "--help");
        assertThat(Run.of("suggest", graph, "--top=0").refusal()).contains("--top must be at least 1");
        assertThat(Run.of("suggest", graph, "--min-confidence=80").refusal()).contains("from 0 to 1");
        assertThat(Run.of("suggest", graph, "--threads=0").refusal()).contains("--threads");
        assertThat(Run.of("suggest", graph, "--model=ra", "--epochs=3").refusal())
                .contains("--epochs does not apply");
        assertThat(Run.of("suggest", folder.resolve("none.ritz")).refusal()).contains("none.ritz", "no such file");
    }

    @Test
    void onlyDebugShowsAStackTrace() {
        assertThat(Run.of("suggest", graph, "--top=0", "--debug").err()).contains("\tat dev.ritz");
    }

    @Test
    void anInputIsNeverOverwritten() throws IOException {
        String before = Files.readString(graph);
        Path pairs = Files.copy(graph, folder.resolve("pairs.csv"));
        assertThat(Run.of("suggest", graph, "--out", folder.resolve("./graph.csv"))
                        .refusal())
                .contains("overwrite");
        assertThat(Run.of("suggest", graph, "--exclude", pairs, "--out", pairs).refusal())
                .contains("overwrite");
        assertThat(Run.of("score", graph, pairs, "--out", pairs).refusal()).contains("overwrite");
        assertThat(Run.of("train", graph, "--out", graph).refusal()).contains("overwrite");
        assertThat(Run.of("train", graph, "--out", folder.resolve("no/m.ritz")).refusal())
                .contains("no folder");
        assertThat(graph).hasContent(before);
        assertThat(pairs).hasContent(before);
    }

    @Test
    void theOptionThenTheExtensionThenTheTerminalChooseTheFormat() throws IOException {
        Path json = folder.resolve("out.JSON");
        Run.of("suggest", graph, "--out", json).ok();
        assertThat(json).content().startsWith("[\n{\"source\":\"a\",\"target\":\"c\",\"rank\":1,\"confidence\":0.");
        Run.of("suggest", graph, "--out", json, "--format=csv").ok();
        assertThat(json).content().startsWith("source,target,");
        Run.of("suggest", graph, "--out", folder.resolve("out.csv.gz")).ok();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("out.csv.gz")))) {
            assertThat(in).hasBinaryContent(Files.readAllBytes(json));
        }
        assertThat(Run.of("suggest", graph, "--format=graphml").ok().out()).endsWith("</graphml>\n");
        assertThat(Run.onTerminal("suggest", graph).ok().out()).startsWith("source  target  rank");
    }

    @Test
    void barsAreForTerminalsAndQuietSilencesNotes() {
        assertThat(Run.onTerminal("suggest", graph).err()).contains("\rSuggesting");
        assertThat(Run.of("suggest", graph).err()).contains("heuristic").doesNotContain("\r");
        assertThat(Run.onTerminal("suggest", graph, "--quiet").ok().err()).isEmpty();
    }
}
