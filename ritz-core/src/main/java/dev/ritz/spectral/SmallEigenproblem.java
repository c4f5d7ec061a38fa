package dev.ritz.spectral;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.eig.symm.SymmetricQREigenHelper_DDRM;
import org.ejml.dense.row.decomposition.eig.symm.SymmetricQrAlgorithm_DDRM;
import org.ejml.dense.row.decomposition.hessenberg.TridiagonalDecompositionHouseholder_DDRM;
import org.jspecify.annotations.Nullable;

/** All eigenpairs of a small symmetric matrix in ascending order, by EJML's implicit QR algorithm. */
final class SmallEigenproblem {
    private final double[] values;
    private final DMatrixRMaj vectorsByRow;
    private final int[] order;

    private SmallEigenproblem(double[] diagonal, double[] offDiagonal, DMatrixRMaj vectorsByRow) {
        double[] found = diagonalise(diagonal, offDiagonal, vectorsByRow);
        this.values = found;
        this.vectorsByRow = vectorsByRow;
        order = new int[found.length];
        Arrays.setAll(order, i -> i);
        IntArrays.stableSort(order, (a, b) -> Double.compare(found[a], found[b]));
    }

    /** Overwrites its arguments. */
    static SmallEigenproblem tridiagonal(double[] diagonal, double[] offDiagonal) {
        return new SmallEigenproblem(diagonal, offDiagonal, CommonOps_DDRM.identity(diagonal.length));
    }

    /** Overwrites its arguments. */
    static double[] tridiagonalValues(double[] diagonal, double[] offDiagonal) {
        double[] values = diagonalise(diagonal, offDiagonal, null);
        Arrays.sort(values);
        return values;
    }

    /** Overwrites its argument. */
    static SmallEigenproblem dense(DMatrixRMaj matrix) {
        TridiagonalDecompositionHouseholder_DDRM reduction = new TridiagonalDecompositionHouseholder_DDRM();
        reduction.decompose(matrix);
        double[] diagonal = new double[matrix.numRows];
        double[] offDiagonal = new double[matrix.numRows - 1];
        reduction.getDiagonal(diagonal, offDiagonal);
        return new SmallEigenproblem(diagonal, offDiagonal, reduction.getQ(null, /* transposed= */ true));
    }

    private static double[] diagonalise(double[] diagonal, double[] offDiagonal, @Nullable DMatrixRMaj vectorsByRow) {
        if (diagonal.length < 2) {
            return diagonal;
        }
        SymmetricQREigenHelper_DDRM rotations = new SymmetricQREigenHelper_DDRM();
        rotations.init(diagonal, offDiagonal, diagonal.length);
        if (vectorsByRow != null) {
            rotations.setQ(vectorsByRow);
        }
        SymmetricQrAlgorithm_DDRM algorithm = new SymmetricQrAlgorithm_DDRM(rotations);
        if (!algorithm.process(diagonal.length, null, null)) {
            throw new ArithmeticException("The QR algorithm did not converge on a matrix of order " + diagonal.length);
        }
        double[] values = new double[diagonal.length];
        Arrays.setAll(values, algorithm::getEigenvalue);
        return values;
    }

    double value(int index) {
        return values[order[index]];
    }

    /** An entry of the unit eigenvector that has this index. */
    double entry(int index, int row) {
        return vectorsByRow.unsafe_get(order[index], row);
    }
}
