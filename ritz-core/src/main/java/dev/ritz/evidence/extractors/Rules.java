package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.NodeRows;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.typed.ConstantEvidence;
import dev.ritz.evidence.typed.PathEvidence;
import dev.ritz.evidence.typed.RuleSet;
import dev.ritz.graph.Triples;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The confidences of the path rules and of the rules with a fixed node that lead from the source to the target. */
final class Rules extends FeatureExtractor {
    /** Among candidates, the second rule mostly decides between those with the same best one. */
    private static final double TIE_BREAK = 0.1;

    Rules() {
        super("rules", Feature.Group.RULES, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.triples() > 0;
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE.with(
                "longest",
                RuleSet.longestFor(planning.triples(), planning.graph().nodes()));
    }

    @Override
    public boolean followsChanges() {
        return true;
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(8, 0, 2);
    }

    @Override
    public List<TableSpec> tables(Hyperparameters chosen) {
        int longest = chosen.get("longest");
        return List.of(new TableSpec(
                RuleSet.TABLE,
                List.of(longest),
                true,
                (view, job) -> RuleSet.mine(view.typed(), longest, job).toTable()));
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Triples triples = out.view().typed();
        RuleSet rules =
                out.once("rules", () -> RuleSet.of(out.table(tables(chosen).get(0))));
        Function<PairFeatures.Source, NodeRows> paths = out.perQuestion(
                        () -> new PathEvidence(triples, rules), PathEvidence::ask)
                .andThen(PathEvidence::rows);
        Function<PairFeatures.Source, NodeRows> constants = out.perQuestion(
                        () -> new ConstantEvidence(triples), ConstantEvidence::ask)
                .andThen(ConstantEvidence::rows);
        declare(PathEvidence.NAMES, Set.of("best", "precision", "any", "walks", "narrow"), paths, out);
        declare(
                ConstantEvidence.NAMES,
                Set.of("source-best", "source-sum", "source-votes", "answer-best", "answer-sum", "answer-votes"),
                constants,
                out);
        propose(
                "confident",
                paths,
                (rows, node) -> rows.get(node, PathEvidence.BEST) + TIE_BREAK * rows.get(node, PathEvidence.BEST + 1),
                out);
        propose("walks", paths, (rows, node) -> rows.get(node, PathEvidence.WALKS), out);
        propose(
                "source",
                constants,
                (rows, node) -> rows.get(node, ConstantEvidence.SOURCE + ConstantEvidence.SUM),
                out);
        propose(
                "answer",
                constants,
                (rows, node) -> rows.get(node, ConstantEvidence.ANSWER + ConstantEvidence.SUM),
                out);
    }

    private static void declare(
            List<String> names,
            Set<String> affinities,
            Function<PairFeatures.Source, NodeRows> evidence,
            Extraction out) {
        int[] columns = names.stream()
                .mapToInt(name -> out.column(name, affinities.contains(name) ? Role.AFFINITY : Role.PLAIN))
                .toArray();
        out.reader((source, targets, rows) -> {
            NodeRows found = evidence.apply(source);
            for (int i = 0; i < targets.length; i++) {
                for (int column = 0; column < columns.length; column++) {
                    rows.set(i, columns[column], found.get(targets[i], column));
                }
            }
        });
    }

    @FunctionalInterface
    private interface Rating {
        double of(NodeRows rows, int node);
    }

    private static void propose(
            String name, Function<PairFeatures.Source, NodeRows> evidence, Rating rating, Extraction out) {
        out.candidates(name, () -> (source, best) -> {
            NodeRows rows = evidence.apply(source);
            rows.offerTo(best, node -> rating.of(rows, node));
        });
    }
}
