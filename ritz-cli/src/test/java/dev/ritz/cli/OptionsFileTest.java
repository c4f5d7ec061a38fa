package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsFileTest {
    @TempDir
    Path folder;

    private Run suggest(List<String> lines, Object... more) {
        Workspace files = new Workspace(folder);
        Path graph = files.pairs(
                "graph.csv",
                Workspace.communities().stream()
                        .map(row -> row.replace("n0", "@java x"))
                        .toList());
        return Run.of(Stream.concat(
                        Stream.of("suggest", graph, "--options", files.file("options", lines.toArray(String[]::new))),
                        Stream.of(more))
                .toArray());
    }

    @Test
    void aLineIsAnOptionAndItsValue() {
        Run run = suggest(List.of(
                "\ufeff# nightly",
                "",
                "--model ra",
                "top = 1",
                "--for @java x",
                "  --for='n1'\r",
                "--exact-names",
                "--header",
                "--for",
                "   n2"));
        assertThat(run.ok().column("source")).containsExactly("@java x", "n1", "n2");
    }

    @Test
    void theCommandLineComesFirst() {
        Run run = suggest(
                List.of("--model ra", "--top 1", "--for n1", "--for n2", "--no-header"),
                "--top=2",
                "--for",
                "n3",
                "--header");
        assertThat(run.ok().column("source")).containsExactly("n3", "n3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--tpo 3|--tpo is no option",
                "--options other|--options is no option",
                "--top|needs a value",
                "--directed no|takes no value",
                "?|a line holds"
            })
    void aWrongLineIsNamed(String line, String words) {
        assertThat(suggest(List.of("--model ra", line)).refusal()).contains("line 2", words);
    }
}
