package dev.ritz.model.plus;

import dev.ritz.columns.ColumnSelection;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.model.FoldScorer;
import dev.ritz.model.Ranker;
import dev.ritz.model.Scorer;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Moments;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The default model. A {@link FeatureNetwork} scores a pair from the features of a {@link FeaturePlan}. It learns in
 * {@link Rounds}, from links that are absent from the view that describes them. The weights carry the plan.
 *
 * @param extractors those that a new plan is chosen from, and that a saved one may name
 * @param preparer what computes the tables of a large graph
 */
public record LlwlcPlus(Settings settings, List<FeatureExtractor> extractors, Preparer preparer) implements Trainer {
    /** Each round must have a link to hide, and some to show. */
    private static final int FEWEST_LINKS = 10;

    /** Some 32 numbers for each node must fit in one array. */
    private static final int MOST_NODES = 60_000_000;

    /** A source gives some 35 examples of 100 floats. A graph that does not fill the quota gives ten for each link. */
    private static final long EXAMPLE_BYTES_PER_SOURCE = 15_000;

    private static final long EXAMPLE_BYTES_PER_LINK = 4_000;

    /** As {@link Setting#EPOCHS}, and 0 leaves the pretrained weights as they are. */
    static final Setting<Integer> EPOCHS =
            Setting.whole(Setting.EPOCHS.name(), Setting.EPOCHS.description(), 0, 1_000_000);

    public static final Setting<Integer> LARGE_FROM = Setting.whole(
            "large-from",
            "A graph with so many links is large: it is learned in one round, and its model saves every table and opens at once.",
            100,
            Integer.MAX_VALUE);

    /** It must give what {@link FeaturePlan#allTables} gives, and may use other machines. */
    @FunctionalInterface
    public interface Preparer {
        Tables prepare(FeaturePlan plan, View view, Job job);
    }

    public LlwlcPlus(Settings settings, List<FeatureExtractor> extractors) {
        this(settings, extractors, FeaturePlan::allTables);
    }

    public static LlwlcPlus defaults() {
        return new LlwlcPlus(
                Effort.FROM_SCRATCH
                        .asDefaults(Settings.SEEDED)
                        .withDefault(Setting.TRAIN_SHARE, 1.0)
                        .withDefault(Setting.REPEATS, false)
                        .withDefault(LARGE_FROM, 500_000),
                Extractors.all());
    }

    @Override
    public String name() {
        return "llwlc-plus";
    }

    @Override
    public String summary() {
        return "walks, similar nodes and a signed decoder; uses features, weights, times and direction";
    }

    @Override
    public LlwlcPlus with(Settings changed) {
        return new LlwlcPlus(changed, extractors, preparer);
    }

    @Override
    public Optional<Message> objection(View view) {
        if (suggestsRepeats() && view.triples() != null) {
            return Optional.of(
                    Message.of("Typed links keep no history of their events, so {repeats} needs {type-column} none."));
        }
        if (settings.get(EPOCHS) == 0 && (view.triples() != null || suggestsRepeats())) {
            return Optional.of(Message.of(
                    "There are no pretrained weights for typed links or {repeats}, so {epochs} must be at least 1."));
        }
        return view.graph().nodeCount() > MOST_NODES
                ? Optional.of(Message.of("llwlc-plus takes at most %s million nodes.", MOST_NODES / 1_000_000))
                : Optional.empty();
    }

    @Override
    public Optional<Message> objectionToTraining(View view) {
        if (suggestsRepeats()
                && view.triples() == null
                && view.graph().groups().isEmpty()
                && !Moments.of(view.withRepeats(true)).canCut()) {
            return Optional.of(
                    Message.of(
                            "{repeats} learns from earlier events, so it needs groups, or times of which a fifth are before the last; see {time-column} and {member-column}."));
        }
        return view.linkCount() >= FEWEST_LINKS
                ? objection(view)
                : Optional.of(Message.of("llwlc-plus needs at least %s links to learn from.", FEWEST_LINKS));
    }

    @Override
    public boolean usesTypes() {
        return true;
    }

    @Override
    public boolean usesNegatives() {
        return true;
    }

    @Override
    public boolean suggestsRepeats() {
        return settings.get(Setting.REPEATS);
    }

    @Override
    public boolean followsChanges() {
        return true;
    }

    /** The view as this model takes it for a task. A newcomer has nothing to repeat, and the other tasks judge links. */
    View seen(View view, Task task) {
        return view.withRepeats(suggestsRepeats() && (task == Task.SCORE || task == Task.SUGGEST));
    }

