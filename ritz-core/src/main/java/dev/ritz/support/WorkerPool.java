package dev.ritz.support;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/**
 * The daemon threads that help every {@link Job}. A caller does each task that no worker has begun, so a loop ends
 * however busy the workers are.
 *
 * <p>It is not a fork-join pool because the loops of a gradient step follow each other within microseconds, and waking
 * a sleeping thread takes as long as a small batch. These threads stay awake between such loops.
 */
final class WorkerPool {
    /** The caller takes the last core. */
    static final WorkerPool SHARED =
            new WorkerPool(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

    /** Spans the gap between two loops of a gradient step, and wastes little where cores are scarce. */
    private static final long AWAKE_NANOS = TimeUnit.MICROSECONDS.toNanos(200);

    /** As in the JDK's own pools. A thread that never ended would keep this library's classes loaded. */
    private static final long KEEP_ALIVE_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final int mostWorkers;
    private final List<Worker> workers = new CopyOnWriteArrayList<>();
    private final Queue<ParallelLoop> open = new ConcurrentLinkedQueue<>();

    WorkerPool(int mostWorkers) {
        this.mostWorkers = mostWorkers;
    }

    /** Runs tasks 0 to {@code count - 1} in lanes below {@code threads}, waits, and throws the first failure. */
    void run(int count, int threads, Job.LaneTask task) {
        int lanes = Math.min(count, Math.min(threads, mostWorkers + 1));
        ParallelLoop loop = new ParallelLoop(count, lanes, threads, task);
        startWorkers(Math.min(threads - 1, mostWorkers));
        open.add(loop);
        wakeWorkers(lanes - 1);
        loop.wakeOuterCallers();
        loop.work(0);
        open.remove(loop);
        for (long since = System.nanoTime(); loop.hasHelpers(); ) {
            since = helpOrIdle(inner -> inner.isInside(loop) && inner.tryToHelp(), since);
        }
        loop.throwFailure();
    }

    private void startWorkers(int wanted) {
        if (workers.size() < wanted) {
            synchronized (workers) {
                while (workers.size() < wanted) {
                    Worker worker = new Worker();
                    worker.thread.start();
                    workers.add(worker);
                }
            }
        }
    }

    private void wakeWorkers(int wanted) {
        int woken = 0;
        for (Worker worker : workers) {
            if (woken < wanted) {
                // One that seems busy may be about to sleep, so it is woken too, but not counted on.
                woken += worker.busy ? 0 : 1;
                LockSupport.unpark(worker.thread);
            }
        }
    }

    /** Takes and returns the time at which this thread last had work. */
    @SuppressWarnings("ThreadPriorityCheck") // Only the speed depends on the yield.
    private long helpOrIdle(Predicate<ParallelLoop> help, long since) {
        for (ParallelLoop loop : open) {
            if (help.test(loop)) {
                return System.nanoTime();
            }
        }
        if (System.nanoTime() - since < AWAKE_NANOS) {
            // Not a bare spin: early in a run the JIT compiler wants this core.
            Thread.yield();
        } else {
            LockSupport.parkNanos(KEEP_ALIVE_NANOS);
        }
        return since;
    }

    private final class Worker {
        private final Thread thread = new Thread(null, this::work, "ritz-worker", 0, /* inheritThreadLocals= */ false);
        private volatile boolean busy;

        Worker() {
            thread.setDaemon(true);
        }

        private void work() {
            try {
                for (long since = System.nanoTime(); System.nanoTime() - since < KEEP_ALIVE_NANOS; ) {
                    // An interrupt that a task left behind must not stop the next caller's tasks.
                    Thread.interrupted();
                    since = helpOrIdle(this::tryToJoin, since);
                }
            } finally {
                workers.remove(this);
            }
        }

        private boolean tryToJoin(ParallelLoop loop) {
            busy = true;
            boolean joined = loop.tryToJoin();
            busy = false;
            return joined;
        }
    }
}
