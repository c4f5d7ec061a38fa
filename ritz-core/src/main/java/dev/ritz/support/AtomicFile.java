package dev.ritz.support;

import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file whole or not at all: under a temporary name beside it, synced, then renamed. */
public final class AtomicFile {
    private AtomicFile() {}

    /** What goes into a file. It may close the stream, and need not. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Refuses a path that {@link #write} would fail on, so that no long job is run for nothing. */
    public static void requireWritable(Path path) {
        Path folder = path.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(path)) {
            throw new BadInputException("Cannot write " + path + ": it is a folder.");
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("Cannot write " + path + ": there is no folder " + folder + ".");
        }
        if ((Files.exists(path) && !Files.isWritable(path)) || (!isDevice(path) && !Files.isWritable(folder))) {
            throw new BadInputException("Cannot write " + path + ": it or its folder is read-only.");
        }
    }

    /** Replaces the file, keeping its permissions and any symbolic link to it. A device or pipe is written in place. */
    public static void write(Path path, Content content) {
        requireWritable(path);
        try {
            if (isDevice(path)) {
                try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.WRITE)) {
                    writeAndFlush(out, content);
                }
            } else {
                replace(Files.exists(path) ? path.toRealPath() : path, content);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Could not write " + path + ": " + e.getMessage() + ".", e);
        }
    }

    /** Writes through a buffer and leaves the stream open. */
    public static void writeAndFlush(OutputStream out, Content content) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
        try {
            content.writeTo(new KeptOpen(buffered));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        buffered.flush();
    }

    private static boolean isDevice(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    private static void replace(Path path, Content content) throws IOException {
        Path temporary = path.resolveSibling(".ritz-" + UUID.randomUUID() + ".tmp");
        // An interrupt ends the JVM without unwinding to the clean-up below.
        temporary.toFile().deleteOnExit();
        try {
            try (FileChannel file =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                PosixFileAttributeView old = Files.getFileAttributeView(path, PosixFileAttributeView.class);
                if (old != null && Files.exists(path)) {
                    Files.setPosixFilePermissions(
                            temporary, old.readAttributes().permissions());
                }
                writeAndFlush(Channels.newOutputStream(file), content);
                file.force(true);
            }
            Files.move(temporary, path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static final class KeptOpen extends FilterOutputStream {
        KeptOpen(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            out.write(bytes, from, length);
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
