package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The JVM's half of the Python package, whose own tests need Python. */
@Timeout(120)
class WorkerTest {
    private static final String FLIGHTS = "../examples/flights.csv";

    @TempDir
    Path folder;

    private final BlockingQueue<JsonNode> events = new LinkedBlockingQueue<>();
    private final List<String> said = new ArrayList<>();
    private final Worker worker = new Worker(new OutputStream() {
        @Override
        public void write(int lineBreak) {}

        @Override
        public void write(byte[] event, int from, int length) {
            events.add(JsonMapper.shared().readTree(event, from, length));
        }
    });

    @AfterEach
    void stop() {
        worker.close();
    }

    private String held() {
        return folder.resolve("held.ritz").toString();
    }

    private void send(Worker.Action action, String command, String parameter, String... options) {
        worker.accept(JsonMapper.shared()
                .writeValueAsString(new Worker.Request(
                        1, action, command, List.of(options), List.of(parameter), held(), Map.of())));
    }

    private JsonNode last() throws InterruptedException {
        said.clear();
        JsonNode event = events.take();
        for (; !event.has("exit"); event = events.take()) {
            if (event.has("said")) {
                said.add(event.get("said").asString());
            }
        }
        return event;
    }

    private JsonNode run(String command, String parameter, String... options) throws InterruptedException {
        send(Worker.Action.RUN, command, parameter, options);
        return last();
    }

    @Test
    void aHeldModelNeedsNoFileAndNoOptionOutlastsItsRequest() throws InterruptedException {
        JsonNode direct = run("suggest", FLIGHTS, "--model=katz", "--for=SFO").get("rows");
        assertThat(direct).hasSize(10);
        assertThat(run("suggest", FLIGHTS, "--model=katz", "--for=OAK", "--top=3", "--damping=0.002", "--directed")
                        .get("rows"))
                .hasSize(3);
        run("train", FLIGHTS, "--model=katz", "--out=" + held());
        assertThat(folder).isEmptyDirectory();
        assertThat(run("suggest", held(), "--for=SFO").get("rows")).isEqualTo(direct);
    }

    @Test
    void aCancelledRequestEndsAndTheNextIsAnswered() throws InterruptedException {
        send(Worker.Action.RUN, "train", FLIGHTS, "--model=seal", "--epochs=100000", "--out=" + held());
        assertThat(events.take().has("note")).isTrue();
        send(Worker.Action.CANCEL, "", "");
        assertThat(last().get("exit").asInt()).isEqualTo(1);
        assertThat(run("info", FLIGHTS).get("exit").asInt()).isZero();
    }

    @Test
    void aFrameThatIsCutShortOrDamagedIsRefused() throws IOException, InterruptedException {
        byte[] whole = frame();
        Path file = Files.write(folder.resolve("links.frame"), whole);
        assertThat(run("suggest", file.toString(), "--for=a").get("rows").toString())
                .contains("\"a\",\"é\"");
        for (int at = "RITZ-FRAME 1\n".length(); at < whole.length; at++) {
            Files.write(file, Arrays.copyOf(whole, at));
            assertThat(run("info", file.toString()).get("exit").asInt()).isEqualTo(2);
            assertThat(said).singleElement().asString().contains("cut short");
        }
        whole[whole.length - 1] = 2;
        Files.write(file, whole);
        run("info", file.toString());
        assertThat(said).singleElement().asString().contains("damaged");
    }

    /** The links from a to b and from b to é. */
    private static byte[] frame() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeBytes("RITZ-FRAME 1\n");
        out.writeInt(2);
        for (List<String> texts : List.of(List.of("source", "target"), List.of("a", "b"), List.of("é", "b"))) {
            out.writeBytes(texts.contains("source") ? "" : "T");
            out.writeInt(texts.size());
            for (String text : texts) {
                out.writeInt(text.getBytes(StandardCharsets.UTF_8).length);
            }
            out.write(String.join("", texts).getBytes(StandardCharsets.UTF_8));
        }
        for (int code : new int[] {0, 1, 1, 0}) {
            out.writeInt(code);
        }
        return bytes.toByteArray();
    }
}
