package dev.ritz.web.server;

import dev.ritz.web.live.LiveModel;
import org.jspecify.annotations.Nullable;

/** Where a server gets the model that it answers from. */
interface ModelSource extends AutoCloseable {
    /**
     * How the model stands.
     *
     * @param version how many versions have been loaded
     * @param stale whether its file has since been removed, or replaced by one that could not be loaded
     */
    record State(int version, boolean stale) {}

    /** Null while there is none. */
    @Nullable
    Served served();

    State state();

    /** Null unless the model takes changes. */
    default @Nullable LiveModel live() {
        return null;
    }

    /** Called once the port is open. */
    default void start() {}

    @Override
    default void close() {}
}
