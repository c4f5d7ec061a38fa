package dev.ritz.model;

import dev.ritz.graph.Pairs;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.LabelledPairs;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import org.jspecify.annotations.Nullable;

/**
 * All that a model is given to learn from.
 *
 * @param validation pairs on which to choose when to stop, their links absent from the view
 * @param round links to learn to find, which were hidden to make the view; null if the model is to hide its own
 */
public record TrainingData(
        View view,
        @Nullable LabelledPairs validation,
        Task task,
        @Nullable Holdout round) {
    private static final double VALIDATION_SHARE = 0.05;
    private static final int MOST_VALIDATION_LINKS = 5_000;
    /** On fewer links than this, a validation figure is noise. */
    private static final int FEWEST_VALIDATION_LINKS = 20;

    public TrainingData(View view, Task task) {
        this(view, null, task);
    }

    public TrainingData(View view, @Nullable LabelledPairs validation, Task task) {
        this(view, validation, task, null);
    }

    public TrainingData(Holdout round, Task task) {
        this(round.visible(), null, task, round);
    }

    /**
     * The data for a model that stops early: if there is no validation set, some links are held out as one. If the
     * number of epochs was chosen there is nothing to decide, and no links are.
     */
    public TrainingData forEarlyStopping(Settings settings) {
        if (settings.isChosen(Setting.EPOCHS)) {
            return new TrainingData(view, task);
        }
        int links = view.graph().linkCount();
        if (validation != null || links * VALIDATION_SHARE < FEWEST_VALIDATION_LINKS) {
            return this;
        }
        long seed = Hashing.of(settings.seed(), "validation");
        Holdout held = view.holdOut(Math.min(VALIDATION_SHARE, (double) MOST_VALIDATION_LINKS / links), seed);
        LabelledPairs pairs = new LabelledPairs(
                held.hidden(), NonLinks.drawUpTo(view.graph(), held.hidden().size(), seed));
        return new TrainingData(held.visible(), pairs, task);
    }

    /** The pairs that validation asks a scorer about, if any. */
    public Pairs validationPairs() {
        return validation == null ? Pairs.NONE : view.graph().canonical(validation.all());
    }
}
