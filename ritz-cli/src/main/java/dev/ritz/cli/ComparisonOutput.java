package dev.ritz.cli;

import dev.ritz.evaluate.Comparison;
import dev.ritz.evaluate.PairedTests;
import dev.ritz.evaluate.Result;
import dev.ritz.evaluate.Sample;
import dev.ritz.evaluate.TableRow;
import dev.ritz.io.output.Rows;
import dev.ritz.support.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A comparison for programs: as rows of plain numbers, or as a document with every seed's figures. */
final class ComparisonOutput {
    private static final int DECIMALS = 4;
    private static final int DECIMALS_OF_P = 6;

    private final Comparison comparison;
    private final List<TableRow> rows;
    private final @Nullable String best;

    private ComparisonOutput(Comparison comparison) {
        this.comparison = comparison;
        rows = TableRow.of(comparison);
        best = comparison.best().map(Result::model).orElse(null);
    }

    static void write(Comparison comparison, OutputOptions output) {
        if (output.format().isForPeople()) {
            ComparisonTable table = new ComparisonTable(comparison);
            output.writeBytes(stream -> output.format().write(table.rows(), table.caption(), stream));
            output.offer(() -> new ComparisonOutput(comparison).rows(), null);
        } else {
            ComparisonOutput printer = new ComparisonOutput(comparison);
            output.write(printer.rows(), printer.document());
        }
    }

    static List<String> metrics(Comparison comparison) {
        return List.copyOf(comparison.tests().leader().orElseThrow().test().keySet());
    }

    /** Puts each row's name before its figures, which a row with an objection lacks, and its cost after them. */
    static Rows withNameAndCost(
            List<TableRow> rows,
            Map<String, Function<TableRow, @Nullable Object>> figures,
            Map<String, Function<TableRow, @Nullable Object>> last) {
        Map<String, Function<TableRow, @Nullable Object>> columns = new LinkedHashMap<>();
        columns.put("model", row -> row.result().model());
        figures.forEach(
                (name, cell) -> columns.put(name, row -> row.result().objection() == null ? cell.apply(row) : null));
        columns.put("seconds", row -> seconds(row.result()));
        columns.put("parameters", row -> row.result().parameters());
        columns.putAll(last);
        List<List<@Nullable Object>> cells = new ArrayList<>();
        for (TableRow row : rows) {
            List<@Nullable Object> line = new ArrayList<>();
            columns.values().forEach(cell -> line.add(cell.apply(row)));
            cells.add(line);
        }
        return new Rows(List.copyOf(columns.keySet()), cells);
    }

    private Rows rows() {
        Map<String, Function<TableRow, @Nullable Object>> figures = new LinkedHashMap<>();
        figures.put("protocol", row -> comparison.protocol().toString());
        figures.put("seeds", row -> comparison.seeds().size());
        for (String metric : metrics(comparison)) {
            figures.put(metric, row -> number(row.result().test(metric).mean()));
            figures.put(metric + "_sd", row -> number(row.result().test(metric).sd()));
        }
        for (String field : List.of("metric", "mean", "low", "high", "to", "p")) {
            figures.put(field.equals("mean") ? "gap" : "gap_" + field, row -> gap(row).get(field));
        }
        figures.put("best", row -> row.result().model().equals(best));
        Map<String, Function<TableRow, @Nullable Object>> last = new LinkedHashMap<>();
        if (rows.size() > comparison.results().size()) {
            String metric = comparison.validationMetric();
            figures.put("validation_" + metric, row -> {
                Sample figure = row.result().validation().get(metric);
                return figure == null ? null : number(figure.mean());
            });
            figures.put("chosen", TableRow::timesChosen);
            last.put(
                    "variant_of",
                    row -> row.variantOf() == null ? null : row.variantOf().model());
        }
        if (rows.stream().anyMatch(row -> row.result().objection() != null)) {
            last.put("objection", row -> objection(row.result()));
        }
        return withNameAndCost(rows, figures, last);
    }

    private Map<String, @Nullable Object> document() {
        Map<String, @Nullable Object> document = new LinkedHashMap<>();
        document.put("protocol", comparison.protocol().toString());
        document.put("seeds", comparison.seeds());
        document.put("best", best);
        document.put("top", comparison.tests().top().stream().map(Result::model).toList());
        document.put("results", entries(null));
        document.put("tests", tests(comparison.tests()));
        return document;
    }

    /** Those of the models, or of one model's variants. */
    private List<Map<String, @Nullable Object>> entries(@Nullable Result model) {
        return rows.stream()
                .filter(row -> Objects.equals(row.variantOf(), model))
                .map(this::entry)
                .toList();
    }

    private Map<String, @Nullable Object> entry(TableRow row) {
        Result result = row.result();
        Map<String, @Nullable Object> entry = new LinkedHashMap<>();
        entry.put("model", result.model());
        entry.put("settings", result.settings());
        entry.put("metrics", figures(result.test()));
        if (result.objection() != null) {
            entry.put("objection", objection(result));
            return entry;
        }
        entry.put("validation", figures(result.validation()));
        entry.put("gap", gap(row));
        entry.put("seconds", seconds(result));
        entry.put("parameters", result.parameters());
        if (!result.variants().isEmpty()) {
            entry.put("chosenBy", comparison.validationMetric());
            entry.put("chosen", result.choices());
            entry.put("variants", entries(result));
            entry.put("tests", tests(comparison.testsOfVariants(result)));
        }
        return entry;
    }

    private record Figure(
            @Nullable BigDecimal mean, @Nullable BigDecimal sd, List<@Nullable Object> bySeed) {}

    private static Map<String, Figure> figures(Map<String, Sample> samples) {
        Map<String, Figure> figures = new LinkedHashMap<>();
        samples.forEach((metric, sample) -> {
            List<@Nullable Object> bySeed = new ArrayList<>();
            sample.values().forEach(value -> bySeed.add(number(value)));
            figures.put(metric, new Figure(number(sample.mean()), number(sample.sd()), bySeed));
        });
        return figures;
    }

    private List<Map<String, @Nullable Object>> tests(PairedTests tests) {
        return tests.all().stream().map(this::fields).toList();
    }

    private Map<String, @Nullable Object> gap(TableRow row) {
        return fields(Objects.requireNonNull(row.gap()));
    }

    private Map<String, @Nullable Object> fields(PairedTests.Test test) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("of", test.first());
        fields.put("to", test.second());
        fields.put("metric", comparison.metric());
        fields.put("mean", number(test.difference().mean()));
        fields.put("low", ComparisonTable.low(test.difference(), DECIMALS));
        fields.put("high", ComparisonTable.high(test.difference(), DECIMALS));
        fields.put("p", p(test.correctedP()));
        fields.put("uncorrectedP", p(test.difference().p()));
        return fields;
    }

    private static @Nullable String objection(Result result) {
        return result.objection() == null ? null : result.objection().spelled(Spelling.OPTION);
    }

    private static @Nullable BigDecimal seconds(Result result) {
        Sample seconds = result.seconds();
        return seconds == null ? null : Rows.rounded(seconds.mean(), 2);
    }

    private static @Nullable BigDecimal p(@Nullable Double p) {
        return p == null ? null : Rows.rounded(p, DECIMALS_OF_P);
    }

    private static @Nullable BigDecimal number(double value) {
        return Rows.rounded(value, DECIMALS);
    }
}
