package dev.ritz.model.plus;

import dev.ritz.evidence.Feature;
import dev.ritz.model.Settings;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Weights;
import dev.ritz.support.Job;
import java.util.List;

/** Learns the networks of one task from the examples of one graph. */
record Learner(Settings settings, Effort effort, TrainingData data, Job job) {
    /** For the network of sources, which has few inputs and little to learn. */
    private static final int SOURCE_EPOCHS = 3;

    Weights learn(TrainingSet all) {
        int epochs = effort.epochs(settings);
        Weights weights = learn(FeatureNetwork.PAIRS, all.features(), all.pairs(), epochs);
        if (data.task().makesLists() && data.view().triples() == null) {
            List<Feature> traits = PlusRanker.traitsAmong(all.features());
            weights =
                    weights.with(learn(FeatureNetwork.SOURCES, traits, all.sources(), epochs == 0 ? 0 : SOURCE_EPOCHS));
        }
        return data.task().makesLists() ? weights.with(PlusRanker.CANDIDATES, all.candidateSources()) : weights;
    }

    private Weights learn(String network, List<Feature> features, List<Example> examples, int epochs) {
        Fitter fitter = effort.fitter(settings, job);
        if (effort == Effort.FROM_SCRATCH) {
            return FeatureNetwork.train(network, features, examples, epochs, fitter);
        }
        Weights start =
                Pretrained.shipped().start(data.task(), network, data.view().graph(), features, examples);
        return FeatureNetwork.tune(network, start, features, examples, epochs, fitter);
    }
}
