package dev.ritz.suggest;

import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.model.Trainer;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;

/** The nodes that have features and no links, for a model that ranks for them in a way of its own. */
public record Newcomers(Network network, Trainer trainer) implements IntPredicate {
    @Override
    public boolean test(int node) {
        NodeFeatures features = network.nodeFeatures();
        return trainer.learnsNewcomers()
                && features != null
                && network.triples() == null
                && network.graph().degree(node) == 0
                && node < features.rows()
                && features.describes(node);
    }

    /** The sides that could have one. */
    List<Side> sides() {
        FeatureEncoding encoding = network.encoding();
        if (encoding == null || !trainer.learnsNewcomers()) {
            return List.of();
        }
        // One matrix may describe both sides.
        return Need.sidesOf(network.graph()).stream()
                .filter(side -> (side == Side.SOURCE ? encoding.sources() : encoding.targets()).width() > 0
                        || network.graph()
                                .nodes()
                                .on(side)
                                .anyMatch(Objects.requireNonNull(network.nodeFeatures())::describes))
                .toList();
    }
}
