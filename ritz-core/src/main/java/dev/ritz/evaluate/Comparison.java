package dev.ritz.evaluate;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The results of an {@link Evaluation}, in the order of its contenders.
 *
 * @param metric the test metric that decides who is best
 */
public record Comparison(Protocol protocol, List<Long> seeds, String metric, List<Result> results) {
    public Result result(String model) {
        return results.stream()
                .filter(result -> result.model().equals(model))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No contender is named " + model));
    }

    /** The contender with the highest mean; empty if all objected. */
    public Optional<Result> best() {
        return results.stream()
                .filter(result -> result.objection() == null)
                .max(Comparator.comparingDouble(result -> result.test(metric).mean()));
    }

    /** A result less the best one, seed by seed. Its {@link Sample#margin} says whether the gap could be luck. */
    public Sample differenceFromBest(Result result) {
        return result.test(metric).minus(best().orElseThrow().test(metric));
    }
}
