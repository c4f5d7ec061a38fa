package dev.ritz.store;

import dev.ritz.graph.LinkHistory;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import dev.ritz.suggest.Fit;
import dev.ritz.suggest.Predictor;
import dev.ritz.support.AtomicFile;
import dev.ritz.support.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.zip.Deflater;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Saves and opens a model, in the format of docs/model-file.md. */
public final class ModelFile {
    private static final String MANIFEST = "manifest.json";
    /** Where a zip has the name of its first entry. */
    private static final int FIRST_NAME_AT = 30;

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

    /** Writes the file whole or not at all. The same model gives the same bytes. */
    public static void write(Predictor model, Path file) {
        Manifest manifest = Manifest.of(model.network(), model.fit());
        try {
            manifest.trainer();
        } catch (BadInputException e) {
            throw new BadInputException("This model rests on a program's own code, which a model file cannot hold.", e);
        }
        AtomicFile.write(file, stream -> {
            try (ZipOutputStream zip = new ZipOutputStream(stream)) {
                zip.setLevel(Deflater.BEST_SPEED);
                Entries.Writer out = new Entries.Writer(zip);
                out.json(MANIFEST, manifest);
                NetworkEntries.write(model.network(), out);
                for (Task task : Task.values()) {
                    Safetensors weights = new Safetensors();
                    model.fit().weights(task).matrices().forEach(weights::put);
                    out.tensors(entryOf(task), weights);
                }
                MemoEntries.write(model.memo(), out);
            }
        });
    }

    /** Refuses a damaged file, and one of a newer format. */
    public static Predictor read(Path file) {
        return open(file, (in, manifest) -> assemble(in, manifest, file));
    }

    /** The manifest of a file whose checksums hold and whose model is known. It takes no memory for the graph. */
    public static Manifest check(Path file) {
        return open(file, (in, manifest) -> {
            trainerOf(manifest, file);
            in.checkSums();
            return manifest;
        });
    }

    private interface Reading<T> {
        T from(Entries.Reader in, Manifest manifest) throws IOException;
    }

    private static <T> T open(Path file, Reading<T> reading) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new BadInputException(
                    file + (Files.exists(file) ? " is not a file that can be read." : ": there is no such file."));
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            Entries.Reader in = new Entries.Reader(zip, Files.size(file));
            JsonNode manifest = in.json(MANIFEST, JsonNode.class);
            int format = manifest.required("format").asInt();
            if (format > Manifest.FORMAT) {
                throw new BadInputException(file + " is a model file of format " + format
                        + ", and this release reads up to " + Manifest.FORMAT + "; use a newer Ritz.");
            }
            return reading.from(in, Entries.JSON.treeToValue(manifest, Manifest.class));
        } catch (JacksonException e) {
            throw damaged(file, "an entry cannot be read", e);
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(file, Objects.requireNonNullElse(e.getMessage(), "it is cut short"), e);
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            throw damaged(file, "its arrays do not fit together", e);
        }
    }

    /** The manifest of a file that is whole. */
    public static Manifest describe(Path file) {
        Predictor model = read(file);
        return Manifest.of(model.network(), model.fit());
    }

    private static Predictor assemble(Entries.Reader in, Manifest manifest, Path file) throws IOException {
        Trainer trainer = trainerOf(manifest, file);
        Network network = NetworkEntries.read(in, manifest.graph(), LinkHistory.NONE);
        Map<Task, Weights> weights = new EnumMap<>(Task.class);
        for (Task task : Task.values()) {
            weights.put(task, new Weights(in.tensors(entryOf(task)).matrices()));
        }
        if (!manifest.trust().containsKey(Side.SOURCE)
                || manifest.trust().containsKey(Side.TARGET) != network.graph().twoSided()) {
            throw new IllegalArgumentException("a calibration is missing");
        }
        return new Predictor(
                network,
                new Fit(trainer, weights, manifest.trust()),
                MemoEntries.read(in, network.graph().nodeCount()));
    }

    private static Trainer trainerOf(Manifest manifest, Path file) {
        try {
            return manifest.trainer();
        } catch (BadInputException e) {
            throw new BadInputException(file + " needs another release of Ritz: " + e.getMessage(), e);
        }
    }

    private static String entryOf(Task task) {
        return task.name().toLowerCase(Locale.ROOT) + ".safetensors";
    }

    private static BadInputException damaged(Path file, String cause, Exception e) {
        return new BadInputException(
                file + " is damaged or is not a Ritz model (" + cause + "); train the model again.", e);
    }
}
