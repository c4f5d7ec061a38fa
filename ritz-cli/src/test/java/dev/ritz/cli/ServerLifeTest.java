package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.web.server.Server;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.ConnectException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A server outlives changes to its model file, and ends in good order. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerLifeTest {
    private static final String QUESTION = "v1/suggest?node=n0&format=csv";

    @TempDir
    Path folder;

    private Path train(String name) {
        Path model = folder.resolve(name + ".ritz");
        Path graph = new Workspace(folder).pairs("graph.csv", Workspace.communities());
        Run.of("train", graph, "--model", name, "--out", model).ok();
        return model;
    }

    private static String answerOf(Path model) {
        return Run.of("suggest", model, "--for=n0").ok().out();
    }

    /** Asks without a pause until the health is as wanted, and once more. */
    private static List<String> answersUntil(Http http, Predicate<JsonNode> health) {
        List<String> answers = new ArrayList<>();
        do {
            answers.add(http.get(QUESTION).ok());
        } while (!health.test(http.get("health").json()));
        answers.add(http.get(QUESTION).ok());
        return answers;
    }

    @Test
    void takesUpANewModelWithoutDroppingARequestAndKeepsItOverADamagedOne() throws IOException {
        Path served = train("ra");
        Path next = train("pa");
        String before = answerOf(served);
        String after = answerOf(next);
        byte[] first = Files.readAllBytes(served);
        assertThat(after).isNotEqualTo(before);

        try (Server server = Http.serve(served)) {
            Http http = new Http(server.uri());
            assertThat(http.get(QUESTION).ok()).isEqualTo(before);

            Files.move(next, served, StandardCopyOption.ATOMIC_MOVE);
            assertThat(answersUntil(http, health -> health.get("modelVersion").asInt() == 2))
                    .isSubsetOf(before, after)
                    .endsWith(after);

            Files.write(served, Arrays.copyOf(first, first.length / 2));
            assertThat(answersUntil(http, health -> health.get("modelStale").asBoolean()))
                    .containsOnly(after);

            Files.write(served, first);
            assertThat(answersUntil(http, health -> !health.get("modelStale").asBoolean()))
                    .endsWith(before);

            Files.delete(served);
            assertThat(answersUntil(http, health -> health.get("modelStale").asBoolean()))
                    .containsOnly(before);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
    void finishesARequestThatBeganBeforeSigterm() throws Exception {
        Path model = train("ra");
        String expected = answerOf(model);
        Shell.Started started = new Shell(folder).start("exec ritz serve '" + model + "' --port 0");
        try {
            started.await(() -> Files.readString(started.err()).matches("(?s).*http://.*/\n"));
            Http http = new Http(URI.create(Files.readString(started.err()).replaceAll("(?s).*(http://\\S+).*", "$1")));
            assertThat(http.root().getHost()).isEqualTo("127.0.0.1");
            try (Socket socket = http.connect()) {
                PrintStream out = new PrintStream(socket.getOutputStream(), true, StandardCharsets.UTF_8);
                InputStream in = socket.getInputStream();
                out.print(String.join(
                        "\r\n",
                        "POST /v1/suggest HTTP/1.1",
                        "Host: localhost",
                        "Transfer-Encoding: chunked",
                        "Expect: 100-continue",
                        "\r\n"));
                assertThat(in.readNBytes(12)).asString().isEqualTo("HTTP/1.1 100");

                started.process().destroy();
                started.await(() -> {
                    out.print(chunk(" "));
                    return !listens(http);
                });
                out.print(chunk("{\"node\":\"n0\",\"format\":\"csv\"}") + chunk(""));

                assertThat(in.readAllBytes())
                        .asString()
                        .contains("HTTP/1.1 200")
                        .endsWith(expected);
            }
            assertThat(started.finish().exit()).isEqualTo(143);
        } finally {
            started.process().destroyForcibly();
        }
    }

    private static String chunk(String text) {
        return Integer.toHexString(text.length()) + "\r\n" + text + "\r\n";
    }

    private static boolean listens(Http http) throws IOException {
        try (Socket socket = http.connect()) {
            return socket.isConnected();
        } catch (ConnectException e) {
            return false;
        }
    }
}
