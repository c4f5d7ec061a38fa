package dev.ritz.web.server;

import dev.ritz.store.FileStamp;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.web.live.LiveModel;
import dev.ritz.web.view.GraphName;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the latest whole version of a model file. It polls, since events of the file system miss a swapped symbolic link
 * and a change on a network drive.
 */
final class ModelWatcher implements ModelSource {
    private static final long POLL_MILLISECONDS = 250;

    private final Path file;
    private final Job job;
    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "model-watcher");
        thread.setDaemon(true);
        return thread;
    });

    private final @Nullable LiveModel live;
    private volatile State state;

    private volatile Served served;

    private Optional<FileStamp> tried;
    private Optional<FileStamp> seen;

    ModelWatcher(Path file, boolean isLive, Job job) {
        this.file = file;
        this.job = job;
        tried = FileStamp.of(file);
        seen = tried;
        live = isLive ? new LiveModel(file, job) : null;
        served = live == null ? Served.load(file, job) : servedOf(live.current());
        state = new State(1, false);
    }

    private Served servedOf(LiveModel.Version version) {
        return new Served(GraphName.of(file.toString()), version.model(), version.summary());
    }

    @Override
    public @Nullable LiveModel live() {
        return live;
    }

    @Override
    public Served served() {
        Served last = served;
        LiveModel.Version now = live == null ? null : live.current();
        if (now != null && !now.model().equals(last.model())) {
            last = servedOf(now);
            served = last;
        }
        return last;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // poll throws nothing.
    @Override
    public void start() {
        poller.scheduleWithFixedDelay(this::poll, POLL_MILLISECONDS, POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
    }

    @Override
    public State state() {
        return state;
    }

    private void poll() {
        takeUpIfReplaced();
        try {
            if (live != null) {
                live.refreshIfDue();
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            job.progress().note(Message.of("Could not refresh the tables, which stay as they are: %s", causeOf(e)));
        }
    }

    private static Object causeOf(Throwable failure) {
        return failure instanceof BadInputException bad ? bad.sentence() : failure;
    }

    /** A file that is still being copied is left alone until it has been the same twice. */
    private void takeUpIfReplaced() {
        Optional<FileStamp> now = FileStamp.of(file);
        boolean settled = now.equals(seen);
        seen = now;
        if (!settled || now.equals(tried)) {
            return;
        }
        tried = now;
        State old = state;
        try {
            if (live == null) {
                served = Served.load(file, job.silent());
            } else {
                live.takeUp(file);
            }
            state = new State(old.version() + 1, false);
            job.progress().note("Took up the new " + file + ".");
        } catch (RuntimeException | OutOfMemoryError e) {
            state = new State(old.version(), true);
            job.progress().note(Message.of("Kept the old model: %s", causeOf(e)));
        }
    }

    @Override
    public void close() {
        poller.shutdown();
        if (live != null) {
            live.close();
        }
    }
}
