package dev.ritz.support;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is dear to build, and is built once, by the first thread that wants it. */
public final class Lazy<T> {
    private @Nullable T value;

    public Lazy() {}

    /** Starts with the value, if it is known already. */
    public Lazy(@Nullable T known) {
        value = known;
    }

    public synchronized boolean isBuilt() {
        return value != null;
    }

    public synchronized T get(Supplier<T> build) {
        if (value == null) {
            value = build.get();
        }
        return value;
    }
}
