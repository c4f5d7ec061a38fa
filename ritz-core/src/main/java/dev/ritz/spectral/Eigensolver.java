package dev.ritz.spectral;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Hashing;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/**
 * The smallest eigenpairs of a large symmetric matrix L among the vectors with Cᵀx = 0. It iterates inside that space, so
 * the zero eigenvalues that P L P has along C never appear.
 *
 * <pre>{@code
 * Eigenpairs pairs = Eigensolver.defaults().smallest(matrix, constraints, 10);
 * if (pairs.converged()) { ... pairs.values() ... }
 * }</pre>
 *
 * @param tolerance the largest residual ‖P L x - λ x‖ that counts as converged, as a share of ‖L‖
 * @param maxProducts the number of products with L after which it stops at the next restart
 * @param seed of the start vectors
 */
public record Eigensolver(double tolerance, long maxProducts, long seed) {
    private static final double LEAST_TOLERANCE = 1e-14;

    /** The largest ‖Cᵀx‖, for unit columns, that counts as satisfied. */
    private static final double MOST_VIOLATION = 1e-10;

    public Eigensolver {
        if (!(tolerance >= LEAST_TOLERANCE && tolerance < 1)) {
            throw new BadInputException(
                    Message.of("{tolerance} must be at least 1e-14 and under 1, not %s.", tolerance));
        }
        if (maxProducts < 1) {
            throw new BadInputException(Message.of("{max-products} must be at least 1, not %s.", maxProducts));
        }
    }

    public static Eigensolver defaults() {
        return new Eigensolver(1e-11, 1_000_000, 0);
    }

    public Eigensolver withTolerance(double tolerance) {
        return new Eigensolver(tolerance, maxProducts, seed);
    }

    /**
     * The {@code count} algebraically smallest pairs.
     *
     * @throws BadInputException if L is not symmetric or finite, or C does not fit it or leaves too few dimensions
     */
    public Eigenpairs smallest(SymmetricOperator matrix, Constraints constraints, int count) {
        return smallest(matrix, constraints, Projector.of(constraints), count, Progress.SILENT);
    }

    /** The same with a chosen projector for these constraints, reporting each product. */
    public Eigenpairs smallest(
            SymmetricOperator matrix, Constraints constraints, Projector projector, int count, Progress progress) {
        requireFit(matrix.size(), constraints, count);
        try (Progress.Stage stage = progress.begin("Products with the matrix", -1)) {
            RestrictedOperator operator =
                    new RestrictedOperator(matrix, projector, Hashing.random(seed, "eigensolver"), stage);
            LockingSearch search = new LockingSearch(operator, count, tolerance, maxProducts);
            List<double[]> span = search.run();
            if (span.size() < count) {
                throw new BadInputException(Message.of(
                        "The constraints leave %s of the %s dimensions, too few for %s eigenpairs; lower {count} or"
                                + " drop some constraints.",
                        span.size(), matrix.size(), count));
            }
            return assess(operator, constraints, ritzVectors(operator, span, count), !search.cutShort());
        }
    }

    private static void requireFit(int size, Constraints constraints, int count) {
        if (constraints.size() != size) {
            throw new BadInputException("The constraints have " + constraints.size() + " rows, but the matrix has "
                    + size + "; each constraint is a column.");
        }
        if (count < 1 || count > size) {
            throw new BadInputException(
                    Message.of("{count} must be from 1 to the %s rows of the matrix, not %s.", size, count));
        }
        double basis = (double) Math.min(size, LockingSearch.capacity(count));
        double bytes = Double.BYTES * basis * (size + 3 * basis);
        if (bytes > Runtime.getRuntime().maxMemory()) {
            throw new BadInputException(Message.of(
                    "%s eigenpairs of %s rows need over %s MB of memory; lower {count}, or raise -Xmx in JAVA_OPTS.",
                    count, size, (long) (bytes / 0x1p20)));
        }
    }

    /** Rayleigh-Ritz over all that was locked, which removes the errors that one search leaves along another's. */
    private static double[][] ritzVectors(RestrictedOperator operator, List<double[]> span, int count) {
        DMatrixRMaj projected = new DMatrixRMaj(span.size(), span.size());
        for (int i = 0; i < span.size(); i++) {
            double[] product = operator.apply(span.get(i));
            for (int j = 0; j <= i; j++) {
                projected.set(i, j, Vectors.dot(product, span.get(j)));
                projected.set(j, i, projected.get(i, j));
            }
        }
        ThickRestart.rotate(span, SmallEigenproblem.dense(projected), count);
        return span.subList(0, count).toArray(double[][]::new);
    }

    private Eigenpairs assess(
            RestrictedOperator operator, Constraints constraints, double[][] vectors, boolean complete) {
        UnitColumns columns = new UnitColumns(constraints);
        double[] values = new double[vectors.length];
        double[] residuals = new double[vectors.length];
        boolean converged = complete;
        for (int i = 0; i < vectors.length; i++) {
            double[] x = vectors[i];
            operator.project(x);
            Vectors.normalise(x);
            makeLargestEntryPositive(x);
            double[] product = operator.apply(x);
            // The copies of a repeated eigenvalue differ by round-off, which must not undo the order.
            values[i] = Math.max(Vectors.dot(x, product), i == 0 ? Double.NEGATIVE_INFINITY : values[i - 1]);
            Vectors.addScaled(-values[i], x, product);
            residuals[i] = Vectors.norm(product);
            converged &= residuals[i] <= tolerance && columns.violation(x) <= MOST_VIOLATION;
        }
        Vectors.scale(operator.norm(), values);
        Vectors.scale(operator.norm(), residuals);
        return new Eigenpairs(values, vectors, residuals, converged, operator.products());
    }

    private static void makeLargestEntryPositive(double[] x) {
        var range = Arrays.stream(x).summaryStatistics();
        if (-range.getMin() > range.getMax()) {
            Vectors.scale(-1, x);
        }
    }
}
