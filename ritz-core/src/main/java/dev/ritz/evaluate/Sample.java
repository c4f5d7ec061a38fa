package dev.ritz.evaluate;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** One figure, as each seed gave it. */
public record Sample(List<Double> values) {
    private static final double CONFIDENCE = 0.95;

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
    public Sample minus(Sample other) {
        return new Sample(IntStream.range(0, values.size())
                .mapToObj(i -> values.get(i) - other.values.get(i))
                .toList());
    }

    /** Half the width of Student's 95% interval around the mean; empty for one seed. */
    public OptionalDouble margin() {
        int n = values.size();
        return n < 2 ? OptionalDouble.empty() : OptionalDouble.of(criticalT(n - 1) * sd() / Math.sqrt(n));
    }

    private static double criticalT(int freedom) {
        double low = 0;
        double high = Math.PI / 2;
        while (high - low > 1e-13) {
            double middle = (low + high) / 2;
            if (chanceWithin(middle, freedom) < CONFIDENCE) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Math.sqrt(freedom) * StrictMath.tan(low);
    }

    /** P(|T| < √ν tan θ), a finite series for whole ν (Abramowitz and Stegun, 26.7.3 and 26.7.4). */
    private static double chanceWithin(double theta, int freedom) {
        double cos = StrictMath.cos(theta);
        boolean odd = freedom % 2 == 1;
        double term = odd ? cos : 1;
        double series = 0;
        for (int power = odd ? 1 : 0; power <= freedom - 2; power += 2) {
            series += term;
            term *= cos * cos * (power + 1) / (power + 2);
        }
        series *= StrictMath.sin(theta);
        return odd ? 2 / Math.PI * (theta + series) : series;
    }
}
