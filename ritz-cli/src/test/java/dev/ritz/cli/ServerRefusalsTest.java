package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerRefusalsTest {
    private static final int MEBIBYTE = 1 << 20;

    @TempDir
    static Path folder;

    private static Workspace files;
    private static Path model;
    private static Server server;
    private static Http http;

    @BeforeAll
    static void start() {
        files = new Workspace(folder);
        model = folder.resolve("model.ritz");
        Run.of("train", files.pairs("graph.csv", Workspace.communities()), "--model=ra", "--out", model)
                .ok();
        server = Http.serve(model);
        http = new Http(server.uri());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            v1/suggest                                  | 400 | 'node' is missing
            v1/suggest?node=n0&tpo=3                    | 400 | 'tpo' is not understood
            v1/suggest?node=n0&top=0                    | 400 | from 1 to 1000
            v1/suggest?node=n0&top=                     | 400 | whole number
            v1/suggest?node=n0&top=2.5                  | 400 | whole number
            v1/suggest?node=n0&top=2+3                  | 400 | whole number
            v1/suggest?node=n0&top=2&top=3              | 400 | only once
            v1/suggest?node=n0&minConfidence=NaN        | 400 | from 0 to 1
            v1/suggest?node=n0&overall=yes              | 400 | true or false
            v1/suggest?node=n0&format=xml               | 400 | json or csv or xlsx
            v1/suggest?node=n0&side=target              | 400 | side
            v1/suggest?node=%FF                         | 400 | UTF-8
            v1/score?source=n0                          | 400 | 'target' is missing
            v1/explain?source=n0&target=n0              | 400 | itself
            v1/score?source=n0&target=nobody            | 404 | 'nobody'
            v1/explain?source=nobody&target=n0          | 404 | 'nobody'
            v1/neighbourhood?node=nobody                | 404 | 'nobody'
            v2/suggest                                  | 404 | openapi.json
            v1/suggest?node=n0&top=1001                 | 413 | 1,000
            v1/explain?source=n0&target=n21&removals=25 | 413 | 24
            """)
    void aBadGet(String path, int status, String words) {
        assertThat(http.get(path).refusal(status)).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            v1/suggest       | ""                                         | 400 | JSON object
            v1/suggest       | {'node':                                   | 400 | not JSON
            v1/suggest       | {'node':'n0'} {}                           | 400 | not JSON
            v1/suggest       | {'node':'n0','node':'n1'}                  | 400 | not JSON
            v1/suggest       | {'node':7}                                 | 400 | string
            v1/suggest       | {'node':'n0','top':'3'}                    | 400 | whole number
            v1/suggest?top=3 | {'node':'n0'}                              | 400 | query string
            v1/suggest       | {'newNode':{'name':'n0'}}                  | 400 | 'n0'
            v1/suggest       | {'newNode':{'name':'x','linkedTo':['y']}}  | 404 | 'y'
            v1/suggest       | {'node':'n0','among':['y']}                | 404 | 'y'
            v1/score         | {}                                         | 400 | 'pairs' is missing
            v1/score         | {'pairs':[['n0','n1','n2']]}               | 400 | knows no types
            v1/score         | {'pairs':[['n0','n1','n2','n3']]}          | 400 | pairs of names
            v1/model         | {}                                         | 405 | POST
            """)
    void aBadPost(String path, String body, int status, String words) {
        assertThat(http.post(path, body).refusal(status)).contains(words);
    }

    @Test
    void anUnknownNodeComesWithTheNearestNames() {
        Http.Answer answer = http.get("v1/suggest?node=N17");

        assertThat(answer.refusal(404)).contains("'N17'");
        assertThat(answer.json().get("nearest").get(0).stringValue()).isEqualTo("n17");
    }

    @Test
    void aBatchMayReachTheLimitButNotPassIt() {
        assertThat(http.post("v1/score", batch(10_000)).json()).hasSize(10_000);
        assertThat(http.post("v1/score", batch(10_001)).refusal(413)).contains("10,000 pairs");
        assertThat(http.get("v1/suggest?top=1" + "&node=n0".repeat(101)).refusal(413))
                .contains("100 nodes");
    }

    private static String batch(int pairs) {
        return "{'pairs':" + Collections.nCopies(pairs, "['n0','n1']") + "}";
    }

    @Test
    void aLargeBodyIsRefusedWhetherOrNotItsLengthIsStated() throws IOException {
        HttpRequest.BodyPublisher chunked =
                HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[MEBIBYTE + 1]));

        assertThat(http.send(http.to("v1/score").POST(chunked)).refusal(413)).contains("1,048,576 bytes");
        assertThat(http.raw("POST /v1/score HTTP/1.1", "Host: localhost", "Content-Length: " + (MEBIBYTE + 1)))
                .startsWith("HTTP/1.1 413");
    }

    @Test
    void whatNeverReachesARouteIsRefusedInJsonToo() throws IOException {
        assertThat(http.raw("GET /%zz HTTP/1.1", "Host: localhost"))
                .startsWith("HTTP/1.1 400")
                .contains("application/json", "\"error\"");
        assertThat(http.get("v1/nodes?q=" + "x".repeat(20_000)).refusal(414)).isNotBlank();
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:8080,200",
        "127.0.0.1,200",
        "[::1]:80,200",
        "other.test,403",
        "localhost.other.test,403",
        "127.0.0.1.other.test:8080,403"
    })
    void onLoopbackOnlyALoopbackHostIsAnswered(String host, int status) throws IOException {
        for (String path : List.of("/", "/v1/model")) {
            assertThat(http.raw("GET " + path + " HTTP/1.1", "Host: " + host)).startsWith("HTTP/1.1 " + status);
        }
    }

    @Test
    void aTokenGuardsEveryPathThatTellsOfTheGraph() {
        try (Server guarded =
                Server.start(model, new Access("127.0.0.1", 0, files.file("token", "sesame")), Job.SERIAL)) {
            Http client = new Http(guarded.uri());
            assertThat(client.get("openapi.json").json().get("paths").propertyNames())
                    .filteredOn(path -> path.startsWith("/v1"))
                    .filteredOn(path -> !path.matches("/v1/(links|refresh)"))
                    .hasSize(9)
                    .allSatisfy(
                            path -> assertThat(client.get(path).refusal(401)).contains("Bearer"));
            assertThat(client.post("v1/score", batch(1)).status()).isEqualTo(401);
            assertThat(List.of("Bearer sesame", "Bearer sesam", "Bearer sesame2", "sesame"))
                    .map(header -> client.send(client.to("v1/model").header("Authorization", header))
                            .status())
                    .containsExactly(200, 401, 401, 401);
            assertThat(client.get("health").status()).isEqualTo(200);
        }
    }

    /** The model is absent, so nothing would listen even if the address were let through. */
    @Test
    void anotherAddressNeedsAToken() {
        Path absent = folder.resolve("absent.ritz");

        assertThat(Run.of("serve", absent, "--host=0.0.0.0").refusal()).contains("--token-file");
        assertThat(Run.of("serve", absent, "--token-file", files.file("empty")).refusal())
                .contains("one token");
    }

    @Test
    void doesNotStartWithoutAModelOrAFreePort() {
        assertThat(Run.of("serve", folder.resolve("graph.csv"), "--live").refusal())
                .contains("ritz train");
        assertThat(Run.of("serve", model, "--directed").refusal()).contains("--directed", "saved model");
        assertThat(Run.of("serve", "--model=ra").refusal()).contains("--model", "on the page");
        assertThat(Run.of("serve", folder.resolve("absent.ritz")).refusal()).contains("absent.ritz");
        assertThat(Run.of("serve", model, "--port", server.uri().getPort()).refusal())
                .contains("another --port");
    }
}
