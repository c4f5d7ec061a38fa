package dev.ritz.spark.files;

import dev.ritz.LinkModel;
import dev.ritz.graph.Network;
import dev.ritz.sampling.Tables;
import dev.ritz.storage.ByteArray;
import dev.ritz.storage.NumberType;
import dev.ritz.store.TransferFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;

/** The content of a file: on the heap if it is small, and otherwise in Ritz's scratch folder. Immutable. */
public final class FileBytes implements Serializable {
    private static final long serialVersionUID = 1;

    private transient ByteArray bytes;

    /** Work on a file that is deleted afterwards. What it has mapped stays readable. */
    @FunctionalInterface
    public interface FileWork<T> extends Serializable {
        T on(Path file) throws IOException;
    }

    private FileBytes(ByteArray bytes) {
        this.bytes = bytes;
    }

    static FileBytes read(InputStream in, long size) throws IOException {
        return new FileBytes((ByteArray) NumberType.I8.read(in, size));
    }

    public static FileBytes of(LinkModel model) {
        return withScratchFile(file -> {
            model.save(file);
            return read(file);
        });
    }

    /** A {@link TransferFile}. */
    public static FileBytes of(@Nullable Network network, Tables tables) {
        return withScratchFile(file -> {
            TransferFile.write(network, tables, new BufferedOutputStream(Files.newOutputStream(file)));
            return read(file);
        });
    }

    private static FileBytes read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, Files.size(file));
        }
    }

    public long size() {
        return bytes.length();
    }

    /** Each piece but the last has the given length, and is copied when it is reached. */
    public Stream<byte[]> pieces(int length) {
        return LongStream.iterate(0, at -> at < size(), at -> at + length)
                .mapToObj(at -> bytes.toArray(at, (int) Math.min(length, size() - at)));
    }

    void writeTo(OutputStream out) throws IOException {
        bytes.writeTo(out);
    }

    /** A zip is read from its end, so its readers need a real file. */
    public <T> T asFile(FileWork<T> work) {
        return withScratchFile(file -> {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                writeTo(out);
            }
            return work.on(file);
        });
    }

    /** The file is in the application's own folder, which Spark clears away if this process is ended. */
    public static <T> T withScratchFile(FileWork<T> work) {
        try {
            Path file = Files.createTempFile(Path.of(SparkFiles.getRootDirectory()), "ritz-", ".tmp");
            try {
                return work.on(file);
            } finally {
                // Windows refuses while the file is mapped, and it then goes with the folder.
                file.toFile().delete();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeLong(size());
        writeTo(out);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        bytes = read(in, in.readLong()).bytes;
    }
}
