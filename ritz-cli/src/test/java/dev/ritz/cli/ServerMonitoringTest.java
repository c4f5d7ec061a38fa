package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class ServerMonitoringTest {
    @TempDir
    Path folder;

    @Test
    void requestsAreCountedAndLogged() throws IOException, InterruptedException {
        Workspace files = new Workspace(folder);
        Path model = folder.resolve("model.ritz");
        Path log = folder.resolve("requests.log");
        Run.of("train", files.pairs("graph.csv", Workspace.communities()), "--model=ra", "--out", model)
                .ok();
        try (Server server =
                Server.start(model, new Access("127.0.0.1", 0, files.file("token", "s3cret"), log), Job.SERIAL)) {
            Http http = new Http(server.uri());
            Function<String, Http.Answer> get =
                    path -> http.send(http.to(path).header("Authorization", "Bearer s3cret"));
            get.apply("v1/suggest?node=n17").ok();
            get.apply("v1/suggest?node=n18").ok();
            get.apply("made-up").refusal(404);
            http.get("metrics").refusal(401);
            // Jetty reports a request after its answer has gone.
            for (int wait = 0; wait < 1000 && Files.readAllLines(log).size() < 4; wait++) {
                Thread.sleep(10);
            }
            assertThat(Files.readAllLines(log).stream()
                            .map(JsonMapper.shared()::readTree)
                            .map(line -> line.get("path").stringValue() + " " + line.get("status")))
                    .containsExactlyInAnyOrder("/v1/suggest 200", "/v1/suggest 200", "/made-up 404", "/metrics 401");
            assertThat(Files.readString(log)).doesNotContain("s3cret", "n17");
            assertThat(get.apply("metrics").ok())
                    .contains(
                            "ritz_requests_seconds_count{path=\"/v1/suggest\",status=\"200\"} 2",
                            "ritz_requests_seconds_count{path=\"other\",status=\"404\"} 1",
                            "ritz_model_version 1.0",
                            "jvm_memory_used_bytes")
                    .doesNotContain("made-up");
        }
    }
}
