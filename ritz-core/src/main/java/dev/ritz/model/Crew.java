package dev.ritz.model;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads for parallel loops that follow each other within microseconds. Waking a pool's thread takes as long as a
 * small batch, so these stay awake between loops, but only briefly: where cores are scarce they sleep, and the caller
 * does every task that no helper has begun.
 *
 * <p>Each thread has a lane, the caller's being 0. It starts at its own share of the tasks, so that from loop to loop
 * the same data tends to meet the same cache. Only the thread that made a crew may use it.
 */
final class Crew implements AutoCloseable {
    /** How long a thread without work stays awake. */
    private static final long AWAKE_NANOS = 200_000;

    private final int threads;
    private final Thread caller = Thread.currentThread();
    private final List<Thread> helpers = new ArrayList<>();
    private volatile Loop current = new Loop(0, 1, (index, lane) -> {});
    private volatile boolean closed;

    /** A task, told which lane runs it. */
    @FunctionalInterface
    interface Task {
        void run(int index, int lane);
    }

    /** At most this many threads, the caller included. Helpers start when a loop first needs them. */
    Crew(int threads) {
        this.threads = threads;
    }

    /** Runs tasks 0 to {@code count - 1} in at most {@code mostLanes} lanes, waits, and throws the first failure. */
    void forEach(int count, int mostLanes, Task task) {
        Loop loop = new Loop(count, Math.min(threads, mostLanes), task);
        current = loop;
        for (int lane = 1; lane < loop.lanes; lane++) {
            if (lane > helpers.size()) {
                helpers.add(startHelper(lane));
            }
            LockSupport.unpark(helpers.get(lane - 1));
        }
        loop.work(0);
        for (long since = System.nanoTime(); loop.unfinished.get() > 0; ) {
            idle(since);
        }
        if (loop.failure.get() instanceof RuntimeException e) {
            throw e;
        }
        if (loop.failure.get() instanceof Error e) {
            throw e;
        }
    }

    private Thread startHelper(int lane) {
        Thread helper = new Thread(() -> help(lane), "ritz-training-" + lane);
        helper.setDaemon(true);
        helper.start();
        return helper;
    }

    @SuppressWarnings("ReferenceEquality")
    private void help(int lane) {
        Loop done = null;
        for (long since = System.nanoTime(); !closed; ) {
            Loop loop = current;
            if (loop == done || lane >= loop.lanes) {
                idle(since);
            } else {
                loop.work(lane);
                LockSupport.unpark(caller);
                done = loop;
                since = System.nanoTime();
            }
        }
    }

    private static void idle(long since) {
        if (System.nanoTime() - since < AWAKE_NANOS) {
            Thread.onSpinWait();
        } else {
            LockSupport.park();
        }
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
    }

    private static final class Loop {
        private final int lanes;
        private final Task task;
        private final AtomicIntegerArray begun;
        private final AtomicInteger unfinished;
        private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

        Loop(int count, int lanes, Task task) {
            this.lanes = lanes;
            this.task = task;
            begun = new AtomicIntegerArray(count);
            unfinished = new AtomicInteger(count);
        }

        void work(int lane) {
            int count = begun.length();
            for (int i = 0, first = (int) ((long) count * lane / lanes); i < count; i++) {
                int index = (first + i) % count;
                if (begun.get(index) == 0 && begun.compareAndSet(index, 0, 1)) {
                    try {
                        task.run(index, lane);
                    } catch (RuntimeException | Error e) {
                        failure.compareAndSet(null, e);
                    } finally {
                        unfinished.decrementAndGet();
                    }
                }
            }
        }
    }
}
