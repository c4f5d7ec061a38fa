package dev.ritz.store;

import dev.ritz.graph.LinkHistory;
import dev.ritz.graph.Network;
import dev.ritz.store.Numbers.Doubles;
import dev.ritz.store.Numbers.Floats;
import dev.ritz.store.Numbers.Ints;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A network without a model, in the entries of a model file. It is for handing to another machine, not for keeping. */
public final class NetworkFile {
    private static final String FACTS = "graph.json";
    /** Training needs it, and a model file leaves it out. */
    private static final String HISTORY = "history.safetensors";

    private NetworkFile() {}

    /** Closes the stream. */
    public static void write(Network network, OutputStream stream) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(stream)) {
            zip.setLevel(Deflater.BEST_SPEED);
            Entries.Writer out = new Entries.Writer(zip);
            out.json(FACTS, Manifest.GraphFacts.of(network));
            NetworkEntries.write(network, out);
            LinkHistory history = network.graph().values().history();
            out.tensors(
                    HISTORY,
                    new Safetensors()
                            .put("links", new Ints(history.links()))
                            .put("times", new Doubles(history.times()))
                            .put("weights", new Floats(history.weights())));
        }
    }

    public static Network read(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            Entries.Reader in = new Entries.Reader(zip, Files.size(file));
            Safetensors states = in.tensors(HISTORY);
            LinkHistory history = new LinkHistory(
                    states.get("links", Ints.class).values(),
                    states.get("times", Doubles.class).values(),
                    states.get("weights", Floats.class).values());
            return NetworkEntries.read(in, in.json(FACTS, Manifest.GraphFacts.class), history);
        }
    }
}
