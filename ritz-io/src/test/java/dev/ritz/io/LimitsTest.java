package dev.ritz.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.io.text.Limits;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Past each limit a file is refused, in a JVM with a heap of 256 MB. */
class LimitsTest {
    @TempDir
    Path folder;

    /** Prints the refusal of each file. */
    public static void main(String[] files) {
        for (String file : files) {
            try {
                System.out.println(
                        "read " + Networks.read(Path.of(file)).graph().linkCount() + " links");
            } catch (BadInputException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    @Test
    void eachLimitIsNamed() throws IOException, InterruptedException {
        String endless = "x".repeat(Limits.LINE_LENGTH + 1);
        List<Path> files = List.of(
                Read.write(folder.resolve("line.csv"), "a,b\n" + endless),
                Read.write(folder.resolve("columns.csv"), "a,".repeat(1_000_000)),
                Read.write(folder.resolve("columns.txt"), "a ".repeat(1_000_000)),
                Read.write(folder.resolve("text.graphml"), "<graphml><graph id='" + endless),
                Read.write(folder.resolve("deep.graphml"), "<graphml>" + "<graph><node id='a'>".repeat(100_000)),
                Read.write(folder.resolve("deep.gml"), "graph [ " + "a [ ".repeat(100_000)),
                Read.write(folder.resolve("deep.json"), "{\"a\":".repeat(100_000)),
                Read.write(folder.resolve("text.json"), "[{\"a\":\"" + endless + "\"}]"),
                Read.write(folder.resolve("keys.jsonl"), repeat(50_000, "{\"k#\":1}\n")),
                Read.write(folder.resolve("count.net"), "*Vertices 2000000000\n*Edges\n1 2\n"),
                Read.write(
                        folder.resolve("count.mtx"),
                        "%%MatrixMarket matrix coordinate pattern general\n2 90000000 1\n1 2\n"),
                Read.write(folder.resolve("packed.gz"), EdgeListTest.gzip("1,2\n".repeat(5_000_000))),
                packedWorkbook());
        assertThat(readInSmallHeap(files).lines().filter(line -> line.startsWith(folder.toString())))
                .hasSameSizeAs(files)
                .allMatch(line -> line.contains("limit"));
    }

    @Test
    void defaultsAreHeldOnce() throws IOException, InterruptedException {
        String nodes = repeat(20_000, "<node id='#'/>");
        String links = repeat(20_000, "<edge source='0' target='#'/>");
        String attributes = repeat(1000, "<attribute id='k#'><default>1</default></attribute>");
        Path graphMl = Read.write(
                folder.resolve("a.graphml"),
                "<graphml>" + repeat(1000, "<key id='k#' for='all'><default>1</default></key>") + "<graph>" + nodes
                        + links + "</graph></graphml>");
        Path gexf = Read.write(
                folder.resolve("a.gexf"),
                "<gexf><graph><attributes class='node'>" + attributes + "</attributes><attributes class='edge'>"
                        + attributes + "</attributes><nodes>" + nodes + "</nodes><edges>" + links
                        + "</edges></graph></gexf>");
        assertThat(readInSmallHeap(List.of(graphMl, gexf)).lines())
                .filteredOn("read 19999 links"::equals)
                .hasSize(2);
    }

    @Test
    @Tag("slow")
    void timedRepeatsCostWhatIsKeptOfThem() throws IOException, InterruptedException {
        Path file = folder.resolve("events.csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("source,target,time\n");
            for (int row = 0; row < 5_000_000; row++) {
                out.write("a" + row % 20 + ",b" + row / 20 % 20 + "," + (1_600_000_000 + row) + "\n");
            }
        }
        assertThat(readInSmallHeap(List.of(file)).lines()).contains("read 400 links");
    }

    /** The text, with each number from 0 in place of its #. */
    private static String repeat(int count, String text) {
        return IntStream.range(0, count)
                .mapToObj(number -> text.replace("#", String.valueOf(number)))
                .collect(Collectors.joining());
    }

    private static String readInSmallHeap(List<Path> files) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                LimitsTest.class.getName()));
        files.forEach(file -> command.add(file.toString()));
        Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(child.waitFor()).as(output).isZero();
        return output;
    }

    private Path packedWorkbook() throws IOException {
        Path file = folder.resolve("packed.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.putNextEntry(new ZipEntry("_rels/.rels"));
            zip.write(new byte[20 << 20]);
        }
        return file;
    }
}
