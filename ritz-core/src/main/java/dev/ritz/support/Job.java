package dev.ritz.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a computation is run: on how many threads, and who hears of its progress. Neither may change a result, so work is
 * cut into tasks by its size alone, and what the tasks return is combined in task order.
 *
 * <p>The threads are the caller's and those of the common fork-join pool, so there is nothing to close, and parallel
 * loops may be nested.
 */
public record Job(int threads, Progress progress) {
    /** One thread, no reports. */
    public static final Job SERIAL = new Job(1, Progress.SILENT);

    public Job {
        if (threads < 1) {
            throw new BadInputException("--threads must be at least 1, not " + threads + ".");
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
        int lanes = Math.min(threads, count);
        if (lanes <= 1) {
            for (int i = 0; i < count; i++) {
                task.accept(i);
            }
            return;
        }
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        IntStream.range(0, lanes).parallel().forEach(lane -> {
            try {
                for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                    task.accept(i);
                }
            } catch (RuntimeException | Error e) {
                // Carried by hand: the pool would throw a copy with another message.
                failure.compareAndSet(null, e);
                next.set(count);
            }
        });
        if (failure.get() instanceof RuntimeException e) {
            throw e;
        }
        if (failure.get() instanceof Error e) {
            throw e;
        }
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

    /** Work on the indices {@code from} (inclusive) to {@code to} (exclusive). */
    @FunctionalInterface
    public interface RangeTask {
        void run(int from, int to);
    }
}
