package dev.ritz.io.split;

import dev.ritz.evaluate.Questions;
import dev.ritz.evaluate.Split;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.io.output.Format;
import dev.ritz.io.output.Json;
import dev.ritz.io.output.Rows;
import dev.ritz.support.AtomicFile;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a split that a protocol drew as a folder of tables. A table that the protocol lacks has only its header. */
public final class SplitWriter {
    private SplitWriter() {}

    /** The files that are written into a folder. */
    public static List<Path> files(Path folder) {
        return Stream.concat(Arrays.stream(SplitFile.values()).map(SplitFile::fileName), Stream.of(Manifest.FILE))
                .map(folder::resolve)
                .toList();
    }

    /** Refuses a folder that cannot be made, or that has tables of these names which {@link #write} did not write. */
    public static void requireWritable(Path folder) {
        if (!Files.isDirectory(folder)) {
            if (Files.exists(folder)) {
                throw new BadInputException("--out must name a folder, and " + folder + " is a file.");
            }
            AtomicFile.requireWritable(folder);
            return;
        }
        files(folder).forEach(AtomicFile::requireWritable);
        boolean earlierSplit = Files.exists(folder.resolve(Manifest.FILE));
        for (SplitFile table : SplitFile.values()) {
            table.findIn(folder)
                    .filter(file -> !earlierSplit || !file.endsWith(table.fileName()))
                    .ifPresent(file -> {
                        throw new BadInputException(file
                                + " is not from an earlier ritz split, and is left alone; give --out another folder.");
                    });
        }
    }

    /** Makes the folder, or replaces the split in it. No file is put in place until all are complete. */
    public static void write(Split split, Path folder) {
        requireWritable(folder);
        boolean exists = Files.isDirectory(folder);
        String name = ".ritz-" + UUID.randomUUID() + ".tmp";
        Path staging = exists ? folder.resolve(name) : folder.toAbsolutePath().resolveSibling(name);
        try {
            try {
                writeFiles(split, Files.createDirectory(staging));
                for (Path file : exists ? files(staging) : List.of(staging)) {
                    Files.move(
                            file, exists ? folder.resolve(file.getFileName()) : folder, StandardCopyOption.ATOMIC_MOVE);
                }
            } finally {
                for (Path file : files(staging)) {
                    Files.deleteIfExists(file);
                }
                Files.deleteIfExists(staging);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Could not write " + folder + ": " + e.getMessage() + ".", e);
        }
    }

    private static void writeFiles(Split split, Path folder) {
        Questions validation = split.validation();
        for (SplitFile table : SplitFile.values()) {
            Pairs pairs = switch (table) {
                case TRAIN -> split.training().graph().links();
                case VALID -> validation == null ? Pairs.NONE : validation.links();
                case VALID_NEGATIVE -> validation == null ? Pairs.NONE : validation.nonLinks();
                case TEST -> split.test().links();
                case TEST_NEGATIVE -> split.test().nonLinks();
            };
            AtomicFile.write(
                    folder.resolve(table.fileName()), out -> Format.CSV.write(rows(pairs, split.names()), out));
        }
        Manifest manifest = new Manifest(split.protocol().toString(), split.seed(), split.validationVisible());
        AtomicFile.write(folder.resolve(Manifest.FILE), out -> Json.writeDocument(manifest, out));
    }

    private static Rows rows(Pairs pairs, NodeNames names) {
        return new Rows(
                List.of("source", "target"),
                () -> IntStream.range(0, pairs.size())
                        .mapToObj(i -> Rows.row(names.name(pairs.source(i)), names.name(pairs.target(i))))
                        .iterator());
    }
}
