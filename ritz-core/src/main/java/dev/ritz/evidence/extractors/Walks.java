package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Extraction.Walk;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.Transitions;

/** Random walks of 2 to 5 steps from the source, which reach all its targets at once. */
final class Walks extends FeatureExtractor {
    Walks() {
        super("walks", Feature.Group.PATHS, Scope.LOCAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.suggesting();
    }

    /**
     * Far from the source only a sparse graph still has detail to find, so those steps get less. Between two sides only
     * walks of an odd length arrive, so those of three steps get a closer look.
     */
    @Override
    public Hyperparameters choose(Planning planning) {
        int budget = planning.mainWalkBudget();
        return Hyperparameters.NONE
                .with("budget", budget)
                .with("far-budget", budget / 8)
                .with("wide-budget", 6L * budget);
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return Memory.inTables(0, 2, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        int budget = chosen.get("budget");
        Transitions random = out.random();
        Transitions balanced = out.stored(
                "balanced",
                out.graph().neighbours(),
                Transitions.symmetric(out.graph().neighbours()));
        Walk two = out.walk(out.counting(), budget).then(random);
        Walk four = two.then(random).propose("3").then(random, chosen.get("far-budget"));
        four.then(random).propose("5");
        out.walk(balanced, budget).then(balanced).then(balanced).propose("balanced-3");
        if (out.graph().twoSided()) {
            int wide = chosen.get("wide-budget");
            out.walk(out.counting(), wide).then(random).then(random).propose("wide-3");
            out.walk(balanced, wide).then(balanced).then(balanced).propose("wide-balanced-3");
        } else {
            four.propose("4");
            out.explainAs(Feature.Group.SHARED_NEIGHBOURS);
            two.propose("2");
        }
    }
}
