package dev.ritz.evidence.extractors;

import dev.ritz.columns.Bins;
import dev.ritz.columns.Variable;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Side;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** What each end's cells say of how many links it has, which its degree cannot say of a new node. */
final class ColumnTraits extends FeatureExtractor {
    /** A value's mean is shrunk to that of all, as if so many more nodes had that. */
    private static final double PRIOR = 8;

    ColumnTraits() {
        super("column-traits", Feature.Group.NODE_FEATURES, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return !planning.columns().traits().isEmpty();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return ChosenColumns.with(
                Hyperparameters.NONE, "columns", planning.columns().traits());
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(chosen.getAll("columns").length, 0, 6);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        List<Variable> variables = ChosenColumns.variables(chosen, "columns");
        for (int i = 0; i < variables.size(); i++) {
            Variable variable = variables.get(i);
            boolean ofTargets =
                    out.nodeFeatures().columns().get(variable.column()).ofTargets();
            out.trait(
                    i + "-degree",
                    meanLogDegree(
                            out.graph(), ofTargets ? Side.TARGET : Side.SOURCE, Bins.of(out.nodeFeatures(), variable)));
        }
    }

    /** Of the linked nodes in a node's bin, less that of all. Those with an empty cell are a bin too. */
    private static IntToDoubleFunction meanLogDegree(Graph graph, Side side, Bins bins) {
        int[] linked =
                graph.nodes().on(side).filter(node -> graph.degree(node) > 0).toArray();
        double[] logs = Arrays.stream(linked)
                .mapToDouble(node -> StrictMath.log(graph.degree(node)))
                .toArray();
        double mean = Arrays.stream(logs).average().orElse(0);
        double[] sums = new double[1 + bins.count()];
        int[] counts = new int[sums.length];
        for (int i = 0; i < linked.length; i++) {
            sums[1 + bins.of(linked[i])] += logs[i] - mean;
            counts[1 + bins.of(linked[i])]++;
        }
        return node ->
                graph.nodes().side(node) == side ? sums[1 + bins.of(node)] / (counts[1 + bins.of(node)] + PRIOR) : 0;
    }
}
