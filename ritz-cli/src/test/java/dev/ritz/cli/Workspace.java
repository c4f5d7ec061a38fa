package dev.ritz.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the input files of a test. */
record Workspace(Path folder) {
    Path file(String name, String... lines) {
        try {
            return Files.write(folder.resolve(name), List.of(lines));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A table of pairs with a header, from rows such as {@code "a,b"}. */
    Path pairs(String name, List<String> rows) {
        return file(
                name, Stream.concat(Stream.of("source,target"), rows.stream()).toArray(String[]::new));
    }

    Path pairs(String name, String... rows) {
        return pairs(name, List.of(rows));
    }

    /** The nodes 0 to {@code size - 1}, each linked to the next. */
    static List<String> ring(int size) {
        return IntStream.range(0, size).mapToObj(i -> i + "," + (i + 1) % size).toList();
    }

    /** About 100 links among the nodes n0 to n29, which form three communities. */
    static List<String> communities() {
        SplittableRandom random = new SplittableRandom(0);
        List<String> rows = new ArrayList<>();
        for (int u = 0; u < 30; u++) {
            for (int v = 0; v < u; v++) {
                if (random.nextDouble() < (u / 10 == v / 10 ? 0.6 : 0.04)) {
                    rows.add("n" + u + ",n" + v);
                }
            }
        }
        return rows;
    }
}
