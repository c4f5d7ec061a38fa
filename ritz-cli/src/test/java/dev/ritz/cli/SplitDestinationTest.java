package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code split --out} replaces only a split that Ritz wrote. */
class SplitDestinationTest {
    private static final List<String> TABLES =
            List.of("train.csv", "valid.csv", "valid-negative.csv", "test.csv", "test-negative.csv");

    @TempDir
    Path folder;

    private Path graph;
    private Workspace out;

    @BeforeEach
    void layOut() throws IOException {
        graph = new Workspace(folder).pairs("graph.csv", Workspace.communities());
        out = new Workspace(Files.createDirectory(folder.resolve("out")));
    }

    private Run split(int seed) {
        return Run.of("split", graph, "--out", out.folder(), "--seed", seed);
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(out.folder())) {
            for (Path file : files.toList()) {
                contents.put(file, Files.readString(file));
            }
        }
        return contents;
    }

    private void assertRefusedFor(String file) throws IOException {
        Map<Path, String> before = contents();
        assertThat(split(1).refusal()).contains(file, "left alone");
        assertThat(contents()).isEqualTo(before);
    }

    private void writeManifestWithoutChecksums() throws IOException {
        Files.writeString(out.folder().resolve("split.json"), """
                {
                  "protocol": "ncn",
                  "seed": 0,
                  "validationVisible": false
                }
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"mine\": 1}",
                "{}",
                "not JSON",
                "{\"protocol\": \"ncn\", \"seed\": 0, \"validationVisible\": false}"
            })
    void someonesOwnFilesAreLeftAlone(String manifest) throws IOException {
        out.file("split.json", manifest);
        assertRefusedFor("split.json");
        TABLES.forEach(table -> out.pairs(table, "a,b"));
        assertRefusedFor("train.csv");
    }

    @Test
    void aTableThatWasEditedIsLeftAlone() throws IOException {
        split(0).ok();
        out.pairs("test.csv", "n1,n2");
        assertRefusedFor("test.csv");
    }

    @Test
    void aSplitWithoutChecksumsMayHaveBeenEditedAndIsLeftAlone() throws IOException {
        writeManifestWithoutChecksums();
        for (String table : TABLES) {
            Files.writeString(out.folder().resolve(table), "source,target\na,b\n");
        }
        assertRefusedFor("train.csv");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void itsOwnSplitIsReplacedWithModesAndLinksKept() throws IOException {
        split(0).ok();
        Path train = out.folder().resolve("train.csv");
        Path moved = Files.move(train, folder.resolve("elsewhere.csv"));
        Files.createSymbolicLink(train, moved);
        Map<Path, String> before = contents();
        for (Path file : before.keySet()) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        }
        split(1).ok();
        assertThat(train).isSymbolicLink();
        assertThat(contents())
                .hasSize(6)
                .allSatisfy((file, text) -> assertThat(text).isNotEqualTo(before.get(file)));
        for (Path file : before.keySet()) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
        }
    }
}
