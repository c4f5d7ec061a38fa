package dev.ritz.model.typed;

import dev.ritz.evidence.Depth;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Attribution;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.retrieval.CandidateRetrieval;
import dev.ritz.sampling.View;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Ranks the candidates of one extractor by a fixed formula of its features. */
record FormulaRanker(
        PairFeatures features,
        CandidateRetrieval retrieval,
        BiFunction<PairFeatures.Source, int[], double[]> scores,
        int nodeCount,
        int relation)
        implements Ranker {
    private static final int DEPTH = 200;

    /** The formula looks a feature up by its name within the extractor. */
    static FormulaRanker of(View view, PairFeatures features, ToDoubleFunction<ToDoubleFunction<String>> formula) {
        Map<String, Integer> columns = new HashMap<>();
        for (Feature feature : features.features()) {
            columns.put(feature.id().substring(feature.id().indexOf('/') + 1), columns.size());
        }
        return new FormulaRanker(
                features,
                new CandidateRetrieval(view, features.candidateSources(features.candidateSourceIds())),
                (source, targets) -> {
                    Matrix rows = source.describe(targets);
                    return IntStream.range(0, targets.length)
                            .mapToDouble(i -> formula.applyAsDouble(
                                    feature -> rows.get(i, Objects.requireNonNull(columns.get(feature)))))
                            .toArray();
                },
                view.graph().nodeCount(),
                PairFeatures.UNTYPED);
    }

    @Override
    public Ranker along(int other) {
        return new FormulaRanker(features, retrieval, scores, nodeCount, other);
    }

    @Override
    public Ranking top(int source, int count, IntPredicate allowed) {
        return features.from(source, relation, from -> {
            Ranking.Builder ranking = new Ranking.Builder(count, allowed);
            IntOpenHashSet seen = new IntOpenHashSet();
            for (int depth : new int[] {DEPTH, nodeCount}) {
                if (!ranking.isFull()) {
                    int[] tier = Arrays.stream(retrieve(from, depth))
                            .filter(seen::add)
                            .toArray();
                    ranking.addTier(tier, scores.apply(from, tier));
                }
            }
            return ranking.build();
        });
    }

    @Override
    public double score(int source, int target) {
        return features.from(source, relation, from -> scores.apply(from, new int[] {target})[0]);
    }

    @Override
    public int[] candidates(int source) {
        return features.from(source, relation, from -> retrieve(from, DEPTH));
    }

    /** There is just one kind of evidence. */
    @Override
    public Optional<Attribution> attribute(int source, int target) {
        double[] ofCandidates = features.from(source, relation, from -> scores.apply(from, retrieve(from, DEPTH)));
        double typical = Arrays.stream(ofCandidates).average().orElse(0);
        double score = top(source, 1, other -> other == target).scores()[0];
        return Optional.of(new Attribution(
                typical, Map.of(features.features().get(0).group().title(), score - typical)));
    }

    private int[] retrieve(PairFeatures.Source from, int depth) {
        return retrieval.retrieve(from, Depth.of(depth)).targets();
    }
}
