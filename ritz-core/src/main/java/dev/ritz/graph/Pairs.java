package dev.ritz.graph;

import dev.ritz.storage.IntArray;
import dev.ritz.storage.LongArray;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** An immutable list of ordered pairs of nodes. A pair packs into a long that sorts by source, then target. */
public final class Pairs {
    public static final Pairs NONE = new Pairs(LongArray.EMPTY);

    private final LongArray packed;

    public Pairs(LongArray packed) {
        this.packed = packed;
    }

    /** Shares the array, which must not change afterwards. */
    public static Pairs wrap(long[] packed) {
        return new Pairs(LongArray.wrap(packed));
    }

    /** From source, target, source, target and so on. */
    public static Pairs of(int... ends) {
        return new Pairs(LongArray.of(ends.length / 2, i -> pack(ends[2 * i], ends[2 * i + 1])));
    }

    /** The pairs from one source to each of the targets. */
    public static Pairs from(int source, int[] targets) {
        return new Pairs(LongArray.of(targets.length, i -> pack(source, targets[i])));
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
        return packed.size();
    }

    public long packed(int index) {
        return packed.get(index);
    }

    public LongArray packed() {
        return packed;
    }

    public int source(int index) {
        return sourceOf(packed.get(index));
    }

    public int target(int index) {
        return targetOf(packed.get(index));
    }

    public int[] sources() {
        return packed.stream().mapToInt(Pairs::sourceOf).toArray();
    }

    public int[] targets() {
        return packed.stream().mapToInt(Pairs::targetOf).toArray();
    }

    public Pairs slice(int from, int to) {
        return wrap(packed.toArray(from, to - from));
    }

    public Pairs select(int[] indices) {
        return select(IntArray.wrap(indices));
    }

    Pairs select(IntArray indices) {
        return new Pairs(LongArray.of(indices.size(), i -> packed(indices.get(i))));
    }

    /** The pairs whose index passes the test. */
    public Pairs filter(IntPredicate index) {
        return select(IntArray.where(size(), index));
    }

    Pairs renumbered(IntUnaryOperator number) {
        return new Pairs(LongArray.of(size(), i -> pack(number.applyAsInt(source(i)), number.applyAsInt(target(i)))));
    }

    /** Whether these pairs, which must be ascending, hold a packed one. */
    public boolean containsSorted(long pair) {
        return packed.find(0, size(), pair) >= 0;
    }

    public Pairs concat(Pairs more) {
        return new Pairs(LongArray.of(size() + more.size(), i -> i < size() ? packed(i) : more.packed(i - size())));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pairs that && packed.equals(that.packed);
    }

    @Override
    public int hashCode() {
        return packed.hashCode();
    }

    @Override
    public String toString() {
        return size() + " pairs";
    }

    /** Collects pairs in order. */
    public static final class Builder {
        private final LongArray.Builder packed = new LongArray.Builder(0);

        public void add(int source, int target) {
            packed.add(pack(source, target));
        }

        public int size() {
            return packed.size();
        }

        public Pairs build() {
            return new Pairs(packed.build());
        }
    }
}
