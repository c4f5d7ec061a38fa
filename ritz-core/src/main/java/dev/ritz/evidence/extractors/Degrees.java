package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Side;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** How many links each end and its neighbours have, and with two sides, which side it is on. */
final class Degrees extends FeatureExtractor {
    Degrees() {
        super("degrees", Feature.Group.POPULARITY, Scope.LOCAL);
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return Memory.inTables(4, 0, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Adjacency around = out.graph().neighbours();
        IntFunction<IntStream> degrees = node -> Arrays.stream(around.of(node)).map(around::degree);
        out.proposeTrait("degree", around::degree);
        out.trait("neighbours-mean", node -> degrees.apply(node).average().orElse(0));
        out.trait(
                "neighbours-inverse",
                node -> degrees.apply(node).mapToDouble(d -> 1.0 / d).average().orElse(0));
        if (out.graph().twoSided()) {
            out.trait("side", node -> out.graph().nodes().side(node) == Side.SOURCE ? 0 : 1);
        }
    }
}
