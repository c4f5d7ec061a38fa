package dev.ritz.io.benchmark;

import dev.ritz.io.format.NodeData;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Lines;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.kernel.SparseMatrix;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the benchmark layouts share: finding files, and rows of numbers between commas. */
final class Folders {
    private Folders() {}

    /** The entries of a folder whose names match, in order; none if it is no folder. */
    static List<Path> list(Path folder, String pattern) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> name(entry).matches(pattern))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Place.of(folder).bad("the folder cannot be read", e);
        }
    }

    /** The same, or else in {@code raw}, where PyTorch Geometric keeps a download. */
    static List<Path> listOrRaw(Path folder, String pattern) {
        List<Path> direct = list(folder, pattern);
        return direct.isEmpty() ? list(folder.resolve("raw"), pattern) : direct;
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** Passes on the cells of each row, which must all have the given width or, if that is 0, the first row's. */
    static void forEachRow(Path file, int width, BiConsumer<String[], Lines> action) {
        Input.read(file, input -> {
            Lines lines = input.lines(StandardCharsets.UTF_8);
            int wanted = width;
            for (String line = lines.nextContent(); line != null; line = lines.nextContent()) {
                String[] cells = line.split(",", -1);
                wanted = wanted == 0 ? cells.length : wanted;
                if (cells.length != wanted) {
                    throw lines.bad(
                            "the row has " + Phrases.count(cells.length, "field") + " where " + wanted + " are needed");
                }
                for (int i = 0; i < cells.length; i++) {
                    cells[i] = cells[i].strip();
                }
                action.accept(cells, lines);
            }
            return file;
        });
    }

    /** A file of one number in each of so many rows. */
    static double[] column(Path file, int rows) {
        DoubleArrayList values = new DoubleArrayList();
        forEachRow(file, 1, (cells, lines) -> values.add(lines.real(cells[0], "the value")));
        requireRows(file, values.size(), rows);
        return values.toDoubleArray();
    }

    static void requireRows(Path file, int found, int wanted) {
        if (found != wanted) {
            throw Place.of(file)
                    .bad("it has " + Phrases.count(found, "row") + " where " + Phrases.number(wanted) + " are needed");
        }
    }

    static List<String> numbers(int first, int count) {
        return IntStream.range(first, first + count).mapToObj(String::valueOf).toList();
    }

    /** Features whose rows are the nodes named from 0. */
    static NodeData features(Path file, SparseMatrix rows) {
        return new NodeData.Numbers(Place.of(file), numbers(0, rows.rows()), rows);
    }
}
