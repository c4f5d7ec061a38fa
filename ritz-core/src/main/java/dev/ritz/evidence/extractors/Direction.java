package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Extraction.Walk;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.Transitions;
import dev.ritz.graph.Adjacency;
import java.util.function.IntToDoubleFunction;

/** In- and out-degrees, how often a node returns links, the link in reverse, and walks of each direction. */
final class Direction extends FeatureExtractor {
    Direction() {
        super("direction", Feature.Group.DIRECTION, Scope.LOCAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.graph().directed();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE.with("budget", planning.walkBudget());
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return Memory.inTables(4, 0, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Adjacency to = out.graph().successors();
        Adjacency from = out.graph().predecessors();
        out.trait("out-degree", to::degree);
        out.proposeTrait("in-degree", from::degree);
        // Half a link is added, as in Jeffreys' estimate of a share, so that a node without links gets a half.
        IntToDoubleFunction mutual =
                node -> to.degree(node) + from.degree(node) - out.graph().degree(node) + 0.5;
        out.trait("returns", node -> mutual.applyAsDouble(node) / (from.degree(node) + 1));
        out.trait("returned", node -> mutual.applyAsDouble(node) / (to.degree(node) + 1));
        Transitions forwards = Transitions.random(to);
        Transitions backwards = Transitions.random(from);
        Walk successors = out.walk(Transitions.counting(to), chosen.get("budget"));
        Walk predecessors =
                out.walk(Transitions.counting(from), chosen.get("budget")).propose("reverse");
        successors.then(forwards).propose("out-out");
        predecessors.then(backwards).report("in-in");
        predecessors.then(forwards).report("in-out");
        successors.then(backwards).report("out-in").then(forwards).propose("out-in-out");
    }
}
