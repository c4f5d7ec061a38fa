package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.Transitions;
import java.util.function.IntToDoubleFunction;

/** An extractor that walks along links by their {@linkplain LinkStrengths strengths}, and ranks a later link among those that it knows. */
abstract class StrengthWalks extends FeatureExtractor {
    StrengthWalks(String id, Feature.Group group) {
        super(id, group, Scope.GLOBAL);
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE.with("budget", planning.walkBudget());
    }

    @Override
    public boolean followsChanges() {
        return true;
    }

    /** Declares the walks of two steps on which each link counts by its strength, and returns those of three. */
    static Extraction.Walk addWalks(String name, IntToDoubleFunction strength, Hyperparameters chosen, Extraction out) {
        Transitions strong = LinkStrengths.step(name, out.graph().neighbours(), strength, out);
        Extraction.Walk first = out.walk(strong, chosen.get("budget"));
        if (!out.graph().twoSided()) {
            first.then(strong).propose(name + "-2");
        }
        return first.then(out.random()).then(strong);
    }
}
