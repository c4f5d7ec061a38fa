package dev.ritz.spectral;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A = P L / ‖L‖, for vectors that satisfy the constraints. With a norm near 1, every threshold is relative and no square
 * overflows. It counts its products, so it belongs to one run.
 */
final class RestrictedOperator {
    private static final int POWER_STEPS = 12;

    /** Far above round-off: this catches a wrong operator, and the residuals catch a slightly wrong one. */
    private static final double ASYMMETRY = 1e-8;

    private final SymmetricOperator matrix;
    private final Projector projector;
    private final SplittableRandom random;
    private final Progress.Stage stage;
    private final double norm;
    private long products;

    RestrictedOperator(SymmetricOperator matrix, Projector projector, SplittableRandom random, Progress.Stage stage) {
        this.matrix = matrix;
        this.projector = projector;
        this.random = random;
        this.stage = stage;
        norm = estimateNorm();
        requireSymmetry();
    }

    /** From below, by the power method; 1 for a zero matrix. */
    private double estimateNorm() {
        double[] x = randomVector();
        double estimate = 0;
        for (int step = 0; step < POWER_STEPS; step++) {
            double[] product = product(x);
            x = product.clone();
            Vectors.normaliseAnyScale(x);
            estimate = Vectors.dot(x, product);
            if (!Double.isFinite(estimate)) {
                throw new BadInputException("The matrix is not finite: its product with a unit vector is not.");
            }
        }
        return estimate < Double.MIN_NORMAL ? 1 : estimate;
    }

    private void requireSymmetry() {
        double[] x = randomVector();
        double[] y = randomVector();
        if (Math.abs(Vectors.dot(x, product(y)) - Vectors.dot(y, product(x))) > ASYMMETRY * norm) {
            throw new BadInputException("The matrix is not symmetric: x'Ly and y'Lx differ for random x and y.");
        }
    }

    private double[] product(double[] x) {
        double[] product = new double[x.length];
        multiply(x, product);
        return product;
    }

    private void multiply(double[] x, double[] product) {
        matrix.apply(x, product);
        products++;
        stage.advance(1);
    }

    int size() {
        return matrix.size();
    }

    /** The estimate of ‖L‖ that was divided out. */
    double norm() {
        return norm;
    }

    long products() {
        return products;
    }

    /** A unit vector that is not yet projected. */
    double[] randomVector() {
        double[] x = new double[size()];
        Arrays.setAll(x, i -> random.nextDouble() - 0.5);
        Vectors.normalise(x);
        return x;
    }

    void project(double[] x) {
        projector.project(x);
    }

    double[] apply(double[] x) {
        double[] result = new double[x.length];
        recur(1, x, 0, 0, x, result);
        return result;
    }

    /**
     * result = P (a A x + b x + c y). The whole sum is projected, or round-off along C would pass for an eigenvector of
     * eigenvalue 0, and grow.
     */
    void recur(double a, double[] x, double b, double c, double[] y, double[] result) {
        multiply(x, result);
        double scaled = a / norm;
        for (int i = 0; i < result.length; i++) {
            result[i] = scaled * result[i] + b * x[i] + c * y[i];
        }
        projector.project(result);
    }
}
