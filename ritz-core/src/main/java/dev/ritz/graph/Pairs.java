package dev.ritz.graph;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** An immutable list of ordered pairs of nodes. A pair packs into a long that sorts by source, then target. */
public final class Pairs {
    public static final Pairs NONE = new Pairs(new long[0]);

    private final long[] packed;

    private Pairs(long[] packed) {
        this.packed = packed;
    }

    /** Shares the array, which must not change afterwards. */
    public static Pairs wrap(long[] packed) {
        return new Pairs(packed);
    }

    /** From source, target, source, target and so on. */
    public static Pairs of(int... ends) {
        long[] packed = new long[ends.length / 2];
        Arrays.setAll(packed, i -> pack(ends[2 * i], ends[2 * i + 1]));
        return new Pairs(packed);
    }

    /** The pairs from one source to each of the targets. */
    public static Pairs from(int source, int[] targets) {
        return new Pairs(
                Arrays.stream(targets).mapToLong(target -> pack(source, target)).toArray());
    }

    public static long pack(int source, int target) {
        return (long) source << 32 | target;
    }

    public static int sourceOf(long pair) {
        return (int) (pair >>> 32);
    }

    public static int targetOf(long pair) {
        return (int) pair;
    }

    public int size() {
        return packed.length;
    }

    public long packed(int index) {
        return packed[index];
    }

    public int source(int index) {
        return sourceOf(packed[index]);
    }

    public int target(int index) {
        return targetOf(packed[index]);
    }

    public int[] sources() {
        return Arrays.stream(packed).mapToInt(Pairs::sourceOf).toArray();
    }

    public int[] targets() {
        return Arrays.stream(packed).mapToInt(Pairs::targetOf).toArray();
    }

    public Pairs slice(int from, int to) {
        return new Pairs(Arrays.copyOfRange(packed, from, to));
    }

    public Pairs select(int[] indices) {
        return new Pairs(Arrays.stream(indices).mapToLong(i -> packed[i]).toArray());
    }

    /** The pairs whose index passes the test. */
    public Pairs filter(IntPredicate index) {
        return select(IntStream.range(0, size()).filter(index).toArray());
    }

    Pairs renumbered(IntUnaryOperator number) {
        return new Pairs(Arrays.stream(packed)
                .map(pair -> pack(number.applyAsInt(sourceOf(pair)), number.applyAsInt(targetOf(pair))))
                .toArray());
    }

    /** Whether these pairs, which must be ascending, hold a packed one. */
    public boolean containsSorted(long pair) {
        return Arrays.binarySearch(packed, pair) >= 0;
    }

    public Pairs concat(Pairs more) {
        long[] both = Arrays.copyOf(packed, size() + more.size());
        System.arraycopy(more.packed, 0, both, size(), more.size());
        return new Pairs(both);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pairs that && Arrays.equals(packed, that.packed);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(packed);
    }

    @Override
    public String toString() {
        return size() + " pairs";
    }

    /** Collects pairs in order. */
    public static final class Builder {
        private final LongArrayList packed = new LongArrayList();

        public void add(int source, int target) {
            packed.add(pack(source, target));
        }

        public int size() {
            return packed.size();
        }

        public Pairs build() {
            return new Pairs(packed.toLongArray());
        }
    }
}
