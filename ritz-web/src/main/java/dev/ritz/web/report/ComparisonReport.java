package dev.ritz.web.report;

import dev.ritz.catalog.Catalog;
import dev.ritz.evaluate.Comparison;
import dev.ritz.evaluate.Curves;
import dev.ritz.evaluate.PairedTests;
import dev.ritz.evaluate.Result;
import dev.ritz.evaluate.Sample;
import dev.ritz.evaluate.TableRow;
import dev.ritz.support.Message;
import dev.ritz.support.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Models side by side, with their curves. */
public final class ComparisonReport {
    private ComparisonReport() {}

    /**
     * What the page shows.
     *
     * @param best for each metric that has a best model, its name
     * @param leaders the models that cannot be told from the first by the main metric
     */
    private record Data(
            String protocol,
            List<Long> seeds,
            String seedsInWords,
            String metric,
            String validationMetric,
            String verdict,
            List<String> leaders,
            Map<String, String> best,
            List<Entry> models,
            List<Entry> variants,
            List<Absent> absent) {}

    private record Absent(String model, String objection) {}

    private record Entry(
            String model,
            String summary,
            Map<String, String> settings,
            Map<String, Figure> metrics,
            @Nullable Figure validation,
            @Nullable Integer chosen,
            String verdict,
            double gap,
            @Nullable Double gapMargin,
            @Nullable Double p,
            @Nullable Double seconds,
            @Nullable Long parameters,
            @Nullable Curves curves) {}

    private record Figure(double mean, double sd, List<Double> bySeed) {
        static Figure of(Sample sample) {
            return new Figure(sample.mean(), sample.sd(), sample.values());
        }
    }

    /** The comparison must have been run {@linkplain dev.ritz.evaluate.Evaluation#withCurves with curves}. */
    public static Report of(String title, Comparison comparison) {
        List<Entry> models = new ArrayList<>();
        List<Entry> variants = new ArrayList<>();
        List<Absent> absent = new ArrayList<>();
        for (TableRow row : TableRow.of(comparison)) {
            Message objection = row.result().objection();
            if (objection == null) {
                (row.variantOf() == null ? models : variants).add(entry(row, comparison.validationMetric()));
            } else {
                absent.add(new Absent(row.result().model(), objection.spelled(Spelling.OPTION)));
            }
        }
        Map<String, String> best = new LinkedHashMap<>();
        if (models.size() > 1) {
            for (String metric : models.get(0).metrics().keySet()) {
                comparison.tests(metric).best().ifPresent(result -> best.put(metric, result.model()));
            }
        }
        Data data = new Data(
                comparison.protocol().toString(),
                comparison.seeds(),
                comparison.describeSeeds(),
                comparison.metric(),
                comparison.validationMetric(),
                models.size() > 1 ? comparison.tests().verdict() : "",
                comparison.tests().top().stream().map(Result::model).toList(),
                best,
                models,
                variants,
                absent);
        return new Report(title, data, "report/evaluate.js");
    }

    private static Entry entry(TableRow row, String validationMetric) {
        Result result = row.result();
        PairedTests.Test gap = Objects.requireNonNull(row.gap());
        Map<String, Figure> metrics = new LinkedHashMap<>();
        result.test().forEach((name, sample) -> metrics.put(name, Figure.of(sample)));
        return new Entry(
                result.model(),
                Catalog.names().contains(result.model())
                        ? Catalog.named(result.model()).summary()
                        : "",
                result.settings(),
                metrics,
                row.variantOf() == null ? null : Figure.of(result.validation(validationMetric)),
                row.timesChosen(),
                row.verdict(),
                gap.difference().mean(),
                gap.difference().margin(),
                gap.correctedP(),
                result.seconds() == null ? null : result.seconds().mean(),
                result.parameters(),
                row.variantOf() == null ? Objects.requireNonNull(result.curves()) : null);
    }
}
