package dev.ritz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.web.server.Server;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What HTTP asks of the server, whatever the path. */
class ServerProtocolTest {
    private static Server server;
    private static Http http;

    @BeforeAll
    static void start(@TempDir Path folder) {
        Path model = folder.resolve("model.ritz");
        Run.of("train", new Workspace(folder).pairs("graph.csv", Workspace.communities()), "--model=ra", "--out", model)
                .ok();
        server = Http.serve(model);
        http = new Http(server.uri());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Socket beginPost(String path, String header) throws IOException {
        Socket socket = http.connect();
        socket.getOutputStream()
                .write(("POST " + path + " HTTP/1.1\r\nHost: localhost\r\n" + header + "\r\n\r\n").getBytes(UTF_8));
        return socket;
    }

    @Test
    @Tag("slow")
    void slowBodiesHoldUpNobodyAndRunOutOfTime() throws IOException {
        List<Socket> slow = new ArrayList<>();
        try {
            for (int i = 0; i < 260; i++) {
                slow.add(beginPost("/v1/score", "Content-Length: 1000"));
                slow.get(i).getOutputStream().write('{');
            }
            http.get("health").ok();
            http.post("v1/score", "{'pairs':[['n0','n1']]}").ok();
            assertThat(slow.get(259).getInputStream().available())
                    .as("still unanswered")
                    .isZero();
            for (Socket socket : slow) {
                assertThat(socket.getInputStream())
                        .asString(UTF_8)
                        .startsWith("HTTP/1.1 408")
                        .contains("within 10 s");
            }
        } finally {
            for (Socket socket : slow) {
                socket.close();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"/v1/score,false", "/v1/score,true", "/nowhere,false"})
    void aClientThatSendsAllBeforeItReadsIsToldThatItWasTooMuch(String path, boolean chunked) throws IOException {
        int size = 20 << 20;
        try (Socket socket = beginPost(path, chunked ? "Transfer-Encoding: chunked" : "Content-Length: " + size)) {
            socket.getOutputStream().write((chunked ? Integer.toHexString(size) + "\r\n" : "").getBytes(UTF_8));
            socket.getOutputStream().write(new byte[size]);
            socket.getOutputStream().write((chunked ? "\r\n0\r\n\r\n" : "").getBytes(UTF_8));
            assertThat(socket.getInputStream())
                    .asString(UTF_8)
                    .startsWith("HTTP/1.1 413")
                    .contains("1,048,576 bytes");
        }
    }

    @Test
    void aLargeBodyGivesUpItsPlace() {
        for (int i = 0; i < 70; i++) {
            assertThat(http.post("v1/score", " ".repeat(40_000) + "{'pairs':[['n0','n1']]}")
                            .json())
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"v1/suggest?node=n0,200", "v1/suggest?node=nobody,404", "v1/suggest,400", "health,200", "nowhere,404"})
    void headIsGetWithoutTheBody(String path, int status) {
        Http.Answer head = http.send(http.to(path).method("HEAD", HttpRequest.BodyPublishers.noBody()));
        assertThat(head.status()).isEqualTo(status);
        assertThat(head.header("Content-Type")).isEqualTo(http.get(path).header("Content-Type"));
        assertThat(head.response().body()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"PUT,v1/score,GET HEAD POST", "POST,v1/model,GET HEAD", "OPTIONS,health,GET HEAD", "PROPFIND,/,GET HEAD"
    })
    void aWrongMethodIsToldTheRightOnes(String method, String path, String allowed) {
        Http.Answer answer = http.send(http.to(path).method(method, HttpRequest.BodyPublishers.noBody()));
        assertThat(answer.refusal(405)).contains(method);
        assertThat(answer.header("Allow").split(", ", -1)).containsExactlyInAnyOrder(allowed.split(" ", -1));
    }

    @Test
    void badJsonGetsOurOwnSentence() {
        assertThat(http.post("v1/score", "{").refusal(400))
                .isEqualTo(
                        "The body is not JSON at line 1, column 2; send one whole object in UTF-8 that names each field once.");
        assertThat(http.post("v1/score", "[".repeat(5_000)).refusal(400))
                .startsWith("The body is not JSON")
                .endsWith("each field once.");
    }
}
