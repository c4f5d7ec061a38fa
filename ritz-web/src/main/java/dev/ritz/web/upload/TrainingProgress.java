package dev.ritz.web.upload;

import dev.ritz.support.Progress;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Remembers the latest stage of a training, for a page that asks. */
final class TrainingProgress implements Progress {
    private final AtomicInteger begun = new AtomicInteger(1);
    private volatile Running latest = new Running(1, "reading the file", -1, new AtomicLong());

    private record Running(int step, String title, long steps, AtomicLong done) {}

    /** {@code share} is how much of it is done, or null if that is not known. */
    record Step(int step, String title, @Nullable Double share) {}

    @Override
    public Stage begin(String title, long steps) {
        Running stage = new Running(begun.incrementAndGet(), title, steps, new AtomicLong());
        latest = stage;
        return stage.done::addAndGet;
    }

    @Override
    public void note(String sentence) {}

    Step now() {
        Running stage = latest;
        return new Step(
                stage.step,
                stage.title,
                stage.steps > 0 ? Math.min(1.0, stage.done.doubleValue() / stage.steps) : null);
    }
}
