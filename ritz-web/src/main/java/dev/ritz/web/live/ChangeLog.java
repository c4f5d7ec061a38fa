package dev.ritz.web.live;

import dev.ritz.graph.Change;
import dev.ritz.support.AtomicFile;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * The changes that a live server has acknowledged, in a folder that one server holds. New batches go to {@code log}, which is
 * folded into {@code snapshot} whenever it has outgrown that. Not safe to share among threads.
 */
final class ChangeLog implements AutoCloseable {
    /** The latest so many idempotency keys are remembered. */
    static final int MOST_KEYS = 100_000;

    private static final long LEAST_TO_FOLD = 4 << 20;

    /** On POSIX, closing any channel of a file drops the process's lock on it, so a second server here must not open one. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final Path snapshot;
    private final Path log;
    private final Progress progress;

    /** Not a channel, which an interrupt of the writing thread would close for all. */
    private final RandomAccessFile out;

    private final RandomAccessFile lock;

    /** For each key the hash of its batch, the oldest first. */
    private final Long2LongLinkedOpenHashMap keys = new Long2LongLinkedOpenHashMap();

    private long sequence;
    private long end;
    private long foldAt;

    private ChangeLog(Path folder, RandomAccessFile lock, Progress progress) throws IOException {
        this.folder = folder;
        this.lock = lock;
        this.progress = progress;
        snapshot = folder.resolve("snapshot");
        log = folder.resolve("log");
        end = forEach(this::remember);
        out = new RandomAccessFile(log.toFile(), "rw");
        if (out.length() > end) {
            progress.note(log + " ended inside a record, which was never acknowledged and is dropped.");
        }
        foldAt = Math.max(LEAST_TO_FOLD, Files.exists(snapshot) ? Files.size(snapshot) : 0);
        sync(folder);
        sync(Objects.requireNonNull(folder.getParent()));
    }

    static ChangeLog open(Path wanted, Progress progress) {
        try {
            if (!Files.isDirectory(wanted)
                    && wanted.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createDirectory(
                        wanted, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            }
            return hold(Files.createDirectories(wanted).toRealPath(), progress);
        } catch (IOException e) {
            throw new BadInputException(
                    Message.of("{live} keeps its changes in %s, which cannot be used (%s).", wanted, e), e);
        }
    }

    private static ChangeLog hold(Path folder, Progress progress) throws IOException {
        BadInputException taken =
                new BadInputException("Another server is using " + folder + "; stop it, or serve a copy of the model.");
        if (!HELD.add(folder)) {
            throw taken;
        }
        RandomAccessFile lock = null;
        try {
            lock = new RandomAccessFile(folder.resolve("lock").toFile(), "rw");
            if (lock.getChannel().tryLock() == null) {
                throw taken;
            }
            return new ChangeLog(folder, lock, progress);
        } catch (IOException | RuntimeException e) {
            if (lock != null) {
                lock.close();
            }
            HELD.remove(folder);
            throw e;
        }
    }

    /** A new or renamed file is safe only once its folder is. Windows cannot open one, and needs no such step. */
    private static void sync(Path folder) throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel entries = FileChannel.open(folder, StandardOpenOption.READ)) {
                entries.force(true);
            }
        }
    }

    private void remember(Batch batch) {
        sequence = batch.sequence();
        if (batch.key() != 0) {
            keys.putAndMoveToLast(batch.key(), batch.body());
        }
        if (keys.size() > MOST_KEYS) {
            keys.removeFirstLong();
        }
    }

    /** Passes on every batch in order, and returns where those of the log end. One that was folded may still be there too. */
    long forEach(Consumer<Batch> action) throws IOException {
        AtomicLong folded = new AtomicLong();
        long whole = BatchFile.read(snapshot, action.andThen(batch -> folded.set(batch.sequence())));
        if (Files.exists(snapshot) && whole < Files.size(snapshot)) {
            throw BatchFile.damaged(snapshot, whole);
        }
        return BatchFile.read(log, batch -> {
            if (batch.sequence() > folded.get()) {
                action.accept(batch);
            }
        });
    }

    /** The hash of the batch that had this key, if it is remembered. */
    OptionalLong bodyOf(long key) {
        return keys.containsKey(key) ? OptionalLong.of(keys.get(key)) : OptionalLong.empty();
    }

    /** Returns once the batch is on the disk. After a failure, no part of it counts. */
    void append(String base, long key, long body, List<Batch.Edit> edits) throws IOException {
        Batch batch = new Batch(sequence + 1, base, key, body, edits);
        byte[] line = BatchFile.line(batch);
        try {
            if (out.length() > end) {
                out.setLength(end);
            }
            out.seek(end);
            out.write(line);
            out.getFD().sync();
        } catch (IOException e) {
            out.setLength(end);
            throw e;
        }
        end += line.length;
        remember(batch);
    }

    /** A failure loses nothing, and is tried again once the log has doubled. */
    void foldIfDue() {
        if (end < foldAt) {
            return;
        }
        try {
            fold();
        } catch (IOException | UncheckedIOException | BadInputException e) {
            foldAt = 2 * end;
            progress.note("Could not fold " + log + " into its snapshot (" + e.getMessage()
                    + "); it keeps all changes meanwhile.");
        }
    }

    /** Leaves out whatever came before the last removal of a pair. */
    void fold() throws IOException {
        Map<List<Object>, Long> removedIn = new HashMap<>();
        forEach(batch -> batch.edits().stream()
                .filter(edit -> edit.toChange().action() == Change.Action.REMOVE_LINK)
                .forEach(edit -> removedIn.put(pairOf(edit), batch.sequence())));
        // A fold that was killed leaves its temporary file.
        try (DirectoryStream<Path> left = Files.newDirectoryStream(folder, ".ritz-*.tmp")) {
            for (Path file : left) {
                Files.delete(file);
            }
        }
        AtomicFile.write(
                snapshot,
                stream -> forEach(batch -> {
                    Batch kept = batch.with(batch.edits().stream()
                            .filter(edit -> !edit.toChange().isAboutPair()
                                    || removedIn.getOrDefault(pairOf(edit), 0L) <= batch.sequence())
                            .toList());
                    if (!kept.edits().isEmpty() || keys.containsKey(kept.key()) || kept.sequence() == sequence) {
                        write(kept, stream);
                    }
                }));
        sync(folder);
        out.setLength(0);
        end = 0;
        foldAt = Math.max(LEAST_TO_FOLD, Files.size(snapshot));
    }

    private static List<Object> pairOf(Batch.Edit edit) {
        return List.of(edit.names(), edit.type());
    }

    private static void write(Batch batch, OutputStream stream) {
        try {
            stream.write(BatchFile.line(batch));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try (lock;
                out) {
            HELD.remove(folder);
        } catch (IOException e) {
            throw new UncheckedIOException("Could not close " + log + ".", e);
        }
    }
}
