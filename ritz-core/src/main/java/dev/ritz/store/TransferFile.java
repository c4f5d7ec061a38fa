package dev.ritz.store;

import dev.ritz.graph.Network;
import dev.ritz.sampling.Tables;
import dev.ritz.store.archive.EntryReader;
import dev.ritz.store.archive.EntryWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A network or some tables, in the entries of a model file. It is for handing to another machine, not for keeping. */
public final class TransferFile {
    private static final String TABLES = "tables.json";

    private record Names(List<String> tables) {}

    private interface Reading<T> {
        T from(EntryReader in) throws IOException;
    }

    private TransferFile() {}

    /** Closes the stream. */
    public static void write(@Nullable Network network, Tables tables, OutputStream stream) throws IOException {
        EntryWriter.write(stream, out -> {
            out.json(TABLES, new Names(List.copyOf(tables.byName().keySet())));
            TableEntries.write(tables, out);
            if (network != null) {
                NetworkEntries.write(network, out);
            }
        });
    }

    /** It is read in place, so the file must not change. */
    public static Network network(Path file) throws IOException {
        return read(file, NetworkEntries::read);
    }

    public static Tables tables(Path file) throws IOException {
        return read(
                file, in -> TableEntries.read(in, in.json(TABLES, Names.class).tables()));
    }

    private static <T> T read(Path file, Reading<T> reading) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return reading.from(
                    EntryReader.inPlace(zip, () -> new IllegalStateException(file + " was damaged on its way")));
        }
    }
}
