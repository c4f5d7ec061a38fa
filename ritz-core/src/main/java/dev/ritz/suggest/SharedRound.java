package dev.ritz.suggest;

import dev.ritz.graph.Pairs;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.util.function.IntPredicate;

/**
 * The one view from which a large graph is both learned and calibrated, so that its tables are prepared once. It lacks two
 * sets of links: those that the model learns to find, and those that it is then tested on.
 */
final class SharedRound {
    private static final double LEARNED_SHARE = 0.075;

    /** With the others, a tenth: what a round of a small graph hides. */
    private static final double MOST_TESTED_SHARE = 0.025;

    private final Pairs learned;
    private final Pairs tested;
    private Holdout holdout;

    SharedRound(View whole, double testedShare, long seed) {
        double hiddenShare = LEARNED_SHARE + Math.min(MOST_TESTED_SHARE, testedShare);
        holdout = whole.holdOut(hiddenShare, seed).with(whole.tables());
        Pairs hidden = holdout.hidden();
        IntPredicate isLearned = i -> Hashing.uniform(whole.graph().hash(seed + 1, hidden.source(i), hidden.target(i)))
                < LEARNED_SHARE / hiddenShare;
        learned = hidden.filter(isLearned);
        tested = hidden.filter(isLearned.negate());
    }

    /** The tables stay for the next task. */
    TrainingData toLearn(Task task, Trainer trainer, Job job) {
        holdout = holdout.with(trainer.tables(task, holdout.visible(), job));
        return new TrainingData(holdout.seeking(learned), task);
    }

    Holdout toTest() {
        return holdout.seeking(tested);
    }
}
