package dev.ritz.graph;

import dev.ritz.kernel.SparseMatrix;
import dev.ritz.storage.FloatArray;
import dev.ritz.support.Job;
import java.util.stream.IntStream;

/**
 * One relation of a graph, such as "points at": each node's adjacent nodes, in ascending order. It is the only way to
 * read neighbours. Immutable, and safe to share among threads.
 *
 * <pre>{@code
 * Slice row = around.row(u);
 * for (int i = 0; i < row.size(); i++) { int v = row.node(i); ... }
 * }</pre>
 *
 * <p>Every index counts within one row, so rows need not share an array or be on the heap. Reading a row may cost its
 * length: work that must stay bounded at a hub uses {@link #neighbour}, {@link #first} and {@link #contains}.
 */
public interface Adjacency {
    int nodeCount();

    int degree(int node);

    Slice row(int node);

    /** One node of a row, for sampling it. */
    int neighbour(int node, int index);

    boolean contains(int node, int other);

    /** The index of the link from a node to another, or -1. */
    int link(int node, int other);

    /** A square matrix with this pattern, for work on the whole graph. The values are those of one row after another. */
    SparseMatrix toMatrix(FloatArray values);

    default SparseMatrix toMatrix(Entries entries) {
        return toMatrix(entries, Job.SERIAL);
    }

    /** The same on a job's threads: an entry mostly waits for memory, at its other node or its link. */
    default SparseMatrix toMatrix(Entries entries, Job job) {
        int nodesPerTask = 1 << 11;
        SparseMatrix pattern = toMatrix(FloatArray.EMPTY);
        FloatArray.Builder values = new FloatArray.Builder(pattern.entryCount());
        job.mapInOrder(
                (nodeCount() + nodesPerTask - 1) / nodesPerTask,
                task -> {
                    int from = task * nodesPerTask;
                    int to = Math.min(nodeCount(), from + nodesPerTask);
                    float[] part = new float[pattern.end(to - 1) - pattern.start(from)];
                    for (int node = from, at = 0; node < to; node++) {
                        Slice row = row(node);
                        for (int i = 0; i < row.size(); i++) {
                            part[at++] = (float) entries.at(node, row.node(i), row.link(i));
                        }
                    }
                    return part;
                },
                values::addAll);
        return toMatrix(values.build());
    }

    /** Whether an {@link Overlay} has changed a node's row. It is then the same {@link Slice} until it changes again. */
    default boolean isChanged(int node) {
        return false;
    }

    /** A copy of the nodes adjacent to one. */
    default int[] of(int node) {
        return row(node).toArray();
    }

    /** The head of a row. Nodes are numbered in the order of their hashed keys, so it is a fair sample. */
    default IntStream first(int node, int most) {
        return IntStream.range(0, Math.min(most, degree(node))).map(index -> neighbour(node, index));
    }

    /** An entry as a function of its two nodes and their link. */
    @FunctionalInterface
    interface Entries {
        double at(int node, int other, int link);
    }
}
