package dev.ritz.model;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;

/** Scores the pairs of one view: the higher, the likelier a link. Safe to share among threads. */
@FunctionalInterface
public interface Scorer {
    /** Pairs in one task of {@link #scoreAll}. */
    int BATCH = 256;

    /**
     * Scores a batch on the calling thread. Each score is finite, and does not depend on the rest of the batch. Pairs
     * come in the graph's canonical form; those that share a node tend to be adjacent, so work on it can be shared.
     */
    double[] score(Pairs pairs);

    /** The same for the step from each source to its target along a relation. Most models ignore types. */
    default double[] score(Pairs pairs, int[] relations) {
        return score(pairs);
    }

    /** For a model that {@linkplain Trainer#followsChanges follows changes}, the scorer of this view after some. */
    default Scorer after(View changed) {
        throw new UnsupportedOperationException("This scorer follows no changes");
    }

    /** How many of a node's candidates this scorer is quick enough to compare. */
    default int candidatesPerNode() {
        return 200;
    }

    /** Scores any number of pairs in parallel. Without direction, either order of a pair's ends gives one score. */
    default double[] scoreAll(Graph graph, Pairs pairs, Job job) {
        return scoreAll(graph.canonical(pairs), new int[pairs.size()], job);
    }

    /** The same for steps along relations, whose ends stay in their order. */
    default double[] scoreAll(Pairs pairs, int[] relations, Job job) {
        boolean typed = Arrays.stream(relations).anyMatch(relation -> relation > 0);
        int[] order = Orders.ascending(
                pairs.size(), i -> typed ? Pairs.pack(pairs.source(i), relations[i]) : pairs.packed(i));
        Pairs sorted = pairs.select(order);
        double[] scores = new double[order.length];
        job.forRanges("Scoring", order.length, BATCH, (from, to) -> {
            double[] batch = score(
                    sorted.slice(from, to),
                    Arrays.stream(order, from, to).map(i -> relations[i]).toArray());
            for (int i = from; i < to; i++) {
                scores[order[i]] = batch[i - from];
            }
        });
        return scores;
    }

    /** One that tells relations apart. A pair without one has the only relation of a graph without types. */
    @FunctionalInterface
    interface OfSteps extends Scorer {
        @Override
        double[] score(Pairs pairs, int[] relations);

        @Override
        default double[] score(Pairs pairs) {
            return score(pairs, new int[pairs.size()]);
        }
    }
}
