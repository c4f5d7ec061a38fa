package dev.ritz.model.plus;

import dev.ritz.evidence.PairFeatures;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.util.Arrays;

/** How the examples of one task are made: like the questions that the model will be asked. */
interface ExampleSampler {
    int roundCount();

    /** Hides some links. */
    Round round(int index);

    /** A view, and the examples that its hidden links give. */
    record Round(View visible, Examples examples) {}

    /** Samples a round, whose visible links the features describe. */
    @FunctionalInterface
    interface Examples {
        TrainingSet sample(PairFeatures features, long seed, Slice slice, Job job);
    }

    /** One of {@code count} nearly equal runs of a round's questions. */
    record Slice(int index, int count) {
        int[] of(int[] all) {
            return Arrays.copyOfRange(all, bound(index, all.length), bound(index + 1, all.length));
        }

        private int bound(int slice, int size) {
            return (int) ((long) size * slice / count);
        }
    }
}
