package dev.ritz.model.plus;

import dev.ritz.evidence.FeaturePlan;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Task;
import dev.ritz.model.TrainingData;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;

/**
 * How much one graph is learned from, which is the less the more pretraining has seen of its like. A setting that the
 * user chose stands. How the numbers were chosen is in docs/research/default-model.md.
 */
enum Effort {
    /**
     * Nothing pretrained answers the question, so the networks start at random. The schedule is annealed to zero, so it can
     * start at four times Adam's usual rate and end after a few passes.
     */
    FROM_SCRATCH(6, 4e-3),

    /** Some features are new to the pretrained networks. */
    NEW_FEATURES(6, 4e-3),

    /** All features are known, and the examples are few. */
    SMALL_GRAPH(2, 2e-3),

    /** All are known, and half of the rounds teach as much about lists as all of them do from scratch. */
    HALF_ROUNDS(3, 2e-3),

    /** All are known, but the rounds are different periods, or hold the rare hard non-links that decide a score. */
    ALL_ROUNDS(4, 2e-3),

    /** One round gives the scale of the features, and nothing is learned. */
    NONE(0, 2e-3);

    /** Below this, all rounds together take less time than starting the JVM. */
    private static final int FEW_LINKS = 2_000;

    private static final int BATCH_SIZE = 256;

    private final int epochs;
    private final double rate;

    Effort(int epochs, double rate) {
        this.epochs = epochs;
        this.rate = rate;
    }

    static Effort of(LlwlcPlus model, TrainingData data, FeaturePlan plan) {
        View view = data.view();
        if (view.triples() != null
                || model.suggestsRepeats()
                || !Pretrained.shipped().byTask().containsKey(data.task())) {
            return FROM_SCRATCH;
        }
        if (model.settings().get(LlwlcPlus.EPOCHS) == 0) {
            return NONE;
        }
        if (!Pretrained.shipped().knows(data.task(), plan)) {
            return NEW_FEATURES;
        }
        if (view.linkCount() < FEW_LINKS) {
            return SMALL_GRAPH;
        }
        return data.task() == Task.SCORE || view.graph().values().timed() ? ALL_ROUNDS : HALF_ROUNDS;
    }

    /** Settings with this schedule, unless the user chooses another. */
    Settings asDefaults(Settings settings) {
        return settings.withDefault(LlwlcPlus.EPOCHS, epochs)
                .withDefault(Setting.BATCH_SIZE, BATCH_SIZE)
                .withDefault(Setting.LEARNING_RATE, rate);
    }

    /** How many of a sampler's rounds are used. */
    int rounds(int all) {
        return this == NONE ? 1 : this == HALF_ROUNDS ? Math.min(all, Math.max(2, (all + 1) / 2)) : all;
    }

    /** A network that starts at random needs some, even where the user asked for none. */
    int epochs(Settings settings) {
        int chosen = settings.chosenOr(LlwlcPlus.EPOCHS, epochs);
        return chosen == 0 ? epochs : chosen;
    }

    Fitter fitter(Settings settings, Job job) {
        return new Fitter(
                settings.withDefault(Setting.LEARNING_RATE, settings.chosenOr(Setting.LEARNING_RATE, rate)), job);
    }
}
