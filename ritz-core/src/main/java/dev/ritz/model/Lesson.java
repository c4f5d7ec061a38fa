package dev.ritz.model;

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
 */
public record Lesson(View view, @Nullable LabelledPairs validation, Task task) {
    private static final double VALIDATION_SHARE = 0.05;
    private static final int MOST_VALIDATION_LINKS = 5_000;
    /** On fewer links than this, a validation figure is noise. */
    private static final int FEWEST_VALIDATION_LINKS = 20;

    public Lesson(View view, Task task) {
        this(view, null, task);
    }

    /**
     * The lesson for a model that stops early: if there is no validation set, some links are kept back as one. If the
     * number of epochs was chosen there is nothing to decide, and no links are.
     */
    public Lesson forEarlyStopping(Settings settings) {
        if (settings.isChosen(Setting.EPOCHS)) {
            return new Lesson(view, task);
        }
        int links = view.graph().linkCount();
        if (validation != null || links * VALIDATION_SHARE < FEWEST_VALIDATION_LINKS) {
            return this;
        }
        long seed = Hashing.of(settings.seed(), "validation");
        Holdout kept = view.keepBack(Math.min(VALIDATION_SHARE, (double) MOST_VALIDATION_LINKS / links), seed);
        LabelledPairs pairs = new LabelledPairs(
                kept.hidden(), NonLinks.drawUpTo(view.graph(), kept.hidden().size(), seed));
        return new Lesson(kept.visible(), pairs, task);
    }
}
