package dev.ritz.model;

import dev.ritz.sampling.View;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Finds the best new links of the nodes of one view. Safe to share among threads. */
public interface Ranker {
    /**
     * The best targets for a source among those that pass the test: {@code count} of them, or all if there are fewer.
     * None is the source itself, one that it is already linked to (unless with repeats), or on its own side. Each source has one order, so a
     * short list is the head of a longer one, and the test only leaves targets out of it.
     */
    Ranking top(int source, int count, IntPredicate allowed);

    /** Some targets that {@link #top} could list, with their scores there. One that is far down may get a higher one. */
    default Ranking among(int source, int[] targets) {
        return top(source, targets.length, new IntOpenHashSet(targets)::contains);
    }

    /** The targets that are retrieved for a source before any widening. Their share of the true links caps recall. */
    int[] candidates(int source);

    /** For a model that {@linkplain Trainer#usesTypes uses types}, the ranker of the links of one relation. */
    default Ranker along(int relation) {
        throw new UnsupportedOperationException("This ranker knows no types");
    }

    /** For the ranker of a relation, the score of any target, be it a link already, as if it were among the first candidates. */
    default double score(int source, int target) {
        throw new UnsupportedOperationException("This ranker knows no types");
    }

    /** For a model that {@linkplain Trainer#followsChanges follows changes}, the ranker of this view after some. */
    default Ranker after(View changed) {
        throw new UnsupportedOperationException("This ranker follows no changes");
    }

    /** What each kind of evidence adds to the score of a pair that {@link #top} could list, if the model can tell. */
    default Optional<Attribution> attribute(int source, int target) {
        return Optional.empty();
    }
}
