package dev.ritz.storage;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Where arrays go that are too large for the heap: files in one folder, which all jobs of a process share. On Unix a file
 * loses its name as it is opened, so it is gone however the process ends; Windows deletes it then.
 */
public final class Scratch {
    /** A job holds a few dozen arrays, so together those on the heap take a small part of it. */
    private static final int ARRAYS_IN_HEAP = 128;

    /** Sorting takes an eighth of the heap at a time. */
    private static final int ARRAYS_IN_SORT = 16;

    private static final long HEAP = Runtime.getRuntime().maxMemory();
    private static final AtomicLong WRITTEN = new AtomicLong();

    private static volatile Path folder = Path.of(System.getProperty("java.io.tmpdir"));
    private static volatile long largestOnHeap = Math.min(HEAP / ARRAYS_IN_HEAP, 1 << 28);

    /** The folder is full, or cannot be written to. */
    public static final class Unusable extends BadInputException {
        private static final long serialVersionUID = 1;

        private Unusable(Message sentence, IOException cause) {
            super(sentence, cause);
        }
    }

    private Scratch() {}

    /** Takes this folder from now on, in place of the system's temporary one. */
    public static void use(Path chosen) {
        if (!Files.isDirectory(chosen) || !Files.isWritable(chosen)) {
            throw new BadInputException(
                    Message.of("{scratch} needs a folder that can be written to, and %s is none.", chosen));
        }
        folder = chosen;
    }

    public static Path folder() {
        return folder;
    }

    /** The bytes of the largest array that stays on the heap. No result depends on it. */
    public static long largestOnHeap() {
        return largestOnHeap;
    }

    public static void setLargestOnHeap(long bytes) {
        largestOnHeap = bytes;
    }

    /** The bytes that a sort may hold at once. */
    public static long sortingBytes() {
        return ARRAYS_IN_SORT * largestOnHeap;
    }

    /** Refuses a job for which the folder's disk has too little room. */
    public static void requireRoom(long bytes) {
        if (bytes > folder.toFile().getUsableSpace()) {
            System.gc();
            long free = folder.toFile().getUsableSpace();
            if (bytes > free) {
                throw new BadInputException(Message.of(
                        "This graph needs about %,d MB of scratch space, and %s has %,d MB free; name another folder with {scratch}.",
                        bytes >> 20, folder, free >> 20));
            }
        }
    }

    static FileChannel open() throws IOException {
        return FileChannel.open(
                Files.createTempFile(folder, "ritz-", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    /** Only the collector can unmap a file and so free its space, and files put it under no pressure. */
    static void wrote(long bytes) {
        long total = WRITTEN.addAndGet(bytes);
        if (total / HEAP != (total - bytes) / HEAP) {
            System.gc();
        }
    }

    static RuntimeException failure(IOException cause) {
        return cause instanceof ClosedByInterruptException
                ? Job.interruption()
                : new Unusable(
                        Message.of(
                                "The graph does not fit the heap, and could not be kept in %s (%s); name another folder with {scratch}.",
                                folder, String.valueOf(cause.getMessage())),
                        cause);
    }
}
