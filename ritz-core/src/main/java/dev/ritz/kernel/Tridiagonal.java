package dev.ritz.kernel;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.eig.symm.SymmetricQREigenHelper_DDRM;
import org.ejml.dense.row.decomposition.eig.symm.SymmetricQrAlgorithm_DDRM;

/**
 * A symmetric tridiagonal eigenproblem, which is solved in place. The diagonal becomes the eigenvalues, in no order, and
 * the off-diagonal is spoiled. The rows of {@code vectors} are rotated along: an identity becomes the eigenvectors.
 *
 * @param vectors a square matrix by rows, or an empty array if only the values are wanted
 */
public record Tridiagonal(double[] diagonal, double[] offDiagonal, double[] vectors) {
    /** The problem whose vectors start as the identity. */
    public static Tridiagonal of(double[] diagonal, double[] offDiagonal) {
        double[] identity = new double[diagonal.length * diagonal.length];
        for (int at = 0; at < identity.length; at += diagonal.length + 1) {
            identity[at] = 1;
        }
        return new Tridiagonal(diagonal, offDiagonal, identity);
    }

    int order() {
        return diagonal.length;
    }

    /** Solves it by EJML's implicit QR algorithm. {@link Kernels#diagonalise} is faster for many small ones. */
    public void diagonalise() {
        if (order() < 2) {
            return;
        }
        SymmetricQREigenHelper_DDRM rotations = new SymmetricQREigenHelper_DDRM();
        rotations.init(diagonal, offDiagonal, order());
        if (vectors.length > 0) {
            rotations.setQ(DMatrixRMaj.wrap(order(), order(), vectors));
        }
        SymmetricQrAlgorithm_DDRM algorithm = new SymmetricQrAlgorithm_DDRM(rotations);
        if (!algorithm.process(order(), null, null)) {
            throw new ArithmeticException("The QR algorithm did not converge on a matrix of order " + order());
        }
        Arrays.setAll(diagonal, algorithm::getEigenvalue);
    }
}
