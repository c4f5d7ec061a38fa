package dev.ritz.graph;

import dev.ritz.kernel.SparseMatrix;
import java.util.Arrays;

/**
 * Each node's adjacent nodes in ascending order, as compressed sparse rows. Immutable.
 *
 * <pre>{@code
 * for (int at = around.start(u); at < around.end(u); at++) { int v = around.node(at); ... }
 * }</pre>
 */
public final class Adjacency {
    private final int[] offsets;
    private final int[] nodes;
    private final int[] links;

    /** The links are sorted, so each row fills in ascending order: first the sources that point at it, then its targets. */
    Adjacency(int nodeCount, Pairs sorted, boolean forwards, boolean backwards) {
        offsets = new int[nodeCount + 1];
        for (int link = 0; link < sorted.size(); link++) {
            offsets[sorted.source(link) + 1] += forwards ? 1 : 0;
            offsets[sorted.target(link) + 1] += backwards ? 1 : 0;
        }
        for (int node = 0; node < nodeCount; node++) {
            offsets[node + 1] += offsets[node];
        }
        nodes = new int[offsets[nodeCount]];
        links = new int[nodes.length];
        int[] next = offsets.clone();
        for (int link = 0; link < sorted.size(); link++) {
            if (forwards) {
                put(next[sorted.source(link)]++, sorted.target(link), link);
            }
            if (backwards) {
                put(next[sorted.target(link)]++, sorted.source(link), link);
            }
        }
    }

    private void put(int at, int node, int link) {
        nodes[at] = node;
        links[at] = link;
    }

    public int nodeCount() {
        return offsets.length - 1;
    }

    public int degree(int node) {
        return offsets[node + 1] - offsets[node];
    }

    public int start(int node) {
        return offsets[node];
    }

    public int end(int node) {
        return offsets[node + 1];
    }

    /** The adjacent node at a position. */
    public int node(int at) {
        return nodes[at];
    }

    /** The index of the link at a position. */
    public int link(int at) {
        return links[at];
    }

    /** A copy of the nodes adjacent to one. */
    public int[] of(int node) {
        return Arrays.copyOfRange(nodes, start(node), end(node));
    }

    /** The position of {@code other} among the nodes adjacent to {@code node}, or a negative number. */
    public int find(int node, int other) {
        return Arrays.binarySearch(nodes, start(node), end(node), other);
    }

    public boolean contains(int node, int other) {
        return find(node, other) >= 0;
    }

    /** A square matrix with this pattern. */
    public SparseMatrix toMatrix(Entries entries) {
        float[] values = new float[nodes.length];
        for (int node = 0; node < nodeCount(); node++) {
            for (int at = start(node); at < end(node); at++) {
                values[at] = (float) entries.at(node, nodes[at], links[at]);
            }
        }
        return new SparseMatrix(nodeCount(), offsets, nodes, values);
    }

    /** An entry as a function of its two nodes and their link. */
    @FunctionalInterface
    public interface Entries {
        double at(int node, int other, int link);
    }
}
