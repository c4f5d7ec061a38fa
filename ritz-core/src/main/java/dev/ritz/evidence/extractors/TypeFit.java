package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.Triples;
import dev.ritz.graph.TypeStatistics;
import java.util.Arrays;

/** How well each end fits its side of the type, and how many answers the type usually has. Frequent answers are candidates. */
final class TypeFit extends FeatureExtractor {
    private static final int FREQUENT = 512;

    TypeFit() {
        super("type-fit", Feature.Group.TYPE_FIT, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.triples() > 0;
    }

    @Override
    public boolean followsChanges() {
        return true;
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(8, 10, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Triples triples = out.view().typed();
        TypeStatistics of = triples.statistics();
        LinkTypes types = triples.types();
        declare("links", (u, r, v) -> of.links(r), out);
        declare("one-answer", (u, r, v) -> of.singleShare(r), out);
        declare("one-source", (u, r, v) -> of.singleShare(types.inverse(r)), out);
        declare("answers", (u, r, v) -> of.holders(types.inverse(r)).length, out);
        declare("known", (u, r, v) -> triples.degree(u, r), out);
        declare("frequency", (u, r, v) -> triples.degree(v, types.inverse(r)), out);
        declare("share", (u, r, v) -> triples.degree(v, types.inverse(r)) / (1.0 + of.links(r)), out);
        declare("best-fit", (u, r, v) -> of.fit(v, types.inverse(r), true), out);
        declare("mean-fit", (u, r, v) -> of.fit(v, types.inverse(r), false), out);
        declare("lacks-one", (u, r, v) -> of.lacksOne(v, types.inverse(r)), out);
        declare("loop", (u, r, v) -> u == v ? of.loopShare(r) : -of.loopShare(r), out);
        declare("linked", (u, r, v) -> out.graph().neighbours().contains(u, v) ? 1 : 0, out);
        declare("mirrored", (u, r, v) -> triples.has(v, r, u) ? 1 : 0, out);
        out.candidates("frequent", () -> (source, best) -> {
            int back = types.inverse(source.relation());
            Arrays.stream(of.holders(back))
                    .limit(FREQUENT)
                    .filter(node -> node != source.node())
                    .forEach(node -> best.offer(node, triples.degree(node, back)));
            best.offer(source.node(), Float.MAX_VALUE);
        });
    }

    @FunctionalInterface
    private interface StepMeasure {
        double of(int source, int relation, int target);
    }

    private static void declare(String name, StepMeasure measure, Extraction out) {
        int column = out.column(name, Role.PLAIN);
        out.reader((source, targets, rows) -> {
            for (int i = 0; i < targets.length; i++) {
                rows.set(i, column, (float) measure.of(source.node(), source.relation(), targets[i]));
            }
        });
    }
}
