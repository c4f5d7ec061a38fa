package dev.ritz.support;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is dear to build, and is built once, by the first thread that wants it. */
public final class Lazy<T> {
    private final InterruptibleLock lock = new InterruptibleLock();
    private volatile @Nullable T value;

    public Lazy() {}

    /** Starts with the value, if it is known already. */
    public Lazy(@Nullable T known) {
        value = known;
    }

    public static <T> Supplier<T> of(Supplier<T> build) {
        Lazy<T> value = new Lazy<>();
        return () -> value.get(build);
    }

    public boolean isBuilt() {
        return value != null;
    }

    /** If building fails or is interrupted, the next caller starts it again. */
    public T get(Supplier<T> build) {
        T known = value;
        return known != null ? known : lock.holding(() -> buildOnce(build));
    }

    private T buildOnce(Supplier<T> build) {
        T known = value;
        if (known == null) {
            known = build.get();
            value = known;
        }
        return known;
    }
}
