package dev.ritz.spectral;

import dev.ritz.kernel.Kernels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.jspecify.annotations.Nullable;

/**
 * Thick-restart Lanczos (Wu and Simon, 2000) on a filtered operator, orthogonal to the eigenvectors already locked.
 * After each {@link #cycle}, the basis is the lowest Ritz vectors in ascending order.
 */
final class ThickRestart {
    /** What is left of a vector, as a share of its length, when it lay in the span of the others. */
    private static final double VANISHED = 1e-15;

    /** Rows of the basis that are rotated together, few enough to stay in the cache. */
    private static final int ROWS_AT_ONCE = 512;

    private final RestrictedOperator operator;
    private final ChebyshevFilter filter;
    private final double[][] locked;
    private final List<double[]> basis = new ArrayList<>();
    private final DMatrixRMaj projected;

    /** Null once the basis and the locked vectors span all that the constraints allow. */
    private double @Nullable [] next;

    /** The products of the next vector's image with the basis, as the recurrence gives them. */
    private double[] couplings = new double[0];

    private double[] values = new double[0];

    ThickRestart(RestrictedOperator operator, ChebyshevFilter filter, double[][] locked, double[] start, int capacity) {
        this.operator = operator;
        this.filter = filter;
        this.locked = locked;
        projected = new DMatrixRMaj(capacity, capacity);
        continueWith(start);
    }

    /** Fills the basis, then shrinks it to its {@code keep} lowest Ritz vectors. */
    void cycle(int keep) {
        double beta = 0;
        while (next != null && basis.size() < projected.numRows) {
            int last = basis.size();
            double[] product = filter.apply(operator, next);
            projected.set(last, last, Vectors.dot(next, product));
            for (int i = 0; i < last; i++) {
                projected.set(i, last, couplings[i]);
                projected.set(last, i, couplings[i]);
            }
            basis.add(next);
            beta = continueWith(product);
            couplings = new double[last + 1];
            couplings[last] = beta;
        }
        if (!basis.isEmpty()) {
            shrink(Math.min(keep, basis.size()), beta);
        }
    }

    /** Makes the next vector from x, or at breakdown from a random one. Returns β, which is then 0. */
    private double continueWith(double[] x) {
        double beta = orthonormalise(x);
        next = x;
        if (beta == 0) {
            double[] fresh = operator.randomVector();
            next = orthonormalise(fresh) > 0 ? fresh : null;
        }
        return beta;
    }

    /** Repeats while a pass cancels much of x (Daniel, Gragg, Kaufman and Stewart, 1976). */
    private double orthonormalise(double[] x) {
        double original = Vectors.norm(x);
        double length = original;
        double before;
        do {
            before = length;
            operator.project(x);
            for (int i = basis.size() - 1; i >= 0; i--) {
                Vectors.addScaled(-Vectors.dot(basis.get(i), x), basis.get(i), x);
            }
            Vectors.orthogonalise(x, locked, locked.length);
            length = Vectors.norm(x);
            if (length <= VANISHED * original) {
                return 0;
            }
        } while (length < Math.sqrt(0.5) * before);
        return Vectors.normalise(x);
    }

    private void shrink(int keep, double beta) {
        int order = basis.size();
        SmallEigenproblem small = SmallEigenproblem.dense(CommonOps_DDRM.extract(projected, 0, order, 0, order));
        values = new double[order];
        Arrays.setAll(values, small::value);
        couplings = new double[keep];
        Arrays.setAll(couplings, i -> beta * small.entry(i, order - 1));
        rotate(basis, small, keep);
        basis.subList(keep, order).clear();
        projected.zero();
        for (int i = 0; i < keep; i++) {
            projected.set(i, i, values[i]);
        }
    }

    /** Replaces the first {@code count} vectors, in place, with the combinations that the eigenvectors give. */
    static void rotate(List<double[]> vectors, SmallEigenproblem small, int count) {
        int size = vectors.get(0).length;
        double[][] rotated = new double[count][Math.min(size, ROWS_AT_ONCE)];
        for (int from = 0; from < size; from += ROWS_AT_ONCE) {
            int rows = Math.min(ROWS_AT_ONCE, size - from);
            for (int i = 0; i < count; i++) {
                Arrays.fill(rotated[i], 0);
                for (int j = 0; j < vectors.size(); j++) {
                    Kernels.ACTIVE.addScaled(small.entry(i, j), vectors.get(j), from, rotated[i], 0, rows);
                }
            }
            for (int i = 0; i < count; i++) {
                System.arraycopy(rotated[i], 0, vectors.get(i), from, rows);
            }
        }
    }

    /** The lowest Ritz vectors, or all if there are fewer. The next cycle overwrites them. */
    List<double[]> lowest(int count) {
        return List.copyOf(basis.subList(0, Math.min(count, basis.size())));
    }

    /** A Ritz value of the filtered operator. */
    double value(int index) {
        return values[index];
    }

    double highestValue() {
        return values[values.length - 1];
    }

    /** A pair's residual under the filtered operator, according to the recurrence: as if there were no round-off. */
    double predictedResidual(int index) {
        return Math.abs(couplings[index]);
    }
}
