package dev.ritz.evaluate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The paired tests among some results, on one test metric. The p-values are corrected by Holm's method (1979) for all
 * pairs, not only for those with the leader, since the same figures pick the leader.
 */
public final class PairedTests {
    private final String metric;
    private final List<Result> results;
    private final List<Test> all;
    private final Map<List<String>, Test> byNames = new HashMap<>();

    /**
     * The first result against the second.
     *
     * @param correctedP null if the difference has no p-value
     */
    public record Test(
            String first,
            String second,
            Difference difference,
            @Nullable Double correctedP) {
        /** Whether the difference is more than noise, at the 5% level for all pairs together. */
        public boolean significant() {
            return correctedP != null && correctedP < Difference.LEVEL;
        }
    }

    /** Results without figures take no part. */
    PairedTests(List<Result> given, String metric) {
        this.metric = metric;
        results = given.stream().filter(result -> result.objection() == null).toList();
        List<Test> plain = new ArrayList<>();
        for (int i = 0; i < results.size(); i++) {
            Result first = results.get(i);
            for (Result second : results.subList(i + 1, results.size())) {
                plain.add(new Test(first.model(), second.model(), Difference.between(first, second, metric), null));
            }
        }
        Map<Double, Double> corrected = holm(plain.stream()
                .map(test -> test.difference().p())
                .filter(Objects::nonNull)
                .sorted()
                .toList());
        all = plain.stream()
                .map(test -> new Test(
                        test.first(),
                        test.second(),
                        test.difference(),
                        corrected.get(test.difference().p())))
                .toList();
        for (Test test : all) {
            byNames.put(List.of(test.first(), test.second()), test);
            byNames.put(
                    List.of(test.second(), test.first()),
                    new Test(test.second(), test.first(), test.difference().negated(), test.correctedP()));
        }
    }

    /** The corrected value of each p-value. */
    private static Map<Double, Double> holm(List<Double> ascending) {
        Map<Double, Double> corrected = new HashMap<>();
        double highest = 0;
        for (int i = 0; i < ascending.size(); i++) {
            highest = Math.max(highest, Math.min(1, (ascending.size() - i) * ascending.get(i)));
            corrected.put(ascending.get(i), highest);
        }
        return corrected;
    }

    /** Each pair once, in the order of the results. */
    public List<Test> all() {
        return all;
    }

    /** The first less the second. A result differs from itself by 0, without an interval or a p-value. */
    Test between(Result first, Result second) {
        if (first.model().equals(second.model())) {
            return new Test(first.model(), second.model(), new Difference(0, null, null), null);
        }
        return Objects.requireNonNull(byNames.get(List.of(first.model(), second.model())), "They were not compared");
    }

    /** The first result with the highest mean, by however little; empty if none has figures. */
    public Optional<Result> leader() {
        return results.stream()
                .max(Comparator.comparingDouble(result -> result.test(metric).mean()));
    }

    /** The leader, and all results that cannot be told from it. */
    public List<Result> top() {
        return leader().map(leader -> results.stream()
                        .filter(result -> !between(result, leader).significant())
                        .toList())
                .orElse(List.of());
    }

    /** The leader, if it is ahead of every other result by more than noise. */
    public Optional<Result> best() {
        return top().size() == 1 ? leader() : Optional.empty();
    }

    /** Who is best, or why nobody is, as a sentence. */
    public String verdict() {
        List<Result> top = top();
        if (top.size() == 1) {
            return "Best by " + metric + ": " + top.get(0).model() + ".";
        }
        String names = top.stream().map(Result::model).collect(Collectors.joining(", "));
        boolean untested =
                top.get(0).test(metric).values().size() == 1 && top.stream().anyMatch(Result::learns);
        return "No model is best by " + metric + ": "
                + (untested
                        ? "one seed does not show the noise of training, and cannot separate "
                        : "the lead is within the noise among ")
                + names + ".";
    }
}
