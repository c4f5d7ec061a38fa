package dev.ritz.model.plus;

import dev.ritz.evidence.FeaturePlan;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.TrainingData;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;

/** Collects the examples of one task, round by round, which is most of the cost of training. */
final class ExampleCollector {
    /** Rounds run side by side, which fills the serial gaps in preparing each, if that takes no more of the heap. */
    private static final double HEAP_SHARE = 0.25;

    private final LlwlcPlus model;
    private final FeaturePlan plan;
    private final Tables nodeTables;
    private final ExampleSampler sampler;
    private final GraphSize size;
    private final long seed;

    /** For an audit, each round hides one of so many folds. */
    ExampleCollector(LlwlcPlus model, TrainingData data, int folds, Job job) {
        this.model = model;
        boolean large = data.round() != null || model.isLarge(data.view());
        plan = model.plan(data.view(), data.task(), large);

        nodeTables = plan.nodeTables(data.view(), job);
        double share = model.settings().get(Setting.TRAIN_SHARE);
        size = GraphSize.of(data.view());
        seed = Hashing.of(model.settings().seed(), "rounds");
        View view = model.seen(data.view(), data.task());
        Rounds first = new Rounds(view, data.task() == Task.NEWCOMERS, large, data.round(), 1, seed);
        sampler = switch (data.task()) {
            case SIGN, AUDIT -> new ContrastSampler(view, data.task(), folds, share, seed);
            case SCORE -> new PairSampler(first, share);
            case SUGGEST, NEWCOMERS ->
                view.triples() != null
                        ? new TripleSampler(view, plan.depth(), share, seed)
                        : new CandidateSampler(first, plan.depth(), share);
        };
    }

    Tables nodeTables() {
        return nodeTables;
    }

    FeaturePlan plan() {
        return plan;
    }

    /** Hides the round's links and prepares the rest. That is dear in time and memory, so share it among slices. */
    private TrainingSet sample(int index, Job job) {
        ExampleSampler.Round round = sampler.round(index);
        return round.examples()
                .sample(model.features(plan, round.visible().with(nodeTables), job), Hashing.of(seed, index), job);
    }

    /** How many rounds fill the sampler's quota. */
    int roundCount() {
        return sampler.roundCount();
    }

    /** The examples of the first so many rounds. */
    TrainingSet collect(int roundCount, Job job) {
        long sideBySide = Math.min(job.threads(), roundCount)
                * (plan.heapBytes(size, job.threads(), false) + plan.tableBytes(size));
        Job across = sideBySide <= HEAP_SHARE * Runtime.getRuntime().maxMemory() ? job : Job.SERIAL;
        try (Progress.Stage stage = job.progress().begin("Gathering examples", roundCount)) {
            return TrainingSet.join(across.map(roundCount, index -> {
                TrainingSet examples = sample(index, job);
                stage.advance(1);
                return examples;
            }));
        }
    }
}
