package dev.ritz.model.typed;

import dev.ritz.evidence.Depth;
import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Attribution;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.model.Scorer;
import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Weights;
import dev.ritz.retrieval.CandidateRetrieval;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A model of typed links that ranks by one extractor of the default model alone. What it learns is a table of the graph,
 * so it has no weights, and learns anew on another graph.
 *
 * @param name also the id of its extractor
 * @param formula the score of a target, given a look-up of its features by name
 */
public record TypedBaseline(
        String name, String summary, Settings settings, ToDoubleFunction<ToDoubleFunction<String>> formula)
        implements Trainer {
    /** The best confidence of any rule, and among equals the next best, as in AnyBURL (Meilicke et al., 2019). */
    public static TypedBaseline rules() {
        return new TypedBaseline("rules", "for typed links: the most confident rule", Settings.SEEDED, feature -> {
            double[] best = Stream.of(
                            "best", "second", "third", "source-best", "source-second", "answer-best", "answer-second")
                    .mapToDouble(feature)
                    .sorted()
                    .toArray();
            return best[best.length - 1] + 1e-2 * best[best.length - 2] + 1e-4 * best[best.length - 3];
        });
    }

    public static TypedBaseline complex() {
        return new TypedBaseline(
                "complex",
                "for typed links: ComplEx with the N3 penalty",
                Settings.SEEDED,
                feature -> feature.applyAsDouble("score"));
    }

    @Override
    public Trainer with(Settings changed) {
        return new TypedBaseline(name, summary, changed, formula);
    }

    @Override
    public Optional<Message> objection(View view) {
        return view.triples() == null
                ? Optional.of(Message.of("%s needs links with types; name their column with {type-column}.", name))
                : Optional.empty();
    }

    @Override
    public boolean learns() {
        return false;
    }

    @Override
    public boolean usesFeatures() {
        return false;
    }

    @Override
    public boolean usesTypes() {
        return true;
    }

    @Override
    public Weights train(TrainingData data, Job job) {
        return Weights.NONE;
    }

    private FeaturePlan plan(View view) {
        return FeaturePlan.choose(List.of(Extractors.withId(name)), Planning.of(view, true, settings.seed()));
    }

    @Override
    public Tables tables(Weights weights, View view, Job job) {
        return plan(view).tables(view, job);
    }

    @Override
    public Scorer scorer(Weights weights, View view, Job job) {
        throw new UnsupportedOperationException("Typed links are scored by the ranker");
    }

    @Override
    public Ranker ranker(Weights weights, View view, Job job) {
        PairFeatures features = plan(view).on(view, job);
        Map<String, Integer> columns = new HashMap<>();
        features.features().forEach(feature -> columns.put(feature.id().substring(name.length() + 1), columns.size()));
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

    private record FormulaRanker(
            PairFeatures features,
            CandidateRetrieval retrieval,
            BiFunction<PairFeatures.Source, int[], double[]> scores,
            int nodeCount,
            int relation)
            implements Ranker {
        private static final int DEPTH = 200;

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
                        int[] tier = Arrays.stream(retrieval
                                        .retrieve(from, Depth.of(depth))
                                        .targets())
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
            return features.from(
                    source,
                    relation,
                    from -> retrieval.retrieve(from, Depth.of(DEPTH)).targets());
        }

        /** There is just one kind of evidence. */
        @Override
        public Optional<Attribution> attribute(int source, int target) {
            double typical = features.from(
                    source,
                    relation,
                    from -> Arrays.stream(scores.apply(
                                    from,
                                    retrieval.retrieve(from, Depth.of(DEPTH)).targets()))
                            .average()
                            .orElse(0));
            double score = top(source, 1, other -> other == target).scores()[0];
            return Optional.of(new Attribution(
                    typical, Map.of(features.features().get(0).group().title(), score - typical)));
        }
    }
}
