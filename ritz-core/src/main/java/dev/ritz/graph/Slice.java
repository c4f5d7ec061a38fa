package dev.ritz.graph;

import dev.ritz.storage.IntArray;
import java.util.Arrays;

/** One row of an {@link Adjacency}. It is a range of two arrays however the graph is stored, so a loop over it is fast. */
public final class Slice {
    private final IntArray nodes;
    private final IntArray links;
    private final int offset;
    private final int size;

    Slice(IntArray nodes, IntArray links, int offset, int size) {
        this.nodes = nodes;
        this.links = links;
        this.offset = offset;
        this.size = size;
    }

    public int size() {
        return size;
    }

    public int node(int index) {
        return nodes.get(offset + index);
    }

    /** The index in {@link Graph#links()} and {@link Graph#values()} of the link to that node. */
    public int link(int index) {
        return links.get(offset + index);
    }

    public boolean contains(int node) {
        return nodes.find(offset, offset + size, node) >= 0;
    }

    /** The index of the link to a node, or -1. */
    int linkTo(int other) {
        int at = nodes.find(offset, offset + size, other);
        return at < 0 ? -1 : links.get(at);
    }

    /** A copy with the link of this index to a node, or for -1 with none. */
    Slice with(int other, int link) {
        int at = nodes.countBelow(offset, offset + size, other);
        int rest = size - at - (at < size && node(at) == other ? 1 : 0);
        int length = at + (link >= 0 ? 1 : 0) + rest;
        return new Slice(spliced(nodes, at, other, rest, length), spliced(links, at, link, rest, length), 0, length);
    }

    private IntArray spliced(IntArray from, int at, int value, int rest, int length) {
        int[] old = from.toArray(offset, size);
        int[] row = Arrays.copyOf(old, length);
        Arrays.fill(row, at, length - rest, value);
        System.arraycopy(old, size - rest, row, length - rest, rest);
        return IntArray.wrap(row);
    }

    public void copyNodes(int[] into, int at) {
        nodes.read(offset, size, into, at);
    }

    /** The first so many nodes, or all if there are fewer. */
    public int[] first(int most) {
        return nodes.toArray(offset, Math.min(most, size));
    }

    int[] toArray() {
        return nodes.toArray(offset, size);
    }
}
