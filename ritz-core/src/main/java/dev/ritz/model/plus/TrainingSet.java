package dev.ritz.model.plus;

import dev.ritz.evidence.Feature;
import java.util.List;

/**
 * The examples of some rounds.
 *
 * @param features what the row of a pair holds
 * @param candidateSources the ids of those that proposed the pairs
 * @param sources when suggesting, a sample of nodes with their traits, each a "link" if it has a hidden one
 */
record TrainingSet(List<Feature> features, List<String> candidateSources, List<Example> pairs, List<Example> sources) {
    /** All the examples, in order.  */
    static TrainingSet join(List<TrainingSet> parts) {
        return new TrainingSet(
                parts.get(0).features,
                parts.get(0).candidateSources,
                parts.stream().flatMap(part -> part.pairs.stream()).toList(),
                parts.stream().flatMap(part -> part.sources.stream()).toList());
    }

    /** Whether a prior or an estimate is among the features. */
    boolean hasOffsets() {
        return !withoutOffsets().features.equals(features);
    }

    /** With a prior or an estimate as a plain feature, for a question that is not whether a new link is missing. */
    TrainingSet withoutOffsets() {
        List<Feature> plain = features.stream()
                .map(one -> one.role() == Feature.Role.PRIOR || one.role() == Feature.Role.ESTIMATE
                        ? new Feature(one.id(), one.group(), Feature.Role.PLAIN)
                        : one)
                .toList();
        return new TrainingSet(plain, candidateSources, pairs, sources);
    }
}
