package dev.ritz.bench.load;

import java.util.Arrays;

/** What the clients got. It has a fixed size, so that it does not count as growth of the heap. Thread-safe. */
final class Tally {
    private static final long BIN_NANOSECONDS = 100_000;
    private static final int BINS = 300_000;

    private final int[] rightByLatency = new int[BINS];
    private long refused;
    private long wrong;

    synchronized void addRight(long nanoseconds) {
        rightByLatency[(int) Math.min(BINS - 1, nanoseconds / BIN_NANOSECONDS)]++;
    }

    synchronized void addRefused() {
        refused++;
    }

    synchronized void addWrong() {
        wrong++;
    }

    synchronized long right() {
        return Arrays.stream(rightByLatency).asLongStream().sum();
    }

    synchronized long refused() {
        return refused;
    }

    synchronized long wrong() {
        return wrong;
    }

    /** The time within which that share of the right answers came, rounded up to a bin. */
    synchronized double milliseconds(double share) {
        long left = (long) Math.ceil(share * right());
        int bins = 0;
        while (left > 0) {
            left -= rightByLatency[bins++];
        }
        return bins * BIN_NANOSECONDS / 1e6;
    }
}
