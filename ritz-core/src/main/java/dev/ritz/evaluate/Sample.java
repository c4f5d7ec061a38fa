package dev.ritz.evaluate;

import java.util.List;
import java.util.stream.IntStream;

/** One figure, as each seed or each resample gave it. */
public record Sample(List<Double> values) {
    public Sample {
        values = List.copyOf(values);
    }

    public double mean() {
        return values.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }

    /** The sample standard deviation; 0 for one seed. */
    public double sd() {
        double mean = mean();
        double squares =
                values.stream().mapToDouble(x -> (x - mean) * (x - mean)).sum();
        return Math.sqrt(squares / Math.max(1, values.size() - 1));
    }

    /** The differences seed by seed, in which the luck of each split cancels. */
    Sample minus(Sample other) {
        return new Sample(IntStream.range(0, values.size())
                .mapToObj(i -> values.get(i) - other.values.get(i))
                .toList());
    }
}
