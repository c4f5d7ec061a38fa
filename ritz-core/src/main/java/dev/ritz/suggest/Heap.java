package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import java.util.Locale;

/** Refuses a job that will not fit the heap before it starts. docs/scale.md compares the estimate with measurements. */
final class Heap {
    /** The graph, the part of it that is not kept back, and a round's part of that. */
    static final int VIEWS_IN_TRAINING = 3;

    /** A name, a key and a slot in the index of names. */
    private static final int NODE_BYTES = 90;
    /** The parallel collector keeps long-lived data in two thirds of the heap. */
    private static final double HEADROOM = 1.5;

    private Heap() {}

    static void require(Trainer trainer, View view, int views, Job job) {
        require(trainer, view, views, job.threads(), Runtime.getRuntime().maxMemory());
    }

    static void require(Trainer trainer, View view, int views, int threads, long available) {
        long live = bytesOf(view, views) + trainer.workingBytes(view, threads);
        if (live > available) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%s on %,d nodes and %,d links needs a heap of about %,d MB, and Java has %,d MB; give it more"
                            + " with JAVA_OPTS=-Xmx%4$dm.",
                    trainer.name(),
                    view.graph().nodeCount(),
                    view.graph().linkCount(),
                    (long) (HEADROOM * live) >> 20,
                    available >> 20));
        }
    }

    private static long bytesOf(View view, int views) {
        Graph graph = view.graph();
        // Two ends, and two entries of an adjacency with a node and a link each.
        int link = 24 + (graph.values().weighted() ? 4 : 0) + (graph.values().timed() ? 16 : 0);
        SparseMatrix features = view.features();
        return (long) NODE_BYTES * graph.nodeCount()
                + (long) views * (graph.directed() ? 2 : 1) * link * graph.linkCount()
                + (features == null ? 0 : 8L * features.entryCount());
    }
}
