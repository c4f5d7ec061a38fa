package dev.ritz.model.typed;

import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.model.Ranker;
import dev.ritz.model.Scorer;
import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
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
        return FormulaRanker.of(view, plan(view).on(view, job), formula);
    }
}
