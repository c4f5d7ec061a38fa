package dev.ritz.bench.jmh;

import dev.ritz.bench.CpuTime;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What a benchmark has done, and in how much of its thread's CPU time, which other processes disturb little. */
@AuxCounters(AuxCounters.Type.EVENTS)
@State(Scope.Thread)
public class Work {
    public long items;
    public long nanos;
    public double flop;
    /** The same with those on doubles counted twice, since a vector holds half as many. */
    public double floatFlop;
    /** The fewest cycles for what is not arithmetic. */
    public double cycles;

    /** What one item takes. */
    record Cost(double flop, double floatFlop, double cycles) {
        static Cost ofFloats(double flop) {
            return new Cost(flop, flop, 0);
        }

        static Cost ofDoubles(double flop) {
            return new Cost(flop, 2 * flop, 0);
        }

        static Cost ofCycles(double cycles) {
            return new Cost(0, 0, cycles);
        }
    }

    /** Times work on {@code count} items. Reading the clock takes up to a microsecond, so it should be far longer. */
    void measure(long count, Cost each, Runnable work) {
        long start = CpuTime.threadNanos();
        work.run();
        nanos += CpuTime.threadNanos() - start;
        items += count;
        flop += count * each.flop;
        floatFlop += count * each.floatFlop;
        cycles += count * each.cycles;
    }
}
