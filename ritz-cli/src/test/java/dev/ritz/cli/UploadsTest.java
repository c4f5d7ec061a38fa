package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.io.Networks;
import dev.ritz.storage.Scratch;
import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The rules of a server that takes uploads. */
class UploadsTest {
    private static final String LINKS = "source,target\n" + String.join("\n", Workspace.communities()) + "\n";

    @TempDir
    Path folder;

    private Path usualScratch;
    private Path scratch;
    private Server server;
    private Http http;

    @BeforeEach
    void start() throws IOException {
        usualScratch = Scratch.folder();
        scratch = Files.createDirectory(folder.resolve("scratch"));
        Scratch.use(scratch);
        server = Server.startForUploads(PageOptions::parse, Access.loopback(), Job.SERIAL);
        http = new Http(server.uri());
    }

    @AfterEach
    void stop() {
        server.close();
        Scratch.use(usualScratch);
        assertThat(scratch).isEmptyDirectory();
    }

    private Http.Answer piece(String name, long size, int offset, String text) {
        String path = "v1/upload/file?role=links&name=" + URLEncoder.encode(name, StandardCharsets.UTF_8) + "&size="
                + size + "&offset=" + offset;
        return http.send(http.to(path).POST(HttpRequest.BodyPublishers.ofString(text)));
    }

    private JsonNode read(String name, String text) {
        piece(name, text.length(), 0, text).ok();
        return http.post("v1/upload/read", "{}").json();
    }

    @Test
    void trainsOnAFileThatCameInPiecesAndForgetsIt() throws InterruptedException {
        piece("g.csv", LINKS.length(), 0, LINKS.substring(0, 100)).ok();
        assertThat(http.post("v1/upload/read", "{}").refusal(400)).contains("No file");
        assertThat(piece("g.csv", LINKS.length(), 101, LINKS.substring(101)).refusal(400))
                .contains("does not continue");
        piece("g.csv", LINKS.length(), 100, LINKS.substring(100)).ok();
        http.post("v1/upload/train", "{'options': ['--model=ra']}").ok();
        while (!http.get("v1/upload").json().get("training").isNull()) {
            Thread.sleep(20);
        }

        Path graph = new Workspace(folder).pairs("g.csv", Workspace.communities());
        assertThat(http.get("v1/suggest?overall=true&format=csv").ok())
                .isEqualTo(
                        Run.of("suggest", graph, "--model=ra", "--overall").ok().out());
        assertThat(scratch).isEmptyDirectory();

        http.send(http.to("v1/upload").DELETE()).ok();
        assertThat(http.get("v1/suggest?node=n1").status()).isEqualTo(503);
        assertThat(http.get("v1/upload/model").status()).isEqualTo(400);
        assertThat(http.get("v1/upload").json().get("files")).isEmpty();
    }

    @Test
    void refusesALargeFileAtItsFirstPiece() {
        assertThat(piece("g.csv", 5L << 30, 0, "a,b").refusal(413)).contains("64 MB");
        assertThat(piece("g.csv", 2, 0, "a,b").status()).isEqualTo(400);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--nodes=n.csv",
                "--drop-nodes=n.csv",
                "--query=select 1",
                "--password-file=p",
                "@n.csv",
                "n.csv",
                "--model"
            })
    void refusesAnyOptionThatNamesAFileOrAQuery(String option) {
        read("g.csv", LINKS);

        for (String path : List.of("v1/upload/read", "v1/upload/train")) {
            assertThat(http.post(path, "{'options': ['" + option + "']}").refusal(400))
                    .contains("no option that the page can give");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ../../g.csv       | ritz train g.csv --out g.ritz
            -                 | ritz train upload --out upload.ritz
            jdbc:sqlite:g.csv | ritz train jdbc_sqlite_g.csv --out jdbc_sqlite_g.ritz
            -x.csv            | ritz train ./-x.csv --out ./-x.ritz
            it's $HOME.csv    | ritz train 'it'\\''s $HOME.csv' --out 'it'\\''s $HOME.ritz'
            """)
    void aNameIsOnlyAName(String name, String command) {
        JsonNode preview = read(name, LINKS);

        assertThat(preview.get("command").stringValue()).isEqualTo(command);
        assertThat(preview.at("/notes/0").stringValue())
                .contains("among 30 nodes")
                .doesNotContain(scratch.toString());
    }

    @Test
    void opensNoDatabase() {
        assertThat(read("g.db", "SQLite format 3\0 and so on").get("problem").stringValue())
                .startsWith("g.db is a database");
    }

    @Test
    void followsTheRulesOfALiveServerOnOriginsProxiesAndTokens() {
        HttpRequest.BodyPublisher none = HttpRequest.BodyPublishers.noBody();
        assertThat(http.send(http.to("v1/upload/cancel")
                                .header("Origin", "http://other.test")
                                .POST(none))
                        .status())
                .isEqualTo(403);
        assertThat(http.send(http.to("v1/upload/cancel")
                                .header("Via", "1.1 proxy")
                                .POST(none))
                        .status())
                .isEqualTo(403);

        Access access = new Access("127.0.0.1", 0, new Workspace(folder).file("token", "sesame"));
        try (Server guarded = Server.startForUploads(PageOptions::parse, access, Job.SERIAL)) {
            Http client = new Http(guarded.uri());
            assertThat(List.of("v1/upload", "v1/upload/model", "v1/about", "v1/listing", "v1/links"))
                    .allMatch(path -> client.get(path).status() == 401);
            assertThat(List.of("v1/upload/file", "v1/upload/read", "v1/upload/train", "v1/upload/cancel", "v1/marks"))
                    .allMatch(path -> client.post(path, "{}").status() == 401);
        }
    }

    @Test
    void aServerThatTrainsFirstTakesNoUploadsAndEndsOnABadGraph() {
        Path graph = new Workspace(folder).pairs("g.csv", Workspace.communities());
        try (Server trained = Server.startTraining(
                "g", () -> Ritz.train(Networks.read(graph), Catalog.named("ra")), Access.loopback(), Job.SERIAL)) {
            Http client = new Http(trained.uri());
            assertThat(client.get("v1/suggest?node=n1&format=csv").ok())
                    .isEqualTo(Run.of("suggest", graph, "--model=ra", "--for=n1")
                            .ok()
                            .out());
            assertThat(client.post("v1/upload/read", "{}").status()).isEqualTo(404);
        }
        assertThat(Run.of("serve", graph, "--port=0", "--weight-column=absent").refusal())
                .contains("'absent'");
    }
}
