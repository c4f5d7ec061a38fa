package dev.ritz.bench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The processor's clock, from a chain of instructions that take one cycle each. */
@State(Scope.Thread)
public class ClockBenchmark {
    private static final int STEPS = 20_000_000;

    private long value = 1;

    @Benchmark
    public void clock(Work work) {
        work.measure(STEPS, Work.Cost.ofCycles(2), () -> value = chain(value, value | 1));
    }

    private static long chain(long start, long term) {
        long x = start;
        for (int step = 0; step < STEPS; step++) {
            x = Long.rotateLeft(x, 1) + term;
        }
        return x;
    }
}
