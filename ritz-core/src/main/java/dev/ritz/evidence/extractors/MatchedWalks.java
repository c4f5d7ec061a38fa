package dev.ritz.evidence.extractors;

import dev.ritz.columns.ColumnEvidence;
import dev.ritz.columns.ColumnSelection;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.Transitions;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import java.util.stream.IntStream;

/**
 * Short walks along the links that the two ends' cells explain, and along those that they do not. A friend in common says
 * something else if all three share a dormitory.
 */
final class MatchedWalks extends FeatureExtractor {
    /** No link counts for more than so many times an average one, or less than that part of one. */
    private static final double MOST_STRENGTH = 100;

    MatchedWalks() {
        super("matched-walks", Feature.Group.SHARED_NEIGHBOURS, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return !planning.twoSided() && !planning.columns().matches().isEmpty();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return ChosenColumns.withMatches(
                        Hyperparameters.NONE, planning.columns().matches())
                .with("budget", planning.walkBudget());
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(0, 4, 6 + 2L * chosen.getAll("firsts").length);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Graph graph = out.graph().undirected();
        ColumnEvidence evidence =
                new ColumnEvidence(graph, out.nodeFeatures(), ColumnSelection.ofMatches(ChosenColumns.matches(chosen)));
        Pairs links = graph.links();
        double[] strengths = IntStream.range(0, links.size())
                .mapToDouble(link -> StrictMath.exp(evidence.logLift(links.source(link), links.target(link)) / 2))
                .map(strength -> Math.max(1 / MOST_STRENGTH, Math.min(MOST_STRENGTH, strength)))
                .toArray();
        Transitions explained = LinkStrengths.step("explained", graph.neighbours(), link -> strengths[link], out);
        Transitions unexplained =
                LinkStrengths.step("unexplained", graph.neighbours(), link -> 1 / strengths[link], out);
        Extraction.Walk first = out.walk(explained, chosen.get("budget"));
        first.then(explained).propose("explained");
        first.then(unexplained).report("explained-first");
        first = out.walk(unexplained, chosen.get("budget"));
        first.then(unexplained).propose("unexplained");
        first.then(explained).report("explained-last");
    }
}
