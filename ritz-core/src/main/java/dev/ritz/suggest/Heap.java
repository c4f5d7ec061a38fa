package dev.ritz.suggest;

import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.View;
import dev.ritz.storage.Scratch;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import java.util.Locale;

/** Refuses a job that will not fit the heap or the scratch folder before it starts. */
public final class Heap {
    /** In a heap that is nearly full, the collector takes most of the time. */
    public static final double HEADROOM = 1.5;

    /** The graph, a part of it that is learned from, and for the tables of each what they are made from. */
    private static final int COPIES_IN_SCRATCH = 2;

    private Heap() {}

    static void requireToTrain(Trainer trainer, View view, Job job) {
        GraphSize size = GraphSize.of(view);
        require(
                trainer,
                view,
                toTrain(trainer, size, job.threads()),
                Runtime.getRuntime().maxMemory());
        long stored = storedBytes(trainer, size);
        if (stored > Scratch.sortingBytes()) {
            Scratch.requireRoom(COPIES_IN_SCRATCH * stored);
        }
    }

    static void requireToAnswer(Trainer trainer, Weights weights, View view, Job job) {
        require(
                trainer,
                view,
                trainer.workingBytes(weights, view, job.threads()),
                Runtime.getRuntime().maxMemory());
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

    /** About the most that training holds on the heap at once. Weights and times are ranked there. */
    public static long toTrain(Trainer trainer, GraphSize view, int threads) {
        long ranking = view.timed() || view.weighted() ? (long) Double.BYTES * view.links() : 0;
        return Math.max(ranking, trainer.workingBytes(view, threads)) + (long) Double.BYTES * view.featureEntries();
    }

    /** The same for answering any question. */
    public static long toAnswer(Predictor model, int threads) {
        View view = View.of(model.network()).with(model.tables());
        return model.fit().weights().values().stream()
                .mapToLong(weights -> model.fit().trainer().workingBytes(weights, view, threads))
                .max()
                .orElse(0);
    }

    /** About the size of a graph and its tables, and so of a large model's file. */
    static long storedBytes(Trainer trainer, GraphSize view) {
        // Two ends, and two entries of an adjacency with a node and a link each.
        long link = 24L + (view.weighted() ? 4 : 0) + (view.timed() ? 16 : 0);
        return (view.directed() ? 2 : 1) * link * view.links() + trainer.tableBytes(view);
    }
}
