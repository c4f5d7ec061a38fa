package dev.ritz.bench.signrank;

import static dev.ritz.bench.signrank.SignRankCommand.MOST_DIMENSIONS;

import java.math.BigDecimal;
import java.util.List;

/** One model's outcomes on some or all of the {@code available} graphs of a collection. */
record Series(String collection, String model, List<Outcome> outcomes, int available) {
    long faithfulWithin(int dimensions) {
        return outcomes.stream().filter(one -> one.faithfulWithin(dimensions)).count();
    }

    /** A graph without a faithful fit counts as needing more than any other. */
    String tableRow() {
        double[] needed = outcomes.stream()
                .mapToDouble(one -> one.wrongPairs() == 0 ? one.dimension() : Double.POSITIVE_INFINITY)
                .sorted()
                .toArray();
        List<String> cells = List.of(
                collection,
                model,
                outcomes.size() + (outcomes.size() < available ? " of " + available : ""),
                String.valueOf(faithfulWithin(MOST_DIMENSIONS)),
                String.valueOf(faithfulWithin(10)),
                text(needed[0]),
                text(median(needed)),
                text(needed[needed.length - 1]),
                text(median(
                        outcomes.stream().mapToDouble(Outcome::bound).sorted().toArray())));
        return "| " + String.join(" | ", cells) + " |";
    }

    private static double median(double[] sorted) {
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private static String text(double dimensions) {
        return Double.isInfinite(dimensions)
                ? "over " + MOST_DIMENSIONS
                : BigDecimal.valueOf(dimensions).stripTrailingZeros().toPlainString();
    }
}
