package dev.ritz.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * How a computation is run: on how many threads, and who hears of its progress. Neither may change a result, so work is
 * cut into tasks by its size alone, and what the tasks return is combined in task order.
 *
 * <p>The threads are the caller's and those of one pool that all jobs share, so there is nothing to close. Loops may be
 * nested. If the caller is interrupted, the work ends with a {@link CancellationException}, and the caller's interrupt
 * status stays set.
 */
public record Job(int threads, Progress progress) {
    /** One thread, no reports. */
    public static final Job SERIAL = new Job(1, Progress.SILENT);

    private static final int RESULTS_A_THREAD = 32;

    public Job {
        if (threads < 1) {
            throw new BadInputException(Message.of("{threads} must be at least 1, not %s.", threads));
        }
    }

    /** All cores, no reports. */
    public static Job onAllCores() {
        return new Job(Runtime.getRuntime().availableProcessors(), Progress.SILENT);
    }

    /** The same threads without reports, for the steps inside a stage that already reports. */
    public Job silent() {
        return new Job(threads, Progress.SILENT);
    }

    /** Runs tasks 0 to {@code count - 1} and waits for them. After a failure no task starts, and it is thrown here. */
    public void forEach(int count, IntConsumer task) {
        forEachInLane(count, (index, lane) -> task.accept(index));
    }

    /** The same for tasks that keep scratch space for each lane: a number below both the threads and the count. */
    public void forEachInLane(int count, LaneTask task) {
        if (threads > 1 && count > 1) {
            WorkerPool.SHARED.run(count, threads, task);
            return;
        }
        for (int i = 0; i < count; i++) {
            stopIfInterrupted();
            task.run(i, 0);
        }
    }

    /** Every loop of a job calls this before each task. Work that runs long outside such loops must call it too. */
    public static void stopIfInterrupted() {
        if (ParallelLoop.isInterrupted()) {
            throw interruption();
        }
    }

    public static CancellationException interruption() {
        return new CancellationException("The thread was interrupted.");
    }

    /** Covers 0 to {@code size - 1} with ranges of at most {@code grain} indices. */
    public void forRanges(int size, int grain, RangeTask task) {
        int ranges = (int) ((size + (long) grain - 1) / grain);
        forEach(ranges, i -> task.run(i * grain, (int) Math.min(size, (i + 1L) * grain)));
    }

    /** {@link #forRanges(int, int, RangeTask)}, reported as a stage. */
    public void forRanges(String title, int size, int grain, RangeTask task) {
        try (Progress.Stage stage = progress.begin(title, size)) {
            forRanges(size, grain, (from, to) -> {
                task.run(from, to);
                stage.advance(to - from);
            });
        }
    }

    /** The results of tasks 0 to {@code count - 1}, in that order. */
    public <T> List<T> map(int count, IntFunction<T> task) {
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        forEach(count, i -> results.set(i, task.apply(i)));
        return results;
    }

    /** Hands on the results of the tasks in their order, and holds only a few for each thread at a time. */
    public <T> void mapInOrder(int count, IntFunction<T> task, Consumer<T> take) {
        SERIAL.forRanges(
                count,
                RESULTS_A_THREAD * threads,
                (from, to) -> map(to - from, i -> task.apply(from + i)).forEach(take));
    }

    /** A task that is told its lane. No two tasks of a loop run in one lane at once. */
    @FunctionalInterface
    public interface LaneTask {
        void run(int index, int lane);
    }

    /** Work on the indices {@code from} (inclusive) to {@code to} (exclusive). */
    @FunctionalInterface
    public interface RangeTask {
        void run(int from, int to);
    }
}
