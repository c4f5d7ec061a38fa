package dev.ritz.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An explanation as lines for a person to read. Names are as they came, control characters included. */
public final class ExplanationText {
    private final List<String> lines = new ArrayList<>();

    private ExplanationText() {}

    public static List<String> lines(Explanation why) {
        ExplanationText text = new ExplanationText();
        String arrow = why.subgraph().directed() ? "→" : "—";
        String link = " " + (why.type().isEmpty() ? "" : "—" + why.type()) + arrow + " ";
        text.add(
                "%s%s%s: confidence %s, by %s.",
                why.source().shown(), link, why.target().shown(), figure(why.confidence()), why.model());
        text.add("%s", why.meaning());
        if (why.known()) {
            text.add("They are linked already; this is what the model makes of them without that link.");
        }
        if (!why.rule().isEmpty()) {
            text.add("");
            text.add("Best rule: %s", why.rule());
        }
        text.addSome("Shared neighbours", why.sharedNeighbours(), ExplanationText::withDegree);
        text.addSome("Longer paths", why.paths(), ExplanationText::route);
        text.addSome("Features in common", why.features(), feature -> feature);
        if (why.sharedNeighbours().count() + why.paths().count() == 0) {
            text.add("");
            text.add(why.paths().complete() ? "No other path joins them." : "No short path joins them.");
        }
        text.addEvidence(why.evidence());
        if (why.removals() != null) {
            text.addRemovals(why.removals());
        }
        return text.lines;
    }

    public static String route(Explanation.Route route) {
        return IntStream.range(0, route.nodes().size())
                .mapToObj(i -> (i == 0 ? "" : " " + route.arrows().get(i - 1) + " ")
                        + route.nodes().get(i).shown())
                .collect(Collectors.joining());
    }

    private static String figure(double confidence) {
        return Double.isNaN(confidence) ? "unknown" : String.format(Locale.ROOT, "%.4f", confidence);
    }

    private static String withDegree(Node node) {
        return String.format(Locale.ROOT, "%s (%,d links)", node.shown(), node.degree());
    }

    private <T> void addSome(String title, Explanation.Some<T> some, Function<T, String> words) {
        if (some.count() > 0) {
            add("");
            add("%s: %s%,d", title, some.complete() ? "" : "at least ", some.count());
            some.first().forEach(item -> add("  %s", words.apply(item)));
            if (some.count() > some.first().size()) {
                add("  and %,d more", some.count() - some.first().size());
            }
        }
    }

    private void addEvidence(Explanation.Evidence evidence) {
        add("");
        add(
                "What moved the odds, from a confidence of %s for %s%s:",
                figure(evidence.baselineConfidence()), evidence.baseline(), evidence.exact() ? "" : " (estimated)");
        for (Explanation.Effect effect : evidence.effects()) {
            add(
                    "  %s %7.2f  %s",
                    effect.logOdds() < 0 ? "÷" : "×", Math.exp(Math.abs(effect.logOdds())), effect.kind());
        }
    }

    private void addRemovals(Explanation.Removals removals) {
        add("");
        if (removals.links().isEmpty()) {
            add("No single link lowers the confidence when it is removed (%d tried).", removals.tried());
            return;
        }
        add(
                "The confidence without the links that lower it most (%d tried%s):",
                removals.tried(), removals.exact() ? "" : "; estimated on the " + removals.nodes() + " nearest nodes");
        for (Explanation.Removal removal : removals.links()) {
            add(
                    "  %s  %s %s %s",
                    figure(removal.confidenceWithout()),
                    removal.source().shown(),
                    removal.arrow(),
                    removal.target().shown());
        }
        if (removals.links().size() > 1) {
            add("  %s  all of these", figure(Objects.requireNonNull(removals.confidenceWithoutAll())));
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of the library.
    private void add(String format, Object... values) {
        lines.add(String.format(Locale.ROOT, format, values));
    }
}
