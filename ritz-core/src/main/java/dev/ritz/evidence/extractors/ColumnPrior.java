package dev.ritz.evidence.extractors;

import dev.ritz.columns.ColumnEvidence;
import dev.ritz.columns.ColumnSelection;
import dev.ritz.columns.Profile;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.NodeVector;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Graph;
import java.util.List;

/**
 * A naive Bayes guess, for a graph with too few links to train a network on: the chance that a short random walk ends at
 * the target, times the lift of the two ends' cells.
 */
final class ColumnPrior extends FeatureExtractor {
    /** On generated graphs of teams and of places, a network overtook the guess between 190 and 350 links. */
    private static final int FEW_LINKS = 200;

    ColumnPrior() {
        super("column-prior", Feature.Group.NODE_FEATURES, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.graph().links() < FEW_LINKS && planning.columns().comparesEnds();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        ColumnSelection columns = planning.columns();
        return ChosenColumns.withPlace(
                        ChosenColumns.withMatches(Hyperparameters.NONE, columns.matches()), columns.place())
                .with("vectors", columns.vectors() ? 1 : 0);
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(6 + 2L * chosen.getAll("firsts").length, 0, 6);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Graph graph = out.graph();
        ColumnEvidence evidence = new ColumnEvidence(
                graph,
                out.nodeFeatures(),
                new ColumnSelection(
                        ChosenColumns.matches(chosen),
                        List.of(),
                        List.of(),
                        ChosenColumns.place(chosen),
                        chosen.get("vectors") > 0));
        Extraction.Walk two =
                out.walk(out.random(), Profile.NEIGHBOURS * Profile.NEIGHBOURS).then(out.random());
        Extraction.Walk walk = graph.twoSided() ? two.then(out.random()) : two;
        int column = out.column("chance", Role.PRIOR);
        double ends = 2.0 * graph.linkCount() + graph.nodeCount();
        out.reader((source, targets, rows) -> {
            NodeVector walked = source.scratch();
            walked.addAll(source.after(walk));
            for (int i = 0; i < targets.length; i++) {
                // A walk may also jump to any node, to those with more links more often.
                double chance = walked.get(targets[i]) + (1 + graph.degree(targets[i])) / ends;
                rows.set(i, column, (float) (chance
                        * Math.min(
                                ColumnEvidence.MOST_LIFT,
                                StrictMath.exp(evidence.logLift(source.node(), targets[i])))));
            }
        });
    }
}
