package dev.ritz.io.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.ritz.io.Read;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadsTest {
    private final Map<String, byte[]> served = new ConcurrentHashMap<>();
    private final AtomicInteger requests = new AtomicInteger();
    private final AtomicLong reported = new AtomicLong();
    private volatile String cut = "";
    private HttpServer server;

    @TempDir
    Path cache;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        requests.incrementAndGet();
        String path = exchange.getRequestURI().getPath();
        byte[] body = served.getOrDefault(path, new byte[1]);
        exchange.sendResponseHeaders(served.containsKey(path) ? 200 : 404, body.length);
        exchange.getResponseBody().write(body, 0, path.equals(cut) ? body.length / 2 : body.length);
        exchange.getResponseBody().flush();
        exchange.getResponseBody().close();
    }

    private Path fetch(String name) {
        String host = server.getAddress().getAddress().getHostAddress();
        String mirror = "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getAddress().getPort();
        Progress bar = new Progress() {
            @Override
            public Stage begin(String title, long steps) {
                return reported::addAndGet;
            }

            @Override
            public void note(String sentence) {}
        };
        return Downloads.of(Map.of("RITZ_CACHE", cache.toString(), "RITZ_MIRROR", mirror))
                .fetch(BenchmarkName.parse(name).orElseThrow(), bar);
    }

    private static byte[] zip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(namesAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void aSetIsDownloadedOnceWithProgress() throws IOException {
        byte[] zip = zip("TOY/TOY_A.txt", "1, 2\n", "TOY/TOY_graph_indicator.txt", "1\n1\n");
        served.put("/tu/TOY.zip", zip);
        assertThat(Read.of(fetch("tu:TOY")).links()).containsExactly("1-2");
        assertThat(fetch("tu:TOY")).isEqualTo(cache.resolve("tu/TOY"));
        assertThat(requests).hasValue(1);
        assertThat(reported).hasValue(zip.length);
        served.put("/ogb/ddi.zip", zip("ddi/raw/edge.csv.gz", "0,1\n", "ddi/raw/num-node-list.csv.gz", "2\n"));
        assertThat(Read.of(fetch("ogb:ogbl-ddi")).links()).containsExactly("0-1");
    }

    @Test
    void aCutDownloadLeavesNothingBehind() throws IOException {
        for (String part : PlanetoidFolder.PARTS) {
            served.put(
                    "/planetoid/ind.cora." + part,
                    Files.readAllBytes(Read.WRITTEN.resolve("planetoid/ind.cora." + part)));
        }
        cut = "/planetoid/ind.cora.tx";
        assertThatThrownBy(() -> fetch("planetoid:Cora"))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("cut short");
        assertThat(cache).isEmptyDirectory();
        cut = "";
        assertThat(Read.of(fetch("planetoid:cora")).links()).hasSize(3);
    }

    @Test
    void whatIsNotTheSetIsNotKept() throws IOException {
        served.put("/tu/PAGE.zip", "<html>Please log in</html>".getBytes(StandardCharsets.UTF_8));
        served.put("/tu/OUT.zip", zip("../../out.txt", "x"));
        assertThatThrownBy(() -> fetch("tu:PAGE")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> fetch("tu:OUT")).hasMessageContaining("outside the archive");
        assertThatThrownBy(() -> fetch("tu:NONE")).hasMessageContaining("no such set");
        assertThat(cache).isEmptyDirectory();
    }

    @Test
    void namesAreCheckedBeforeAnyRequest() {
        assertThatThrownBy(() -> fetch("planetoid:kora")).hasMessageContaining("'citeseer', 'cora', 'pubmed'");
        assertThatThrownBy(() -> fetch("tu:../x")).isInstanceOf(BadInputException.class);
        assertThat(BenchmarkName.parse("C:links.csv")).isEmpty();
        assertThat(requests).hasValue(0);
    }
}
