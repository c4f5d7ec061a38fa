package dev.ritz.graph;

import dev.ritz.support.Hashing;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The nodes 0 to {@code count() - 1} of a graph and of all its views, with their sides and keys. Immutable.
 *
 * <p>A key is a 64-bit hash of a node's side and name. Whatever is drawn at random for a node is drawn from its key,
 * and named nodes are numbered by side and then key, so no result depends on the order of the input's rows.
 */
public final class Nodes {
    private final long[] keys;
    private final int sourceCount;
    private final boolean twoSided;

    Nodes(long[] keys, int sourceCount, boolean twoSided) {
        this.keys = keys;
        this.sourceCount = sourceCount;
        this.twoSided = twoSided;
    }

    /** Nodes without names, known by their numbers. */
    public static Nodes numbered(int count) {
        return new Nodes(keysOfNumbers(count), count, false);
    }

    /** Nodes without names on two sides, the sources first. */
    public static Nodes numbered(int sources, int targets) {
        return new Nodes(keysOfNumbers(sources + targets), sources, true);
    }

    private static long[] keysOfNumbers(int count) {
        long[] keys = new long[count];
        Arrays.setAll(keys, Hashing::mix);
        return keys;
    }

    public int count() {
        return keys.length;
    }

    public long key(int node) {
        return keys[node];
    }

    public boolean twoSided() {
        return twoSided;
    }

    /** How many nodes are on the source side: all of them, unless there are two sides. */
    public int sourceCount() {
        return sourceCount;
    }

    public Side side(int node) {
        return node < sourceCount ? Side.SOURCE : Side.TARGET;
    }

    /** The nodes of a side, ascending. */
    public IntStream on(Side side) {
        return side == Side.SOURCE ? IntStream.range(0, sourceCount) : IntStream.range(sourceCount, count());
    }

    /** The first node of the range that {@code node} could be linked with. */
    public int partnersStart(int node) {
        return twoSided && node < sourceCount ? sourceCount : 0;
    }

    /** The end (exclusive) of that range. */
    public int partnersEnd(int node) {
        return node < sourceCount ? count() : sourceCount;
    }

    /** Whether two nodes could be linked: they differ, and are on different sides if there are two. */
    public boolean canLink(int u, int v) {
        return u != v && v >= partnersStart(u) && v < partnersEnd(u);
    }
}
