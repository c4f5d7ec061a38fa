package dev.ritz.store;

import dev.ritz.model.Trainer;
import dev.ritz.storage.Scratch;
import dev.ritz.store.archive.EntryReader;
import dev.ritz.store.archive.EntryWriter;
import dev.ritz.store.archive.FormatReader;
import dev.ritz.store.format1.Format1;
import dev.ritz.suggest.Predictor;
import dev.ritz.support.AtomicFile;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Saves and opens a model, in the format of docs/reference/model-file.md. */
public final class ModelFile {
    private static final String MANIFEST = "manifest.json";
    /** Where a zip has the name of its first entry. */
    private static final int FIRST_NAME_AT = 30;

    /** A smaller file is read whole in less time than Java takes to start, and is then no longer needed. */
    private static final long IN_PLACE_FROM = 64 << 20;

    /** A model, and a check that refuses to go on if it is read from a file that has been written to since. */
    public record Opened(Predictor model, Runnable requireUnchanged) {}

    /** A fault of the file itself, whenever it comes to light. */
    private static final class FileFault extends BadInputException {
        private static final long serialVersionUID = 1;

        FileFault(String sentence, @Nullable Exception cause) {
            super(sentence);
            initCause(cause);
        }
    }

    private ModelFile() {}

    /** Whether an argument means a model: by its extension, or else by its first bytes. */
    public static boolean isModel(String argument) {
        if (argument.toLowerCase(Locale.ROOT).endsWith(".ritz")) {
            return true;
        }
        // What is read from a pipe would be lost to the reader of graphs.
        if (!new File(argument).isFile()) {
            return false;
        }
        try (InputStream in = Files.newInputStream(Path.of(argument))) {
            String head = new String(in.readNBytes(FIRST_NAME_AT + MANIFEST.length()), StandardCharsets.ISO_8859_1);
            return head.startsWith("PK\3\4") && head.endsWith(MANIFEST);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Writes the file whole or not at all. The same model gives the same bytes. {@code lastCheck} may still refuse it. */
    public static void write(Predictor model, Path file, Runnable lastCheck) {
        Manifest manifest = Format2.manifestOf(model);
        try {
            Trainer reopened = Format2.provenanceOf(manifest).trainer();
            model.fit().weights().values().forEach(weights -> Format2.requireExtractors(reopened, weights));
        } catch (BadInputException e) {
            throw new BadInputException("This model rests on a program's own code, which a model file cannot hold.", e);
        }
        AtomicFile.write(
                file,
                stream -> EntryWriter.write(stream, out -> {
                    out.json(MANIFEST, manifest);
                    Format2.write(model, manifest, out);
                    lastCheck.run();
                }));
    }

    /** Copies the whole model. It refuses a damaged file, and one of a newer format. */
    public static Predictor read(Path file) {
        return open(file, EntryReader::copying, FormatReader::read);
    }

    /** The same, but a large file is {@linkplain #map mapped}. */
    public static Opened open(Path file) {
        return file.toFile().length() < IN_PLACE_FROM ? new Opened(read(file), () -> {}) : map(file);
    }

    /** Leaves the arrays in the file. A damaged block is refused when a question first needs it. */
    public static Opened map(Path file) {
        Optional<FileStamp> first = FileStamp.of(file);
        Runnable requireUnchanged = () -> {
            if (FileStamp.of(file)
                    .filter(now -> first.orElseThrow().isRewrittenAs(now))
                    .isPresent()) {
                throw changed(file);
            }
        };
        Opener inPlace = zip -> EntryReader.inPlace(zip, () -> {
            requireUnchanged.run();
            return damaged(file, "a block fails its checksum", null);
        });
        Opened opened = open(
                file,
                inPlace,
                (format, in, manifest) ->
                        new Opened(format.read(in, manifest), in.isInPlace() ? requireUnchanged : () -> {}));
        // The file was opened twice, as a zip and to be mapped, and both must have been the same.
        if (!FileStamp.of(file).equals(first)) {
            throw changed(file);
        }
        return opened;
    }

    /** The summary of a file that is whole. */
    public static ModelSummary describe(Path file) {
        open(file);
        return open(file, EntryReader::copying, (format, in, manifest) -> {
            in.checkSums();
            return ModelSummary.of(format.provenance(manifest));
        });
    }

    private interface Opener {
        EntryReader of(ZipFile zip) throws IOException;
    }

    private interface Reading<T> {
        T from(FormatReader format, EntryReader in, JsonNode manifest) throws IOException;
    }

    private static <T> T open(Path file, Opener opener, Reading<T> reading) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new BadInputException(
                    file + (Files.exists(file) ? " is not a file that can be read." : ": there is no such file."));
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            EntryReader in = opener.of(zip);
            JsonNode manifest = in.json(MANIFEST, JsonNode.class);
            int format = manifest.required("format").asInt();
            if (format > Format2.NUMBER) {
                throw new BadInputException(file + " is a model file of format " + format
                        + ", and this release reads up to " + Format2.NUMBER + "; use a newer Ritz.");
            }
            try {
                return reading.from(format == Format1.NUMBER ? new Format1() : new Format2(), in, manifest);
            } catch (FileFault | Scratch.Unusable e) {
                throw e;
            } catch (BadInputException e) {
                throw new BadInputException(Message.of("%s needs another release of Ritz: %s", file, e.sentence()), e);
            }
        } catch (JacksonException e) {
            throw damaged(file, "an entry cannot be read", e);
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(file, Objects.requireNonNullElse(e.getMessage(), "it is cut short"), e);
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            throw damaged(file, "its arrays do not fit together", e);
        }
    }

    private static BadInputException damaged(Path file, String cause, @Nullable Exception e) {
        return new FileFault(file + " is damaged or is not a Ritz model (" + cause + "); train the model again.", e);
    }

    private static BadInputException changed(Path file) {
        return new FileFault(file + " was written to while it was open; open it again.", null);
    }
}
