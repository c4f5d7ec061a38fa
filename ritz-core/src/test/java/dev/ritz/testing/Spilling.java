package dev.ritz.testing;

import dev.ritz.storage.Scratch;
import java.util.function.Supplier;

/** Makes a small graph take the way of a large one through scratch files. */
public final class Spilling {
    private Spilling() {}

    public static <T> T beyond(long bytes, Supplier<T> work) {
        long usual = Scratch.largestOnHeap();
        Scratch.setLargestOnHeap(bytes);
        try {
            return work.get();
        } finally {
            Scratch.setLargestOnHeap(usual);
        }
    }
}
