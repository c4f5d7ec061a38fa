package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Extraction.Walk;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.Transitions;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.storage.FloatArray;
import dev.ritz.support.Lazy;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/**
 * Walks that pick one of a node's groups, and then another of its members. A link weighs 1 / (size - 1) for each group
 * that has it, so such a step follows the links in proportion to their weights. Where groups came as pairs, the links
 * keep the weights that they came with.
 */
final class GroupWalks extends FeatureExtractor {
    /** The share of the links, from the latest, over which a link's weight falls to 1 / e. */
    private static final double RECENT_SPAN = 0.5;

    /**
     * A node that is in many groups also joins more new ones. This power, the span and the five steps were chosen on the
     * co-authors of 2019 to 2022 in docs/reference/performance.md, before the year that it tests.
     */
    private static final double ACTIVITY_POWER = 0.3;

    GroupWalks() {
        super("group-walks", Feature.Group.PATHS, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.grouped();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE
                .with("budget", planning.mainWalkBudget())
                .with("recent", planning.graph().timed() ? 1 : 0);
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return Memory.inTables(2, 6, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Graph graph = out.graph();
        Adjacency around = graph.neighbours();
        Supplier<IntToDoubleFunction> recency = Lazy.of(
                () -> chosen.get("recent") > 0 ? Recency.over(RECENT_SPAN, Recency.ages(graph))::get : link -> 1);
        IntToDoubleFunction weight =
                link -> Math.max(Transitions.LEAST, graph.values().weight(link))
                        * recency.get().applyAsDouble(link);
        IntToDoubleFunction groups = out.trait(
                "groups", node -> LinkStrengths.at(around, node, weight).sum());
        Transitions step = out.stored(
                "groups",
                around,
                (node, other, link) ->
                        Math.max(Transitions.LEAST, weight.applyAsDouble(link) / groups.applyAsDouble(node)));
        Walk two = out.walk(step, chosen.get("budget")).then(step).propose("2");
        Walk five = two.then(step).propose("3").then(step).then(step).propose("5");
        five.asPrior(
                "prior",
                out.keptFloats(
                        "activity",
                        () -> FloatArray.of(
                                graph.nodeCount(),
                                node -> StrictMath.pow(groups.applyAsDouble(node), ACTIVITY_POWER))));
    }
}
