package dev.ritz.web.live;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.store.ModelSummary;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A model file and the changes that were made to it while it was served. A change is logged before it is in force. Questions
 * never wait for a change or a refresh: each gets the model as it is at that moment. Safe to share among threads.
 */
public final class LiveModel implements AutoCloseable {
    /** Tables are refreshed after a change for each so many links, or a while after the first. */
    private static final int LINKS_PER_CHANGE = 100;

    private static final int FEWEST_CHANGES = 500;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);

    private final ChangeLog log;
    private final Job job;

    /** Held while the log is used, and while {@link #current} is replaced. */
    private final Object writing = new Object();

    /** Held throughout a refresh, or the taking up of another file. */
    private final Object preparing = new Object();

    private volatile Version current;

    /** The changes since the model that is being prepared was taken; null if none is. */
    private @Nullable List<Change> meanwhile;

    /** When the last refresh ended and how long it took, by {@link System#nanoTime}. */
    private volatile long refreshed = System.nanoTime();

    private volatile long took;

    /** {@code base} is the hash of the model's file, and {@code summary} is of its last refresh. */
    public record Version(LinkModel model, String base, ModelSummary summary) {}

    /** An idempotency key was sent again with other changes. */
    public static final class KeyConflict extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Replays the log that is beside the file, and prepares the result. */
    public LiveModel(Path file, Job job) {
        this.job = job;
        Loaded loaded = Loaded.from(file, job);
        log = ChangeLog.open(Path.of(file + ".live").toAbsolutePath(), job.progress());
        try {
            current = prepared(loaded.model.with(lackingIn(loaded)), loaded.hash);
        } catch (RuntimeException e) {
            log.close();
            throw e;
        }
    }

    private record Loaded(LinkModel model, String hash) {
        static Loaded from(Path file, Job job) {
            String hash = hashOf(file);
            LinkModel model = Ritz.loadCopy(file, job.silent());
            return hash.equals(hashOf(file)) ? new Loaded(model, hash) : from(file, job);
        }

        private static String hashOf(Path file) {
            try {
                return new DigestUtils(DigestUtils.getSha256Digest()).digestAsHex(file);
            } catch (IOException e) {
                throw new BadInputException(file + " is not a file that can be read.", e);
            }
        }
    }

    private List<Change> lackingIn(Loaded loaded) {
        TakeUp takeUp = new TakeUp(loaded.model.network(), loaded.hash);
        try {
            log.forEach(takeUp::add);
        } catch (IOException e) {
            throw new UncheckedIOException("Could not read the log of changes: " + e.getMessage() + ".", e);
        }
        return takeUp.lacking();
    }

    private Version prepared(LinkModel model, String base) {
        LinkModel fresh = model.using(job.silent()).refreshed();
        fresh.prepare();
        return new Version(fresh, base, fresh.summary());
    }

    public Version current() {
        return current;
    }

    /**
     * Applies all the changes or none, and returns once they are on the disk and in force.
     *
     * @param key a batch with the key of an earlier one is not applied again
     * @return whether it was applied now
     */
    public boolean apply(List<Change> asked, @Nullable String key) throws IOException {
        long keyHash = key == null ? 0 : hash(key) | 1;
        long body = key == null ? 0 : hash(asked.toString());
        synchronized (writing) {
            OptionalLong earlier = key == null ? OptionalLong.empty() : log.bodyOf(keyHash);
            if (earlier.isPresent() && earlier.getAsLong() != body) {
                throw new KeyConflict();
            }
            if (earlier.isPresent()) {
                return false;
            }
            LinkModel before = current.model;
            List<Change> changes = asked.stream()
                    .map(before.directory()::byName)
                    .map(before.network()::completed)
                    .toList();
            LinkModel after = before.with(changes);
            log.append(
                    current.base,
                    keyHash,
                    body,
                    changes.stream()
                            .map(change -> Batch.Edit.of(change, before.network(), after.network()))
                            .toList());
            current = new Version(after, current.base, current.summary);
            if (meanwhile != null) {
                meanwhile.addAll(changes);
            }
            log.foldIfDue();
            return true;
        }
    }

    private static long hash(String text) {
        return ByteBuffer.wrap(DigestUtils.sha256(text)).getLong();
    }

    /** Refreshes if enough has changed. It rests between two for as long as one takes, to leave time for answers. */
    public void refreshIfDue() {
        Network network = current.model.network();
        long rested = System.nanoTime() - refreshed;
        boolean many = network.changeCount()
                >= Math.max(FEWEST_CHANGES, network.graph().linkCount() / LINKS_PER_CHANGE);
        if (network.changeCount() > 0 && rested > took && (many || rested > LONGEST_WAIT.toNanos())) {
            refresh();
        }
    }

    /** Returns once the tables know of all the changes that were made before the call. */
    public void refresh() {
        replace(() -> {
            Version old = current;
            return () -> prepared(old.model, old.base);
        });
    }

    /** Serves another file, with the logged changes that it lacks. If that fails, the model stays as it is. */
    public void takeUp(Path file) {
        Loaded loaded = Loaded.from(file, job);
        replace(() -> {
            List<Change> lacking = lackingIn(loaded);
            return () -> prepared(loaded.model.with(lacking), loaded.hash);
        });
    }

    /** The first step is taken while nothing is written. The second takes long, and what is written meanwhile is added to it. */
    private void replace(Supplier<Supplier<Version>> steps) {
        synchronized (preparing) {
            long started = System.nanoTime();
            List<Change> later = new ArrayList<>();
            try {
                Supplier<Version> preparation;
                synchronized (writing) {
                    preparation = steps.get();
                    meanwhile = later;
                }
                Version next = preparation.get();
                synchronized (writing) {
                    current = new Version(next.model.with(later), next.base, next.summary);
                }
            } finally {
                synchronized (writing) {
                    meanwhile = null;
                }
                refreshed = System.nanoTime();
                took = refreshed - started;
            }
        }
    }

    @Override
    public void close() {
        synchronized (writing) {
            log.close();
        }
    }
}
