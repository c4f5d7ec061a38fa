package dev.ritz.web.server;

import dev.ritz.LinkModel;
import dev.ritz.web.upload.Uploads;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A model that this process has trained, and that has no file. */
final class TrainedModel implements ModelSource, Uploads.Host {
    private final AtomicInteger versions = new AtomicInteger();
    private volatile @Nullable Served served;

    @Override
    public void serve(String name, LinkModel prepared) {
        served = Served.of(name, prepared);
        versions.incrementAndGet();
    }

    @Override
    public void serveNothing() {
        served = null;
    }

    @Override
    public @Nullable Served served() {
        return served;
    }

    @Override
    public State state() {
        return new State(versions.get(), /* stale= */ false);
    }
}
