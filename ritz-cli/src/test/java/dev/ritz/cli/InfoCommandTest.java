package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class InfoCommandTest {
    @TempDir
    Path folder;

    @Test
    void saysWhatWasReadAndHow() throws IOException {
        Path links = Files.writeString(
                folder.resolve("links.csv"), "from,to,n,kind\na,b,0.1,x\nb,c,2,x\nc,b,3,x\nd,d,1,x\n");
        Path nodes = Files.writeString(folder.resolve("nodes.csv"), "id,age\na,1\nb,2\n");
        Run run = Run.of("info", links, "--weight-column", "n", "--nodes", nodes, "--format", "json")
                .ok();
        JsonNode info = run.json();
        assertThat(info.get("nodes").asInt()).isEqualTo(4);
        assertThat(info.get("links").asInt()).isEqualTo(2);
        assertThat(info.get("components").asInt()).isEqualTo(2);
        assertThat(info.get("columns").get("weight").asString()).isEqualTo("n");
        assertThat(info.get("unusedColumns").toString()).isEqualTo("[\"kind\"]");
        assertThat(info.get("weights").toString()).isEqualTo("{\"min\":0.1,\"max\":5.0}");
        assertThat(info.get("degrees").toString()).isEqualTo("{\"min\":0,\"median\":1.0,\"mean\":1.0,\"max\":2}");
        assertThat(run.err()).contains("1 repeat", "1 loop");
        assertThat(Run.onTerminal("info", links, "--nodes", nodes).ok().out())
                .contains("4 (1 without links)", "a number");
    }

    @Test
    void inputOptionsReachTheReader() throws IOException {
        Path links =
                Files.writeString(folder.resolve("links.txt"), "from:to\né:to\nto:é\n", StandardCharsets.ISO_8859_1);
        assertThat(links(links, "--header")).isEqualTo(1);
        assertThat(links(links, "--no-header")).isEqualTo(2);
        assertThat(links(links, "--directed")).isEqualTo(2);
        assertThat(Run.of("info", links).refusal()).contains("links.txt, line 2", "--encoding");
        assertThat(Run.of("info", links, "--delimiter", ";;").refusal()).contains("--delimiter");
    }

    private static int links(Path file, String option) {
        return Run.of("info", file, option, "--delimiter", ":", "--encoding", "latin1", "--format", "json")
                .ok()
                .json()
                .get("links")
                .asInt();
    }
}
