package dev.ritz.graph;

import dev.ritz.kernel.SparseMatrix;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.IntArray;
import dev.ritz.support.PagedArray;
import org.jspecify.annotations.Nullable;

/** An adjacency of which some rows have been replaced. A change copies one row, and shares all the others. */
final class ChangedRows implements Adjacency {
    private static final Slice EMPTY = new Slice(IntArray.EMPTY, IntArray.EMPTY, 0, 0);

    private final Adjacency base;
    private final int baseCount;
    private final int nodeCount;
    private final PagedArray<Slice> rows;

    private ChangedRows(Adjacency base, int nodeCount, PagedArray<Slice> rows) {
        this.base = base;
        baseCount = base.nodeCount();
        this.nodeCount = nodeCount;
        this.rows = rows;
    }

    /** The same links among at least as many nodes. */
    static ChangedRows of(Adjacency around, int nodeCount) {
        return around instanceof ChangedRows changed
                ? new ChangedRows(changed.base, nodeCount, changed.rows)
                : new ChangedRows(around, nodeCount, new PagedArray<>());
    }

    /** With the link of this index from a node to another, or for -1 with none. */
    ChangedRows with(int node, int other, int link) {
        return new ChangedRows(base, nodeCount, rows.with(node, row(node).with(other, link)));
    }

    /** Null for a row that is as it was. */
    private @Nullable Slice changed(int node) {
        Slice row = rows.get(node);
        return row == null && node >= baseCount ? EMPTY : row;
    }

    @Override
    public boolean isChanged(int node) {
        return changed(node) != null;
    }

    @Override
    public int nodeCount() {
        return nodeCount;
    }

    @Override
    public int degree(int node) {
        Slice row = changed(node);
        return row == null ? base.degree(node) : row.size();
    }

    @Override
    public Slice row(int node) {
        Slice row = changed(node);
        return row == null ? base.row(node) : row;
    }

    @Override
    public int neighbour(int node, int index) {
        Slice row = changed(node);
        return row == null ? base.neighbour(node, index) : row.node(index);
    }

    @Override
    public boolean contains(int node, int other) {
        return link(node, other) >= 0;
    }

    @Override
    public int link(int node, int other) {
        Slice row = changed(node);
        return row == null ? base.link(node, other) : row.linkTo(other);
    }

    @Override
    public SparseMatrix toMatrix(FloatArray values) {
        throw new IllegalStateException("Work on the whole graph needs the settled network");
    }
}
