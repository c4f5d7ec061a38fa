package dev.ritz.model;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;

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

    /** How many of a node's candidates this scorer is quick enough to compare. */
    default int candidatesPerNode() {
        return 200;
    }

    /** Scores any number of pairs in parallel. Without direction, either order of a pair's ends gives one score. */
    default double[] scoreAll(Graph graph, Pairs pairs, Job job) {
        Pairs canonical = graph.canonical(pairs);
        int[] order = Orders.ascending(canonical.size(), canonical::packed);
        Pairs sorted = canonical.select(order);
        double[] scores = new double[order.length];
        job.forRanges("Scoring", order.length, BATCH, (from, to) -> {
            double[] batch = score(sorted.slice(from, to));
            for (int i = from; i < to; i++) {
                scores[order[i]] = batch[i - from];
            }
        });
        return scores;
    }
}
