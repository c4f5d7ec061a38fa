package dev.ritz.graph;

import dev.ritz.kernel.SparseMatrix;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.IntArray;
import dev.ritz.storage.SortedRows;

/**
 * An adjacency as compressed sparse rows.
 *
 * @param offsets where each node's row starts, and then where the last ends
 * @param links for each of the adjacent {@code nodes}, the index of its link
 */
public record CompressedRows(IntArray offsets, IntArray nodes, IntArray links) implements Adjacency {
    /** The links are sorted, so each row fills in ascending order: first the sources that point at it, then its targets. */
    static CompressedRows of(int nodeCount, Pairs sorted, boolean forwards, boolean backwards) {
        SortedRows rows = SortedRows.of(nodeCount, entries -> {
            for (int link = 0, count = sorted.size(); link < count; link++) {
                long pair = sorted.packed(link);
                if (forwards) {
                    entries.accept(Pairs.sourceOf(pair), Pairs.targetOf(pair), link);
                }
                if (backwards) {
                    entries.accept(Pairs.targetOf(pair), Pairs.sourceOf(pair), link);
                }
            }
        });
        return new CompressedRows(rows.offsets(), rows.firsts(), rows.seconds());
    }

    @Override
    public int nodeCount() {
        return offsets.size() - 1;
    }

    @Override
    public int degree(int node) {
        return offsets.get(node + 1) - offsets.get(node);
    }

    @Override
    public Slice row(int node) {
        int start = offsets.get(node);
        return new Slice(nodes, links, start, offsets.get(node + 1) - start);
    }

    @Override
    public int neighbour(int node, int index) {
        return nodes.get(offsets.get(node) + index);
    }

    @Override
    public int link(int node, int other) {
        int at = find(node, other);
        return at < 0 ? -1 : links.get(at);
    }

    @Override
    public boolean contains(int node, int other) {
        return find(node, other) >= 0;
    }

    private int find(int node, int other) {
        return nodes.find(offsets.get(node), offsets.get(node + 1), other);
    }

    @Override
    public SparseMatrix toMatrix(FloatArray values) {
        return new SparseMatrix(nodeCount(), offsets, nodes, values);
    }
}
