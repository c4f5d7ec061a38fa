package dev.ritz.spectral;

import dev.ritz.kernel.Tridiagonal;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.hessenberg.TridiagonalDecompositionHouseholder_DDRM;

/** All eigenpairs of a small symmetric matrix, in ascending order. */
final class SmallEigenproblem {
    private final Tridiagonal solved;
    private final int[] order;

    SmallEigenproblem(Tridiagonal solved) {
        this.solved = solved;
        double[] values = solved.diagonal();
        order = new int[values.length];
        Arrays.setAll(order, i -> i);
        IntArrays.stableSort(order, (a, b) -> Double.compare(values[a], values[b]));
    }

    /** Overwrites its argument. */
    static SmallEigenproblem dense(DMatrixRMaj matrix) {
        TridiagonalDecompositionHouseholder_DDRM reduction = new TridiagonalDecompositionHouseholder_DDRM();
        reduction.decompose(matrix);
        double[] diagonal = new double[matrix.numRows];
        double[] offDiagonal = new double[matrix.numRows - 1];
        reduction.getDiagonal(diagonal, offDiagonal);
        Tridiagonal reduced = new Tridiagonal(
                diagonal,
                offDiagonal,
                reduction.getQ(null, /* transposed= */ true).getData());
        reduced.diagonalise();
        return new SmallEigenproblem(reduced);
    }

    double value(int index) {
        return solved.diagonal()[order[index]];
    }

    /** An entry of the unit eigenvector that has this index. */
    double entry(int index, int row) {
        return solved.vectors()[order[index] * order.length + row];
    }
}
