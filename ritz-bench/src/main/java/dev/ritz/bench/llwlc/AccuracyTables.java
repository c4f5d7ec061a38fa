package dev.ritz.bench.llwlc;

import static dev.ritz.bench.llwlc.Variant.DEFAULTS;
import static dev.ritz.bench.llwlc.Variant.PAPER;

import dev.ritz.bench.Markdown;
import dev.ritz.evaluate.Result;
import dev.ritz.evaluate.Sample;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Tables 1, 2 and 4, the audit of the leak, and the choice of settings. Published figures are in brackets. */
record AccuracyTables(Experiments experiments, List<PaperSet> sets, Markdown out) {
    private static final Variant LANCZOS_NET = PAPER.with("constraints", "none");
    private static final Variant FEATURES = DEFAULTS.with("use-features", "true");
    private static final String[] TABLE_1 = {"91.44", "93.40", "83.10", "66.86", "79.60"};
    private static final String[] TABLE_2_LANCZOS_NET = {"90.80", "", "77.18", "42.58"};

    private record Row(String title, Variant variant, List<String> published) {
        Row(String title, Variant variant, String... published) {
            this(title, variant, List.of(published));
        }
    }

    void table1() {
        print(
                "Table 1, LLwLC with Neumann constraints",
                sets,
                set -> set.metric,
                false,
                new Row("The paper's set-up", PAPER, TABLE_1),
                new Row("Defaults", DEFAULTS),
                new Row("Defaults, `--use-features`", FEATURES));
    }

    void table2() {
        print(
                "Table 2, constraints in the paper's set-up",
                sets.stream().filter(set -> set != PaperSet.OGBL_VESSEL).toList(),
                set -> set.metric,
                false,
                new Row("None (LanczosNet)", LANCZOS_NET, TABLE_2_LANCZOS_NET),
                new Row("Neumann", PAPER, TABLE_1),
                new Row(
                        "Ten deleted vertices",
                        PAPER.with("constraints", "vertex-deleted:10"),
                        "93.10",
                        "",
                        "82.28",
                        "69.40"),
                new Row("Neumann, two blocks", PAPER.with("blocks", "2"), "", "", "", "67.50"));
    }

    void table4() {
        print(
                "Table 4, AUC in the paper's set-up",
                citationSets(),
                set -> "auc",
                false,
                new Row("None, link taken out", LANCZOS_NET),
                new Row("Neumann, link taken out", PAPER),
                new Row("None, link left in", LANCZOS_NET.leaking(), "94.5", "96.5", "97.2"),
                new Row("Neumann, link left in", PAPER.leaking(), "97.0", "98.1", "98.3"));
    }

    void audit() {
        print(
                "The asked link left in its subgraph, in the paper's set-up",
                citationSets(),
                set -> set.metric,
                false,
                new Row("Neumann, link left in", PAPER.leaking(), TABLE_1),
                new Row("Neumann, link taken out", PAPER),
                new Row("None, link left in", LANCZOS_NET.leaking(), TABLE_2_LANCZOS_NET),
                new Row("None, link taken out", LANCZOS_NET));
    }

    void tuning() {
        Variant base = DEFAULTS.with("epochs", "10");
        print(
                "AUC on validation links, one change at a time",
                sets,
                set -> "auc",
                true,
                new Row("Defaults, 10 epochs", base),
                change(base, "epochs", "20"),
                change(base, "learning-rate", "1e-4"),
                change(base, "learning-rate", "3e-3"),
                change(base, "constraints", "none"),
                change(base, "start", "random"),
                change(base, "pooling", "sort"),
                change(base, "laplacian", "normalised"),
                change(base, "hops", "3"),
                change(base, "use-features", "true"));
    }

    private static Row change(Variant base, String setting, String value) {
        return new Row("`--" + setting + (value.equals("true") ? "" : " " + value) + "`", base.with(setting, value));
    }

    private List<PaperSet> citationSets() {
        return sets.stream().filter(set -> !set.hasOwnSplit()).toList();
    }

    private void print(
            String title, List<PaperSet> columns, Function<PaperSet, String> metric, boolean tuning, Row... rows) {
        out.begin(
                title + ": mean ± sd over " + experiments.seeds() + " seeds (published).",
                "",
                columns.stream()
                        .map(set -> String.format(
                                Locale.ROOT,
                                "%s, %s, train share %s",
                                set,
                                metric.apply(set),
                                experiments.trainShare(set))));
        for (Row row : rows) {
            out.row(
                    row.title,
                    columns.stream()
                            .map(set ->
                                    cell(set, row.variant, metric.apply(set), tuning) + set.published(row.published)));
        }
    }

    private String cell(PaperSet set, Variant variant, String metric, boolean tuning) {
        if (!experiments.has(set)) {
            return Markdown.NOT_RUN;
        }
        Result result = experiments.result(set, variant, tuning);
        if (result.objection() != null) {
            return Markdown.NOT_RUN + ": " + result.objection();
        }
        Sample figure = result.test(metric);
        return String.format(Locale.ROOT, "%.1f", figure.mean())
                + (experiments.seeds() > 1 ? String.format(Locale.ROOT, " ± %.1f", figure.sd()) : "");
    }
}
