package dev.ritz.io.output;

import dev.ritz.explain.Explanation;
import dev.ritz.explain.ExplanationText;
import dev.ritz.suggest.Calibration;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An explanation as one fact a row. The {@code kind} says what a row's value is, as docs/explanations.md lists. */
public final class ExplanationRows {
    private ExplanationRows() {}

    public static Rows of(Explanation why) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        String source = why.source().name();
        String target = why.target().name();
        rows.add(Rows.row(
                "confidence", source, target, why.known() ? "as if not linked" : null, confidence(why.confidence())));
        why.sharedNeighbours()
                .first()
                .forEach(node -> rows.add(Rows.row("shared neighbour", source, target, node.name(), node.degree())));
        why.paths()
                .first()
                .forEach(path ->
                        rows.add(Rows.row("path", source, target, ExplanationText.route(path), path.strength())));
        if (!why.rule().isEmpty()) {
            rows.add(Rows.row("type", source, target, why.type(), null));
            rows.add(Rows.row("rule", source, target, why.rule(), null));
        }
        why.features().first().forEach(feature -> rows.add(Rows.row("feature", source, target, feature, null)));
        Explanation.Evidence evidence = why.evidence();
        rows.add(Rows.row("baseline", source, target, evidence.baseline(), evidence.baselineLogOdds()));
        evidence.effects()
                .forEach(effect -> rows.add(Rows.row("effect", source, target, effect.kind(), effect.logOdds())));
        Explanation.Removals removals = why.removals();
        if (removals != null) {
            removals.links()
                    .forEach(link -> rows.add(Rows.row(
                            "removal",
                            link.source().name(),
                            link.target().name(),
                            (removals.exact() ? "exact" : "estimated")
                                    + (link.arrow().equals("↔") ? ", both ways" : ""),
                            confidence(link.confidenceWithout()))));
        }
        return new Rows(List.of("kind", "source", "target", "what", "value"), rows);
    }

    private static @Nullable BigDecimal confidence(double value) {
        return Rows.rounded(value, Calibration.DECIMALS);
    }
}
