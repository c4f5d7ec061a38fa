package dev.ritz.evaluate;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The results of an {@link Evaluation}, in the order of its contenders. The variants of a model share one result.
 *
 * @param metric the test metric that decides who is best
 * @param validationMetric the one that chooses among variants: the same, unless the validation links are too few for it
 */
public record Comparison(
        Protocol protocol, List<Long> seeds, String metric, String validationMetric, List<Result> results) {
    /** The result of a model, or of one variant. */
    public Result result(String model) {
        return results.stream()
                .flatMap(result -> Stream.concat(Stream.of(result), result.variants().stream()))
                .filter(result -> result.model().equals(model))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No contender is named " + model));
    }

    /** The result that is ahead of every other by more than noise, if there is one. */
    public Optional<Result> best() {
        return tests().best();
    }

    /** The tests among the models. No single variant takes part, since that would choose it on test links. */
    public PairedTests tests() {
        return tests(metric);
    }

    public PairedTests tests(String testMetric) {
        return new PairedTests(results, testMetric);
    }

    /** The tests among the variants of one model. */
    public PairedTests testsOfVariants(Result model) {
        return new PairedTests(model.variants(), metric);
    }

    /** The first of a model's variants with the highest mean on validation links; empty if none has figures. */
    Optional<Result> preferredVariant(Result model) {
        return model.variants().stream()
                .filter(variant -> variant.objection() == null)
                .max(Comparator.comparingDouble(
                        variant -> variant.validation(validationMetric).mean()));
    }

    /** The seeds in words, such as "seeds 0 to 4". */
    public String describeSeeds() {
        long first = seeds.get(0);
        if (seeds.size() == 1) {
            return "seed " + first;
        }
        boolean consecutive = IntStream.range(0, seeds.size()).allMatch(i -> seeds.get(i) == first + i);
        return "seeds "
                + (consecutive
                        ? first + " to " + seeds.get(seeds.size() - 1)
                        : seeds.stream().map(String::valueOf).collect(Collectors.joining(", ")));
    }
}
