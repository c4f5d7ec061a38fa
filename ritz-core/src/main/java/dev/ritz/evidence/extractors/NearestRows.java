package dev.ritz.evidence.extractors;

import dev.ritz.evidence.BestNodes;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Job;
import java.util.function.IntFunction;

/** Collects what a search from every node finds, as the rows of a square matrix, each best first. */
final class NearestRows {
    private static final int NODES_PER_TASK = 256;

    private NearestRows() {}

    static SparseMatrix of(int count, Job job, IntFunction<BestNodes> search) {
        SparseMatrix.Builder all = new SparseMatrix.Builder(count);
        job.mapInOrder(
                (count + NODES_PER_TASK - 1) / NODES_PER_TASK,
                task -> {
                    SparseMatrix.Builder rows = new SparseMatrix.Builder(count);
                    for (int node = task * NODES_PER_TASK;
                            node < Math.min(count, (task + 1) * NODES_PER_TASK);
                            node++) {
                        search.apply(node).appendTo(rows);
                    }
                    return rows.build();
                },
                all::addRows);
        return all.build();
    }
}