    @Override
    public boolean learnsNewcomers() {
        return true;
    }

    @Override
    public boolean learnsFromFewLinks(View view) {
        // Calibration holds out a fifth of so few.
        return 4 * view.graph().linkCount() >= 5 * FEWEST_LINKS && !suggestsRepeats();
    }

    /** The plan of a model that learns from this view. */
    public FeaturePlan plan(View view, Task task) {
        return plan(view, task, isLarge(view));
    }

    FeaturePlan plan(View view, Task task, boolean large) {
        Planning planning = Planning.of(seen(view, task), large, task.makesLists(), settings.seed());
        return FeaturePlan.choose(extractors, task == Task.NEWCOMERS ? planning.forNewcomers() : planning);
    }

    /** The plan that some weights were trained with. */
    public FeaturePlan plan(Weights weights) {
        return FeaturePlan.of(weights, extractors);
    }

    @Override
    public Weights train(TrainingData data, Job job) {

        ExampleCollector collector = new ExampleCollector(this, data, Rounds.FOLDS, job);
        Effort effort = Effort.of(this, data, collector.plan());
        TrainingSet gathered = collector.collect(effort.rounds(collector.roundCount()), job);
        TrainingSet all =
                effort == Effort.NONE || seen(data.view(), data.task()).repeats()
                        ? gathered.withoutOffsets()
                        : ReliableNonLinks.keptIn(gathered, data.view().graph());
        // What is learned beside a prior or an estimate is a correction to it, and no pretrained network is one.
        return collector
                .plan()
                .addTo(new Learner(settings, all.hasOffsets() ? Effort.FROM_SCRATCH : effort, data, job).learn(all));
    }

    @Override
    public long workingBytes(GraphSize view, int threads) {
        return Math.min(
                        EXAMPLE_BYTES_PER_SOURCE * CandidateSampler.quota(view.links()),
                        EXAMPLE_BYTES_PER_LINK * view.links())
                + usualPlan(view).heapBytes(view, threads, false);
    }

    @Override
    public long tableBytes(GraphSize view) {
        return usualPlan(view).tableBytes(view);
    }

    /** The plan for suggesting, as far as a size tells it. */
    private FeaturePlan usualPlan(GraphSize view) {
        return FeaturePlan.choose(
                extractors,
                new Planning(
                        view,
                        false,
                        false,
                        suggestsRepeats(),
                        0,
                        0,
                        Set.of(),
                        ColumnSelection.ofVectors(view.featureColumns() > 0),
                        view.links() >= settings.get(LARGE_FROM),
                        true,
                        false,
                        0));
    }

    @Override
    public long workingBytes(Weights weights, View view, int threads) {
        FeaturePlan plan = plan(weights);
        return plan.heapBytes(
                GraphSize.of(view), threads, plan.steps().stream().allMatch(step -> step.isPreparedIn(view)));
    }

    @Override
    public boolean isLarge(View view) {
        return view.linkCount() >= settings.get(LARGE_FROM);
    }

    @Override
    public Tables nodeTables(View view, Task task, Job job) {
        return plan(view, task).nodeTables(view, job);
    }

    @Override
    public Tables tables(Weights weights, View view, Job job) {
        return tables(plan(weights), view, job);
    }

    @Override
    public Tables tables(Task task, View view, Job job) {
        return preparer.prepare(plan(view, task, /* large= */ true), view, job);
    }

    /** Those of a small graph are only what takes a search to find, since the rest would multiply the size of its model. */
    private Tables tables(FeaturePlan plan, View view, Job job) {
        return isLarge(view) ? preparer.prepare(plan, view, job) : plan.tables(view, job);
    }

    PairFeatures features(FeaturePlan plan, View view, Job job) {
        return plan.on(view.with(tables(plan, view, job)), job);
    }

    @Override
    public Scorer scorer(Weights weights, View view, Job job) {
        return new PlusScorer(view, features(plan(weights), view, job), weights);
    }

    @Override
    public FoldScorer forFolds(View whole, int folds, Job job) {
        return new CrossFitted(this, whole, folds, job);
    }

    @Override
    public Ranker ranker(Weights weights, View view, Job job) {
        FeaturePlan plan = plan(weights);
        return new PlusRanker(seen(view, Task.SUGGEST), features(plan, view, job), plan.depth(), weights);
    }
}
