package dev.ritz.graph;

import dev.ritz.storage.LongArray;
import dev.ritz.support.Hashing;
import dev.ritz.support.PagedArray;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes 0 to {@code count() - 1} of a graph and of all its views, with their sides and keys. Immutable.
 *
 * <p>A key is a 64-bit hash of a node's side and name. Whatever is drawn at random for a node is drawn from its key,
 * and named nodes are numbered by side and then key, so no result depends on the order of the input's rows. Only those that
 * an {@link Overlay} adds come after all the others, whatever their side.
 */
public final class Nodes {
    private final LongArray keys;
    private final int sourceCount;
    private final boolean twoSided;
    private final int count;

    /** The nodes that an overlay has added or removed; null without one. */
    private final @Nullable PagedArray<Changed> changed;

    private record Changed(long key, Side side, boolean removed) {}

    Nodes(LongArray keys, int sourceCount, boolean twoSided) {
        this(keys, sourceCount, twoSided, keys.size(), null);
    }

    private Nodes(LongArray keys, int sourceCount, boolean twoSided, int count, @Nullable PagedArray<Changed> changed) {
        this.keys = keys;
        this.sourceCount = sourceCount;
        this.twoSided = twoSided;
        this.count = count;
        this.changed = changed;
    }

    /** Nodes without names, known by their numbers. */
    public static Nodes numbered(int count) {
        return new Nodes(keysOfNumbers(count), count, false);
    }

    /** Nodes without names on two sides, the sources first. */
    public static Nodes numbered(int sources, int targets) {
        return new Nodes(keysOfNumbers(sources + targets), sources, true);
    }

    private static LongArray keysOfNumbers(int count) {
        return LongArray.of(count, Hashing::mix);
    }

    Nodes plus(long key, Side side) {
        return with(count, new Changed(key, side, false));
    }

    /** The node keeps its number, and can no longer be linked. */
    Nodes minus(int node) {
        return with(node, new Changed(key(node), side(node), true));
    }

    private Nodes with(int node, Changed state) {
        PagedArray<Changed> before = changed == null ? new PagedArray<>() : changed;
        return new Nodes(keys, sourceCount, twoSided, Math.max(count, node + 1), before.with(node, state));
    }

    private Changed added(int node) {
        return Objects.requireNonNull(Objects.requireNonNull(changed).get(node));
    }

    public boolean isRemoved(int node) {
        Changed state = changed == null ? null : changed.get(node);
        return state != null && state.removed;
    }

    public int count() {
        return count;
    }

    public long key(int node) {
        return node < keys.size() ? keys.get(node) : added(node).key;
    }

    /** Those of all but the nodes that were {@link #added}. */
    public LongArray keys() {
        return keys;
    }

    public boolean twoSided() {
        return twoSided;
    }

    /** How many nodes are on the source side, before any overlay: all of them, unless there are two sides. */
    public int sourceCount() {
        return sourceCount;
    }

    public Side side(int node) {
        return node < sourceCount ? Side.SOURCE : node < keys.size() ? Side.TARGET : added(node).side;
    }

    /** The nodes of a side, ascending. */
    public IntStream on(Side side) {
        IntStream first =
                side == Side.SOURCE ? IntStream.range(0, sourceCount) : IntStream.range(sourceCount, keys.size());
        return changed == null
                ? first
                : IntStream.concat(first, added().filter(node -> side(node) == side))
                        .filter(node -> !isRemoved(node));
    }

    /** The nodes that an overlay has added. */
    public IntStream added() {
        return IntStream.range(keys.size(), count);
    }

    /** The first node of the range that {@code node} could be linked with, apart from those that were {@link #added}. */
    public int partnersStart(int node) {
        return twoSided && side(node) == Side.SOURCE ? sourceCount : 0;
    }

    /** The end (exclusive) of that range. */
    public int partnersEnd(int node) {
        return side(node) == Side.SOURCE ? keys.size() : sourceCount;
    }

    /** Whether two nodes could be linked: they differ, and are on different sides if there are two. */
    public boolean canLink(int u, int v) {
        if (changed == null) {
            return u != v && v >= 0 && v < count && (!twoSided || (u < sourceCount) != (v < sourceCount));
        }
        return u != v && (!twoSided || side(u) != side(v)) && !isRemoved(u) && !isRemoved(v);
    }

    /** Whether a pair without direction is written in this order: the source first, or else the smaller. */
    boolean inOrder(int u, int v) {
        return (changed == null || side(u) == side(v)) ? u < v : side(u) == Side.SOURCE;
    }
}
