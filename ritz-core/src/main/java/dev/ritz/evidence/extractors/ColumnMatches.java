package dev.ritz.evidence.extractors;

import dev.ritz.columns.ColumnEvidence;
import dev.ritz.columns.ColumnSelection;
import dev.ritz.columns.Comparison;
import dev.ritz.columns.Measure;
import dev.ritz.columns.Mixing;
import dev.ritz.evidence.BinIndex;
import dev.ritz.evidence.CandidateSource;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Side;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One end's cells against the other's: agreement and mixing, and for numbers their difference and ratio, each also as the
 * lift that it has among the links. The best matches of all are candidates.
 */
final class ColumnMatches extends FeatureExtractor {

    ColumnMatches() {
        super("column-matches", Feature.Group.NODE_FEATURES, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return !planning.columns().matches().isEmpty();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return ChosenColumns.withMatches(
                Hyperparameters.NONE, planning.columns().matches());
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(1 + 2L * chosen.getAll("firsts").length, 0, 6);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        ColumnEvidence evidence = new ColumnEvidence(
                out.graph(), out.nodeFeatures(), ColumnSelection.ofMatches(ChosenColumns.matches(chosen)));
        List<Comparison> comparisons = evidence.comparisons();
        for (int i = 0; i < comparisons.size(); i++) {
            String prefix = i + "-";
            measuresOf(comparisons.get(i))
                    .forEach((name, measure) -> out.measure(
                            prefix + name,
                            Role.PLAIN,
                            (u, v) -> measure.of(evidence.first(u, v), evidence.second(u, v))));
        }
        out.measure(
                "lift",
                Role.AFFINITY,
                (u, v) -> Math.min(ColumnEvidence.MOST_LIFT, StrictMath.exp(evidence.logLift(u, v) / 2)));
        out.candidates("best", () -> {
            Graph graph = out.graph();
            CandidateSource ofSources =
                    best(graph, graph.twoSided() ? Side.TARGET : Side.SOURCE, comparisons, Comparison::mixing);
            CandidateSource ofTargets =
                    graph.twoSided() ? best(graph, Side.SOURCE, comparisons, Comparison::reversedMixing) : ofSources;
            return (source, best) ->
                    (graph.nodes().side(source.node()) == Side.SOURCE ? ofSources : ofTargets).propose(source, best);
        });
    }

    private static Map<String, Measure> measuresOf(Comparison comparison) {
        Mixing mixing = comparison.mixing();
        Map<String, Measure> measures = new LinkedHashMap<>();
        measures.put("mixing", (u, v) -> StrictMath.log(mixing.lift(u, v)));
        measures.put("agreement", (u, v) -> !mixing.knows(u, v) ? 0 : comparison.agrees(u, v) ? 1 : -1);
        if (comparison.subtracts()) {
            measures.put("difference", comparison::difference);
            measures.put("difference-lift", comparison::logLiftOfDifference);
        }
        if (comparison.divides()) {
            measures.put("ratio", comparison::logRatio);
            measures.put("ratio-lift", comparison::logLiftOfRatio);
        }
        return measures;
    }

    /** A lift is against the configuration model, in which a partner is as likely as it has links. */
    private static CandidateSource best(
            Graph graph, Side partners, List<Comparison> comparisons, Function<Comparison, Mixing> mixing) {
        List<Mixing> mixings = comparisons.stream().map(mixing).toList();
        BinIndex index = new BinIndex(
                mixings.stream().map(Mixing::seconds).toList(),
                graph.nodes().on(partners),
                node -> 1 + graph.degree(node));
        return (source, best) -> index.search(BinIndex.queryOf(mixings, source.node()), best);
    }
}
