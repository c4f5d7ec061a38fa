package dev.ritz.suggest;

import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import java.util.Locale;

/** Refuses a job that will not fit the heap before it starts. docs/scale.md compares the estimate with measurements. */
public final class Heap {
    /** The graph, the part of it that is not held out, and a round's part of that. */
    public static final int VIEWS_IN_TRAINING = 3;

    /** A name, a key and a slot in the index of names. */
    private static final int NODE_BYTES = 90;
    /** In a heap that is nearly full, the collector takes most of the time. */
    public static final double HEADROOM = 1.5;

    private Heap() {}

    static void requireToTrain(Trainer trainer, View view, Job job) {
        long live = liveBytes(trainer, GraphSize.of(view), VIEWS_IN_TRAINING, job.threads())
                + VIEWS_IN_TRAINING * historyBytes(view);
        require(trainer, view, live, Runtime.getRuntime().maxMemory());
    }

    static void requireToAnswer(Trainer trainer, Weights weights, View view, Job job) {
        GraphSize graphSize = GraphSize.of(view);
        long live =
                graphBytes(graphSize, 1) + historyBytes(view) + trainer.workingBytes(weights, graphSize, job.threads());
        require(trainer, view, live, Runtime.getRuntime().maxMemory());
    }

    static void require(Trainer trainer, View view, long live, long available) {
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

    /** About the most that a model and so many views of a graph hold at once. */
    public static long liveBytes(Trainer trainer, GraphSize view, int views, int threads) {
        return graphBytes(view, views) + trainer.workingBytes(view, threads);
    }

    /** Each earlier state of a link has the link, a time and a weight. */
    static long historyBytes(View view) {
        return 16L * view.graph().values().history().links().length;
    }

    private static long graphBytes(GraphSize view, int views) {
        // Two ends, and two entries of an adjacency with a node and a link each.
        int link = 24 + (view.weighted() ? 4 : 0) + (view.timed() ? 16 : 0);
        return (long) NODE_BYTES * view.nodes()
                + (long) views * (view.directed() ? 2 : 1) * link * view.links()
                + 8 * view.featureEntries();
    }
}
