package dev.ritz.model.plus;

import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.TrainingData;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.util.List;
import java.util.function.ToIntBiFunction;

/**
 * Collects the examples of one task, which is most of the cost of training. The work falls into rounds, and those into
 * slices, each of which depends on the view and the settings alone, so other machines can do it.
 */
public final class ExampleCollector {
    /** Rounds run side by side, which fills the serial gaps in preparing each, if that takes no more of the heap. */
    private static final double HEAP_SHARE = 0.25;

    private final FeaturePlan plan;
    private final Tables nodeTables;
    private final ExampleSampler sampler;
    private final GraphSize size;
    private final long seed;
    private final int roundCount;

    /** Gets the examples of every round, in order. */
    @FunctionalInterface
    public interface Runner {
        List<TrainingSet> run(ExampleCollector collector, Job job);
    }

    /** A round whose features are ready. Safe to share among threads. */
    @FunctionalInterface
    public interface Round {
        TrainingSet sample(int slice, int slices, Job job);
    }

    public ExampleCollector(LlwlcPlus model, TrainingData data, Job job) {
        this(
                model,
                data,
                Rounds.FOLDS,
                (plan, all) -> Effort.of(model, data, plan).rounds(all),
                job);
    }

    /** For an audit, each round hides one of so many folds. {@code used} says how many of the sampler's rounds are run. */
    ExampleCollector(
            LlwlcPlus model, TrainingData data, int folds, ToIntBiFunction<FeaturePlan, Integer> used, Job job) {
        plan = model.plan(data.view(), data.task());

        nodeTables = plan.nodeTables(data.view(), job);
        double share = model.settings().get(Setting.TRAIN_SHARE);
        size = GraphSize.of(data.view());
        seed = Hashing.of(model.settings().seed(), "rounds");
        View view = model.seen(data.view(), data.task());
        sampler = switch (data.task()) {
            case SIGN, AUDIT -> new ContrastSampler(view, data.task(), folds, share, seed);
            case SCORE -> new PairSampler(view, share, seed);
            case SUGGEST, NEWCOMERS ->
                view.triples() != null
                        ? new TripleSampler(view, plan.depth(), share, seed)
                        : new CandidateSampler(view, data.task() == Task.NEWCOMERS, plan.depth(), share, seed);
        };
        roundCount = used.applyAsInt(plan, sampler.roundCount());
    }

    Tables nodeTables() {
        return nodeTables;
    }

    FeaturePlan plan() {
        return plan;
    }

    public int roundCount() {
        return roundCount;
    }

    /** Hides the round's links and prepares the rest. That is dear in time and memory, so share it among slices. */
    public Round open(int index, Job preparing) {
        ExampleSampler.Round round = sampler.round(index);
        PairFeatures features = plan.on(round.visible().with(nodeTables), preparing);
        return (slice, slices, job) -> round.examples()
                .sample(features, Hashing.of(seed, index), new ExampleSampler.Slice(slice, slices), job);
    }

    /** The {@link Runner} that uses this machine. */
    List<TrainingSet> collectHere(Job job) {
        long sideBySide = Math.min(job.threads(), roundCount()) * plan.bytes(size, job.threads());
        Job across = sideBySide <= HEAP_SHARE * Runtime.getRuntime().maxMemory() ? job : Job.SERIAL;
        try (Progress.Stage stage = job.progress().begin("Gathering examples", roundCount())) {
            return across.map(roundCount(), index -> {
                TrainingSet examples = open(index, job).sample(0, 1, job);
                stage.advance(1);
                return examples;
            });
        }
    }
}
