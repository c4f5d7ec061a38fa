package dev.ritz.evaluate;

import static dev.ritz.nn.Activations.sigmoid;

import dev.ritz.evaluate.Curves.Point;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A score as the chance of a link: the sigmoid of a line in asinh(score / scale), which is a logarithm for the large
 * scores of a heuristic. Platt, <i>Probabilistic outputs for support vector machines</i>, 1999.
 */
record Logistic(double scale, double slope, double intercept) {
    private static final int BINS = 10;
    private static final int STEPS = 100;
    /** Keeps the line finite where the scores part links from non-links perfectly. */
    private static final double RIDGE = 1e-4;

    /** A scored pair. The weights of all add up to about 1. */
    record Case(double score, boolean link, double weight) {}

    /** The reliability curve of log-odds. */
    static List<Point> reliability(List<Case> cases) {
        return Curves.binned(cases.stream().map(next -> point(sigmoid(next.score()), next)));
    }

    /** The reliability curve of any scores. Every other case gets its chance from a fit to the rest. */
    static List<Point> fittedReliability(List<Case> cases, IntPredicate inFirstHalf) {
        List<Case> first = half(cases, inFirstHalf);
        List<Case> second = half(cases, inFirstHalf.negate());
        return Curves.binned(
                Stream.concat(fit(first).points(second), fit(second).points(first)));
    }

    private static List<Case> half(List<Case> cases, IntPredicate index) {
        return IntStream.range(0, cases.size())
                .filter(index)
                .mapToObj(cases::get)
                .toList();
    }

    private Stream<Point> points(List<Case> cases) {
        return cases.stream().map(next -> point(sigmoid(slope * position(next.score(), scale) + intercept), next));
    }

    private static Point point(double chance, Case of) {
        return new Point(Math.min(BINS - 1, (int) (BINS * chance)), chance, of.link() ? 1 : 0, of.weight(), 1);
    }

    /** Newton's method on the log-likelihood, with steps of bounded length. */
    private static Logistic fit(List<Case> cases) {
        double[] sizes = cases.stream()
                .mapToDouble(next -> Math.abs(next.score()))
                .filter(size -> size > 0)
                .sorted()
                .toArray();
        double scale = sizes.length == 0 ? 1 : sizes[sizes.length / 10];
        double[] x = cases.stream()
                .mapToDouble(next -> position(next.score(), scale))
                .toArray();
        double slope = 0;
        double intercept = 0;
        double moved = 1;
        for (int step = 0; step < STEPS && moved > 1e-6; step++) {
            double bySlope = -RIDGE * slope;
            double byIntercept = -RIDGE * intercept;
            double[] curvature = {RIDGE, 0, RIDGE};
            for (int i = 0; i < x.length; i++) {
                Case next = cases.get(i);
                double p = sigmoid(slope * x[i] + intercept);
                byIntercept += next.weight() * ((next.link() ? 1 : 0) - p);
                bySlope += next.weight() * ((next.link() ? 1 : 0) - p) * x[i];
                double spread = next.weight() * p * (1 - p);
                curvature[0] += spread * x[i] * x[i];
                curvature[1] += spread * x[i];
                curvature[2] += spread;
            }
            double determinant = curvature[0] * curvature[2] - curvature[1] * curvature[1];
            double slopeStep = (curvature[2] * bySlope - curvature[1] * byIntercept) / determinant;
            double interceptStep = (curvature[0] * byIntercept - curvature[1] * bySlope) / determinant;
            moved = Math.max(Math.abs(slopeStep), Math.abs(interceptStep));
            slope += slopeStep / Math.max(1, moved);
            intercept += interceptStep / Math.max(1, moved);
        }
        return new Logistic(scale, slope, intercept);
    }

    private static double position(double score, double scale) {
        double size = Math.min(1e300, Math.abs(score / scale));
        return Math.copySign(StrictMath.log(size + StrictMath.hypot(size, 1)), score);
    }
}
