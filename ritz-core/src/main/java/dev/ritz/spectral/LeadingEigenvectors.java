package dev.ritz.spectral;

import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.function.UnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * Rough eigenpairs of largest magnitude, in that order, for a fixed amount of work: subspace iteration with Chebyshev
 * filters (Zhou and Saad, 2007) in single precision. The leading pairs converge, and the last are mixtures of their
 * neighbours, which serves a decoder as well. Past the rank of the matrix, values and vectors are zero.
 *
 * @param vectors one column for each value
 */
public record LeadingEigenvectors(double[] values, Matrix vectors) {
    private static final int FILTERS = 4;
    /** A filter may favour the first pair over the last by this much before single precision loses the last. */
    private static final double MOST_GAIN = 100;

    private static final int MOST_DEGREE = 6;
    /** A direction whose squared length is below this share of the longest is round-off. */
    private static final double RANK_THRESHOLD = 1e-6;

    /**
     * Solves a symmetric matrix.
     *
     * @param rowKey a hash for each row, from which the start vectors are drawn
     */
    public static LeadingEigenvectors of(SparseMatrix matrix, int count, IntToLongFunction rowKey, Job job) {
        return iterate(x -> matrix.times(x, job), matrix.rows(), count, FILTERS, rowKey, job);
    }

    /** Solves A Aᵀ: the vectors are A's left singular vectors, and the values the squares of its singular values. */
    public static LeadingEigenvectors ofGram(SparseMatrix a, int count, IntToLongFunction rowKey, Job job) {
        return iterate(x -> a.times(a.transpose().times(x, job), job), a.rows(), count, FILTERS / 2, rowKey, job);
    }

    private static LeadingEigenvectors iterate(
            UnaryOperator<Matrix> operator, int size, int count, int filters, IntToLongFunction rowKey, Job job) {
        Matrix start =
                Matrix.of(size, count, (row, j) -> Hashing.uniform(Hashing.of(rowKey.applyAsLong(row), j)) - 0.5);
        return improve(operator, orthonormal(operator.apply(start), job), filters, job);
    }

    /** The same work again from these vectors, on their own symmetric matrix or on one near it. */
    public LeadingEigenvectors refinedOn(SparseMatrix matrix, Job job) {
        return improve(x -> matrix.times(x, job), vectors, FILTERS, job);
    }

    private static LeadingEigenvectors improve(UnaryOperator<Matrix> operator, Matrix start, int filters, Job job) {
        Matrix basis = start;
        for (int round = 0; round < filters; round++) {
            basis = orthonormal(filter(operator, basis, job), job);
        }
        // A second pass removes what round-off left of the first.
        basis = orthonormal(basis, job);
        LeadingEigenvectors pairs = ofDense(inner(basis, operator.apply(basis), job));
        return new LeadingEigenvectors(pairs.values, basis.times(pairs.vectors, job));
    }

    /** T(M / c) X, for a Chebyshev polynomial T: it damps the eigenvalues within ±c, the least that X now holds. */
    private static Matrix filter(UnaryOperator<Matrix> operator, Matrix basis, Job job) {
        Matrix current = operator.apply(basis);
        // The eigenvalues of (M X)ᵀ (M X) are squares, so those of opposite signs cannot cancel as in Xᵀ M X.
        double[] squares = ofDense(inner(current, current, job)).values;
        if (squares[0] <= 0) {
            return basis;
        }
        double top = Math.sqrt(squares[0]);
        double cut = Math.max(Math.sqrt(Math.abs(squares[squares.length - 1])), top / MOST_GAIN);
        double growth = top / cut + Math.sqrt(squares[0] / (cut * cut) - 1 + 1e-9);
        int degree = (int) Math.min(MOST_DEGREE, Math.log(2 * MOST_GAIN) / Math.log(growth));
        Matrix previous = basis;
        scale(current, 1 / cut);
        for (int step = 1; step < degree; step++) {
            Matrix next = operator.apply(current);
            scale(next, 2 / cut);
            next.addScaled(-1, previous);
            previous = current;
            current = next;
        }
        return current;
    }

    private static void scale(Matrix matrix, double factor) {
        float[] entries = matrix.values();
        float by = (float) factor;
        for (int i = 0; i < entries.length; i++) {
            entries[i] *= by;
        }
    }

    /** X U Λ^-½, where Xᵀ X = U Λ Uᵀ (Stathopoulos and Wu, 2002): all in matrix products, and it reveals rank. */
    private static Matrix orthonormal(Matrix x, Job job) {
        LeadingEigenvectors gram = ofDense(inner(x, x, job));
        double least = gram.values[0] * RANK_THRESHOLD;
        Matrix whitening = Matrix.of(
                x.columns(),
                x.columns(),
                (i, j) -> gram.values[j] > least ? gram.vectors.get(i, j) / Math.sqrt(gram.values[j]) : 0);
        return x.times(whitening, job);
    }

    private static Matrix inner(Matrix x, Matrix y, Job job) {
        Matrix product = new Matrix(x.columns(), y.columns());
        product.addTransposedProduct(x, y, job);
        return product;
    }

    private static LeadingEigenvectors ofDense(Matrix nearlySymmetric) {
        int n = nearlySymmetric.rows();
        DMatrixRMaj symmetric = new DMatrixRMaj(n, n);
        Arrays.setAll(
                symmetric.data,
                at -> (nearlySymmetric.get(at / n, at % n) + nearlySymmetric.get(at % n, at / n)) / 2.0);
        EigenDecomposition_F64<DMatrixRMaj> solver = DecompositionFactory_DDRM.eig(n, true, true);
        if (!solver.decompose(symmetric)) {
            throw new IllegalStateException("A dense eigenproblem of size " + n + " did not converge");
        }
        double[] magnitudes = new double[n];
        Arrays.setAll(magnitudes, j -> Math.abs(solver.getEigenvalue(j).real));
        int[] order = Orders.descending(magnitudes);
        return new LeadingEigenvectors(
                Arrays.stream(order)
                        .mapToDouble(j -> solver.getEigenvalue(j).real)
                        .toArray(),
                Matrix.of(n, n, (i, j) -> solver.getEigenVector(order[j]).get(i)));
    }
}
