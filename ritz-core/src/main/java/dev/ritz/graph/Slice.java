package dev.ritz.graph;

import java.util.Arrays;

/** One row of an {@link Adjacency}. It is a range of two arrays however the graph is stored, so a loop over it is fast. */
public final class Slice {
    private final int[] nodes;
    private final int[] links;
    private final int offset;
    private final int size;

    /** Shares the arrays, which must not change. */
    public Slice(int[] nodes, int[] links, int offset, int size) {
        this.nodes = nodes;
        this.links = links;
        this.offset = offset;
        this.size = size;
    }

    public int size() {
        return size;
    }

    public int node(int index) {
        return nodes[offset + index];
    }

    /** The index in {@link Graph#links()} and {@link Graph#values()} of the link to that node. */
    public int link(int index) {
        return links[offset + index];
    }

    /** The index of the link to a node, or -1. */
    int linkTo(int other) {
        int at = Arrays.binarySearch(nodes, offset, offset + size, other);
        return at < 0 ? -1 : links[at];
    }

    /** A copy with the link of this index to a node, or for -1 with none. */
    Slice with(int other, int link) {
        int found = Arrays.binarySearch(nodes, offset, offset + size, other);
        int at = (found >= 0 ? found : -found - 1) - offset;
        int rest = size - at - (found >= 0 ? 1 : 0);
        int length = at + (link >= 0 ? 1 : 0) + rest;
        return new Slice(spliced(nodes, at, other, rest, length), spliced(links, at, link, rest, length), 0, length);
    }

    private int[] spliced(int[] from, int at, int value, int rest, int length) {
        int[] row = new int[length];
        System.arraycopy(from, offset, row, 0, at);
        Arrays.fill(row, at, length - rest, value);
        System.arraycopy(from, offset + size - rest, row, length - rest, rest);
        return row;
    }

    int[] toArray() {
        return Arrays.copyOfRange(nodes, offset, offset + size);
    }
}
