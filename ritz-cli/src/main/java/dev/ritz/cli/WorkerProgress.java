package dev.ritz.cli;

import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import dev.ritz.support.Spelling;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;

/** Notes and the outermost stage as events. A stage that is soon over has none. */
final class WorkerProgress implements Progress {
    private static final long NANOS_BETWEEN_EVENTS = 250_000_000;

    private final BiConsumer<String, Object> events;
    private final AtomicBoolean reporting = new AtomicBoolean();

    WorkerProgress(BiConsumer<String, Object> events) {
        this.events = events;
    }

    @Override
    public void note(String sentence) {
        events.accept("note", sentence);
    }

    @Override
    public void note(Message sentence) {
        note(sentence.spelled(Spelling.OPTION));
    }

    @Override
    public Stage begin(String title, long steps) {
        if (steps == 0 || !reporting.compareAndSet(false, true)) {
            return done -> {};
        }
        return new Stage() {
            private long total;
            private long reported = System.nanoTime();

            @Override
            public synchronized void advance(long done) {
                total += done;
                long now = System.nanoTime();
                if (now - reported >= NANOS_BETWEEN_EVENTS) {
                    reported = now;
                    events.accept("progress", List.of(title, total, steps));
                }
            }

            @Override
            public void close() {
                reporting.set(false);
            }
        };
    }
}
