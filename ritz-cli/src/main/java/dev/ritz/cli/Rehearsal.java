package dev.ritz.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/** Runs the usual commands on a tiny graph, so that the launcher can keep the classes that they load. */
final class Rehearsal {
    private static final int NODES = 30;

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("ritz-");
        try {
            String graph = Files.write(
                            folder.resolve("graph.csv"),
                            IntStream.range(0, 3 * NODES)
                                    .mapToObj(link -> link / 3 + "," + (link / 3 + link % 3 + 1) % NODES)
                                    .toList())
                    .toString();
            String model = folder.resolve("model.ritz").toString();
            run("info", graph);
            run("suggest", graph, "--for=0");
            run("train", graph, "--epochs=1", "--out", model);
            run("suggest", model, "--for=0");
            run("suggest", model, "--overall", "--format=json");
            run("score", model, graph, "--format=csv");
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void run(String... args) {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        if (Main.run(new Terminal(nowhere, /* outIsWatched= */ true, nowhere, /* errIsWatched= */ true), args) != 0) {
            throw new IllegalStateException("ritz " + String.join(" ", args) + " failed");
        }
    }
}
