package dev.ritz.model;

import dev.ritz.metrics.PairScores;
import dev.ritz.sampling.LabelledPairs;
import dev.ritz.support.Job;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The quality by which a {@link TrainingLoop} chooses among its epochs. */
public final class Validation {
    private Validation() {}

    /**
     * Average precision on the validation pairs, or null if there are none. Like Hits@K it is decided at the top
     * of the ranking, but it does not hang on the score of one non-link.
     *
     * @param scorer a scorer of the training view with the present parameters; it is asked for anew at each check
     */
    public static @Nullable DoubleSupplier quality(TrainingData data, Supplier<Scorer> scorer, Job job) {
        LabelledPairs pairs = data.validation();
        if (pairs == null || pairs.links().size() == 0 || pairs.nonLinks().size() == 0) {
            return null;
        }
        return () -> {
            double[] scores = scorer.get().scoreAll(data.view().graph(), pairs.all(), job.silent());
            // Weights that have overflowed are never the best, and the next step reports the divergence.
            return Arrays.stream(scores).anyMatch(Double::isNaN)
                    ? Double.NaN
                    : PairScores.of(scores, pairs.links().size()).averagePrecision();
        };
    }
}
