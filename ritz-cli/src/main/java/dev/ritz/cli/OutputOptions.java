package dev.ritz.cli;

import dev.ritz.io.output.Format;
import dev.ritz.io.output.Json;
import dev.ritz.io.output.Rows;
import dev.ritz.support.AtomicFile;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say where a result goes, and in which format. */
final class OutputOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--out", paramLabel = "FILE", description = "Write to this file, whole or not at all.")
    private @Nullable Path out;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table, csv, tsv, json, jsonl, parquet, xlsx, markdown or latex (default: by the extension of"
                    + " --out, else a table on a terminal and CSV in a pipe).")
    private @Nullable Format format;

    @Mixin
    private ExactNamesOption names;

    /** Refuses an output that cannot be written. {@link Main} asks before the command starts. */
    void check() {
        Path file = file();
        if (file != null) {
            Destinations.check(command, "--out", file);
            checkExtension(file);
        } else if (format().isBinary() && isWatched()) {
            throw new BadInputException(
                    "--format " + format() + " cannot be shown on a terminal; add --out FILE." + format() + ".");
        }
        if (format() == Format.GRAPHML && !command.name().equals("suggest")) {
            throw new BadInputException("Only suggest writes GraphML; choose another --format or extension.");
        }
    }

    private void checkExtension(Path file) {
        String extension = extension();
        if (Extensions.namesPacking(extension)) {
            throw new BadInputException("--out " + file + " names a ." + extension
                    + " file, and Ritz packs only with gzip; use a name such as result.csv.gz.");
        }
        boolean written = Format.withExtension(extension).isPresent()
                || (wantsArray() && List.of("embed", "vectors").contains(command.name()));
        if (format == null && !written && Extensions.namesFormat(extension)) {
            throw new BadInputException("--out " + file + " names a ." + extension + " file, which " + command.name()
                    + " does not write; end the name in .csv, .tsv, .json, .jsonl, .parquet, .xlsx, .md, .tex or .txt,"
                    + " or keep it and add --format csv.");
        }
    }

    /** The file to write, or null for stdout. */
    @Nullable
    Path file() {
        return out == null || out.toString().equals("-") ? null : out;
    }

    private String extension() {
        return out == null ? "" : Extensions.withinGzip(out);
    }

    Format format() {
        if (format != null) {
            return format;
        }
        return Format.withExtension(extension()).orElse(isWatched() ? Format.TABLE : Format.CSV);
    }

    /** Whether {@code --out} names a NumPy array, and no {@code --format} says otherwise. */
    boolean wantsArray() {
        return format == null && extension().equals("npy");
    }

    /** Whether the result goes straight to a terminal. */
    boolean isWatched() {
        return file() == null && Main.terminal(command).outIsWatched();
    }

    /** Writes rows; as JSON, they are a list of objects. */
    void write(Rows rows) {
        deliver(rows, null);
    }

    /** Writes rows to another file than the result's. */
    void writeCsv(Rows rows, Path file) {
        AtomicFile.write(file, stream -> Format.CSV.write(rows, names.exact(), stream));
    }

    /** Writes the document if the format is JSON, and otherwise the rows. */
    void write(Rows rows, Object document) {
        deliver(rows, document);
    }

    private void deliver(Rows rows, @Nullable Object document) {
        Host host = Main.host(command);
        if (!host.takesRows()) {
            print(rows, document);
        } else if (file() == null) {
            host.take(rows, document);
        } else {
            Rows twice = new Rows(
                    rows.columns(),
                    rows.types(),
                    StreamSupport.stream(rows.rows().spliterator(), false).toList());
            print(twice, document);
            host.take(twice, document);
        }
    }

    /** Gives a host the rows of a result that was written in another form. */
    void offer(Supplier<Rows> rows, @Nullable Object document) {
        if (Main.host(command).takesRows()) {
            Main.host(command).take(rows.get(), document);
        }
    }

    private void print(Rows rows, @Nullable Object document) {
        if (document != null && format() == Format.JSON) {
            writeDocument(document);
        } else {
            writeBytes(stream -> format().write(rows, names.exact(), stream));
        }
    }

    /** Writes records, maps, lists and arrays as JSON, whatever the format. */
    void writeDocument(Object document) {
        writeBytes(stream -> Json.writeDocument(document, stream));
    }

    void writeText(String text) {
        writeBytes(stream -> stream.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Returns early if whoever reads a pipe has had enough, as {@code head} does. That is no fault. */
    void writeBytes(AtomicFile.Content content) {
        try {
            send(content);
        } catch (UncheckedIOException e) {
            if (e.getCause() == null || !Failures.isClosedPipe(e.getCause())) {
                throw e;
            }
        }
    }

    private void send(AtomicFile.Content content) {
        Path file = file();
        if (file == null) {
            writeToStdout(content);
        } else if (Extensions.last(file).equals("gz")) {
            AtomicFile.write(file, stream -> {
                try (OutputStream packed = new GZIPOutputStream(stream)) {
                    AtomicFile.writeAndFlush(packed, content);
                }
            });
        } else {
            AtomicFile.write(file, content);
        }
    }

    private void writeToStdout(AtomicFile.Content content) {
        try {
            AtomicFile.writeAndFlush(Main.terminal(command).out(), content);
        } catch (IOException e) {
            throw new UncheckedIOException("Could not write the result: " + e.getMessage() + ".", e);
        }
    }
}
