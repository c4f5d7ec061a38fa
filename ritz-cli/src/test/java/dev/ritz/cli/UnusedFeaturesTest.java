package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.LinkModel;
import dev.ritz.NewNode;
import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A model keeps, and a report shows, a node table only if the model uses it. */
class UnusedFeaturesTest {
    private static final Path LINKS = Samples.file("people_links.csv");
    private static final Path PEOPLE = Samples.file("people.csv");

    @TempDir
    Path folder;

    private Path model() {
        return folder.resolve("model.ritz");
    }

    private Run train(String options) {
        return Run.of(Stream.concat(
                                Stream.of("train", LINKS, "--nodes", PEOPLE, "--label-column=email", "--out", model()),
                                Stream.of(options.split(" ")))
                        .toArray())
                .ok();
    }

    private String savedText() throws IOException {
        StringBuilder text = new StringBuilder();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(model()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                text.append(entry.getName()).append(new String(zip.readAllBytes(), StandardCharsets.ISO_8859_1));
            }
        }
        // Some texts are saved as UTF-16.
        return text.toString().replace("\0", "");
    }

    /** The report on two people who have one diagnosis. */
    private Path report(Path model) {
        Path report = folder.resolve("why.html");
        Run.of("explain", model, "n01", "n02", "--removals=0", "--report", report)
                .ok();
        return report;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--model=ra",
                "--model=llwlc --epochs=1",
                "--model=nbfnet --epochs=1",
                "--model=seal --epochs=1 --use-features=false"
            })
    void aModelThatIgnoresTheTableSaysSoAndKeepsOnlyItsLabels(String options) throws IOException {
        assertThat(train(options).err()).contains("does not use node features");

        assertThat(savedText()).contains("n01@corp.example").doesNotContain("salary", "depression", "features.rows");
        assertThat(report(model())).content().contains("n01@corp.example").doesNotContain("depression");
    }

    @Test
    void aModelThatUsesTheTableKeepsAndShowsIt() throws IOException {
        assertThat(train("--model=llwlc --epochs=1 --use-features").err()).doesNotContain("does not use");

        assertThat(savedText()).contains("salary", "depression", "features.rows");
        assertThat(report(model())).content().contains("depression");
    }

    @Test
    void aFileThatHoldsUnusedFeaturesDoesNotShowThem() {
        Path kept = Path.of("../compatibility/0.1.0");

        assertThat(Run.of("explain", kept.resolve("dgae.ritz"), "SFO", "OAK", "--removals=0")
                        .ok()
                        .out())
                .contains("state: ca");
        assertThat(Run.of("explain", kept.resolve("katz.ritz"), "SFO", "OAK", "--removals=0")
                        .ok()
                        .out())
                .doesNotContain("state: ca");
    }

    @Test
    void anotherGraphNeedsNoTableAndMayHaveOne() {
        Path strangers = new Workspace(folder).pairs("strangers.csv", "a,b", "b,c");
        train("--model=ra");

        assertThat(Run.of("suggest", model(), "--graph", strangers, "--for=a")
                        .ok()
                        .column("target"))
                .containsExactly("c");
        assertThat(Run.of("suggest", model(), "--graph", LINKS, "--nodes", PEOPLE, "--for=n01")
                        .ok()
                        .column("target"))
                .isEqualTo(Run.of("suggest", model(), "--for=n01").ok().column("target"));
    }

    @Test
    void aNewNodeIsKnownByItsLinksAlone() {
        LinkModel model =
                Ritz.train(Networks.read(LINKS, ReadOptions.defaults().withNodes(PEOPLE)), Catalog.named("ra"));
        NewNode linked = NewNode.named("new").linkedTo(List.of("n01", "n02"));

        assertThat(model.suggest(linked.withCells(Map.of("diagnosis", "asthma")), 3))
                .hasSize(3)
                .isEqualTo(model.suggest(linked, 3));
    }

    @Test
    void aComparisonNamesTheModelsThatIgnoreTheTable() {
        assertThat(Run.of("evaluate", LINKS, "--nodes", PEOPLE, "--model=cn,gae,ra", "--epochs=1", "--seeds=1")
                        .ok()
                        .err())
                .contains("The node features are not used by cn, ra.");
    }
}
