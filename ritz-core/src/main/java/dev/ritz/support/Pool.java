package dev.ritz.support;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import java.util.function.Supplier;

/** Scratch space that is too large to allocate for each call: there are as many copies as concurrent users. */
public final class Pool<T> {
    private final Supplier<T> factory;
    private final Deque<T> idle = new ConcurrentLinkedDeque<>();

    public Pool(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Lends a copy for the length of the call. After a failure its state is unknown, and it is not lent again. */
    public <R> R with(Function<T, R> work) {
        T found = idle.poll();
        T scratch = found == null ? factory.get() : found;
        R result = work.apply(scratch);
        idle.push(scratch);
        return result;
    }
}
