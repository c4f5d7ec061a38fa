package dev.ritz.model;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.retrieval.WalkRetrieval;
import dev.ritz.support.Job;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Ranks with any scorer: it scores as many of a node's nearest candidates as it can afford, and further tiers of that
 * size only if the list is still short.
 */
final class CandidateRanker implements Ranker {
    private final Graph graph;
    private final Scorer scorer;
    private final WalkRetrieval retrieval;

    CandidateRanker(Graph graph, Scorer scorer) {
        this.graph = graph;
        this.scorer = scorer;
        this.retrieval = new WalkRetrieval(graph);
    }

    @Override
    public Ranking top(int source, int count, IntPredicate allowed) {
        Ranking.Builder ranking = new Ranking.Builder(count, allowed);
        int[] first = candidates(source);
        ranking.addTier(first, score(source, first));
        if (!ranking.isFull()) {
            int[] all = retrieval.nearest(source, Integer.MAX_VALUE);
            for (int from = first.length; from < all.length && !ranking.isFull(); from += first.length) {
                int[] tier = Arrays.stream(all, from, Math.min(all.length, from + first.length))
                        .filter(allowed)
                        .toArray();
                ranking.addTier(tier, score(source, tier));
            }
        }
        return ranking.build();
    }

    @Override
    public int[] candidates(int source) {
        return retrieval.nearest(source, scorer.candidatesPerNode());
    }

    private double[] score(int source, int[] targets) {
        return scorer.scoreAll(graph, Pairs.from(source, targets), Job.SERIAL);
    }
}
