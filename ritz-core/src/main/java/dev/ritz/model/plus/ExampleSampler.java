package dev.ritz.model.plus;

import dev.ritz.evidence.PairFeatures;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;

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
        TrainingSet sample(PairFeatures features, long seed, Job job);
    }
}
