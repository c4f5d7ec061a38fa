package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A client of a server that a test has started. */
record Http(URI root) {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Answer(HttpResponse<String> response) {
        int status() {
            return response.statusCode();
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse("");
        }

        /** Asserts success, and returns the body. */
        String ok() {
            assertThat(status()).as(response.body()).isEqualTo(200);
            return response.body();
        }

        JsonNode json() {
            assertThat(header("Content-Type")).startsWith("application/json");
            return JsonMapper.shared().readTree(response.body());
        }

        /** Asserts the status and that it comes as JSON, and returns the sentence. */
        String refusal(int status) {
            assertThat(status()).as(response.body()).isEqualTo(status);
            return json().get("error").stringValue();
        }
    }

    static Server serve(Path model) {
        return Server.start(model, Access.loopback(), Job.SERIAL);
    }

    HttpRequest.Builder to(String path) {
        return HttpRequest.newBuilder(root.resolve(path));
    }

    CompletableFuture<Answer> begin(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(Answer::new);
    }

    Answer send(HttpRequest.Builder request) {
        return begin(request).join();
    }

    Answer get(String path) {
        return send(to(path));
    }

    /** The body is JSON that is written with ' for ". */
    Answer post(String path, String body) {
        return send(to(path).POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"'))));
    }

    Socket connect() throws IOException {
        Socket socket = new Socket(root.getHost(), root.getPort());
        socket.setSoTimeout(60_000);
        return socket;
    }

    /** Sends what a proper client would not, and returns the whole response. */
    String raw(String... lines) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream()
                    .write((String.join("\r\n", lines) + "\r\nConnection: close\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
