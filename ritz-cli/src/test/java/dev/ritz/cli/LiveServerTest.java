package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveServerTest {
    private static final String NEW_LINKS =
            "{'add': [{'source': 'n0', 'target': 'fresh'}, {'source': 'fresh', 'target': 'n1'}]}";

    @TempDir
    Path folder;

    private Workspace files;
    private Path model;

    @BeforeEach
    void train() {
        files = new Workspace(folder);
        model = folder.resolve("model.ritz");
        Run.of("train", files.pairs("graph.csv", Workspace.communities()), "--epochs=1", "--out", model)
                .ok();
    }

    private Server live() {
        return Server.startLive(model, Access.loopback(), Job.SERIAL);
    }

    private static Http.Answer write(Http http, String body, String... headers) {
        HttpRequest.Builder request =
                http.to("v1/links").POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')));
        return http.send(headers.length == 0 ? request : request.headers(headers));
    }

    @Test
    void aRefreshAnUpdateAndAllTheLinksGiveTheSameBytes() {
        List<String> added = List.of("n0,fresh", "fresh,n1");
        String gone = Workspace.communities().get(0);
        Path all = files.pairs(
                "all.csv",
                Stream.concat(Workspace.communities().stream().skip(1), added.stream())
                        .toList());
        String wanted = Run.of("suggest", model, "--graph", all, "--for=fresh", "--for=n0")
                .ok()
                .out();
        Path updated = folder.resolve("updated.ritz");
        Run.of(
                        "update",
                        model,
                        files.pairs("today.csv", added),
                        "--remove",
                        files.pairs("gone.csv", List.of(gone)),
                        "--out",
                        updated)
                .ok();
        assertThat(Run.of("suggest", updated, "--for=fresh", "--for=n0").ok().out())
                .isEqualTo(wanted);
        String ask = "v1/suggest?node=fresh&node=n0&format=csv";
        try (Server server = live()) {
            Http http = new Http(server.uri());
            write(http, NEW_LINKS).ok();
            write(http, "{'remove': [{'source': '" + gone.replace(",", "', 'target': '") + "'}]}")
                    .ok();
            assertThat(http.get("health").json().get("unrefreshedChanges").asInt())
                    .isEqualTo(3);
            assertThat(List.of(
                            ask,
                            "v1/neighbourhood?node=fresh",
                            "v1/nodes?q=fresh",
                            "v1/similar?node=fresh",
                            "v1/explain?source=fresh&target=n2&removals=0"))
                    .allSatisfy(path -> assertThat(http.get(path).ok()).contains("fresh"));
            http.post("v1/refresh", "").ok();
            assertThat(http.get(ask).ok()).isEqualTo(wanted);
        }
        try (Server again = live()) {
            assertThat(new Http(again.uri()).get(ask).ok()).isEqualTo(wanted);
        }
    }

    @Test
    void aBatchIsWholeOrNothingAndCountsOnce() {
        try (Server server = live()) {
            Http http = new Http(server.uri());
            assertThat(write(http, NEW_LINKS.replace("'n1'", "'n1', 'type': 'likes'"))
                            .refusal(400))
                    .contains("no types");
            assertThat(http.get("v1/suggest?node=fresh").status()).isEqualTo(404);
            assertThat(write(http, NEW_LINKS, "Idempotency-Key", "k")
                            .json()
                            .get("repeated")
                            .asBoolean())
                    .isFalse();
        }
        try (Server server = live()) {
            Http http = new Http(server.uri());
            assertThat(write(http, NEW_LINKS, "Idempotency-Key", "k")
                            .json()
                            .get("repeated")
                            .asBoolean())
                    .isTrue();
            assertThat(write(http, "{'add': []}", "Idempotency-Key", "k").refusal(422))
                    .contains("other changes");
        }
    }

    @Test
    void writesNeedTheFlagTheirOwnOriginAndThroughAProxyAToken() {
        try (Server still = Http.serve(model)) {
            assertThat(write(new Http(still.uri()), NEW_LINKS).refusal(403)).contains("--live");
        }
        try (Server server = live()) {
            Http http = new Http(server.uri());
            assertThat(write(http, NEW_LINKS, "Origin", "https://example.org").refusal(403))
                    .contains("another origin");
            assertThat(write(http, NEW_LINKS, "X-Forwarded-For", "192.0.2.1").refusal(403))
                    .contains("token");
            write(http, NEW_LINKS, "Origin", "http://" + server.uri().getAuthority())
                    .ok();
        }
        try (Server guarded =
                Server.startLive(model, new Access("127.0.0.1", 0, files.file("token", "sesame")), Job.SERIAL)) {
            Http http = new Http(guarded.uri());
            assertThat(write(http, NEW_LINKS).status()).isEqualTo(401);
            write(http, NEW_LINKS, "Authorization", "Bearer sesame", "X-Forwarded-For", "192.0.2.1")
                    .ok();
        }
    }

    @Test
    void aFileOfTheLatestLinksAloneNamesUpdate() {
        Path today = files.pairs("today.csv", List.of("n0,n1", "n1,n2"));
        assertThat(Run.of("suggest", model, "--graph", today).refusal()).contains("ritz update", "--replace-graph");
        assertThat(Run.of("suggest", model, "--graph", today, "--replace-graph", "--for=n0")
                        .ok()
                        .column("target"))
                .containsExactly("n2");
    }

    @Test
    void anUpdateOfOneDayKeepsItsDate() {
        Path visits = files.file(
                "visits.csv",
                "user,page,date\nann,a,2024-01-01\nann,b,2024-01-02\nbob,a,2024-01-03\nann,b,2024-01-04\n");
        Run.of("train", visits, "--bipartite", "--repeats", "--out", model).ok();
        Path updated = folder.resolve("updated.ritz");
        Run.of("update", model, files.file("today.csv", "user,page,date\nann,a,2024-01-05\n"), "--out", updated)
                .ok();
        assertThat(Run.of("suggest", updated, "--for=ann").ok().column("why"))
                .containsExactly("2 times before, last on 2024-01-05", "2 times before, last on 2024-01-04");
        assertThat(Run.of("update", model, files.file("undated.csv", "user,page\nann,a\n"), "--out", updated)
                        .refusal())
                .contains("--time-column");
    }
}
