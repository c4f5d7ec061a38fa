package dev.ritz.signrank;

import dev.ritz.kernel.Matrix;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.ejml.interfaces.decomposition.QRDecomposition;

/**
 * The eigenvectors of an embedding's matrix of scores, from Z = Q R and those of the small R C Rᵀ. A vector's length
 * changes no sign, so all are first given one length, lest a few long ones decide the axes.
 */
final class PrincipalAxes {
    /** Long enough that most scores start outside the margin of the loss. */
    private static final double LENGTH = 4;
    /** An eigenvalue below this is rounding, which must not be divided by. */
    private static final double EMPTY_AXIS = 1e-9;

    private final double[] eigenvalues;
    /** A column for each eigenvalue. */
    private final DMatrixRMaj axes;

    /** C Rᵀ times the small eigenvectors: Z times this is the axes times their eigenvalues. */
    private final DMatrixRMaj directions;

    /**
     * Vectors for a C of ones followed by {@code negatives} entries of -1.
     *
     * @param map Z times this gives the same vectors, but for their lengths and the signs of whole columns
     */
    record Projection(Matrix vectors, Matrix map, int negatives) {}

    PrincipalAxes(Embedding embedding) {
        int width = embedding.dimension();
        // Rows of zeros make Z tall, as the factorisation needs, and change no product.
        DMatrixRMaj z = new DMatrixRMaj(Math.max(width, embedding.nodeCount()), width);
        for (int node = 0; node < embedding.nodeCount(); node++) {
            double[] vector = embedding.vector(node);
            double length = Math.sqrt(Arrays.stream(vector).map(x -> x * x).sum());
            for (int k = 0; k < width && length > 0; k++) {
                z.set(node, k, LENGTH * vector[k] / length);
            }
        }
        QRDecomposition<DMatrixRMaj> qr = DecompositionFactory_DDRM.qr(z.numRows, width);
        qr.decompose(z);
        DMatrixRMaj r = qr.getR(null, true);
        DMatrixRMaj weighted = r.copy();
        CommonOps_DDRM.multCols(weighted, embedding.diagonal());
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(width, true, true);
        if (!eigen.decompose(CommonOps_DDRM.multTransB(weighted, r, null))) {
            throw new IllegalStateException("The eigenvalues of an embedding did not converge");
        }
        eigenvalues = IntStream.range(0, width)
                .mapToDouble(k -> eigen.getEigenvalue(k).real)
                .toArray();
        DMatrixRMaj rotation = new DMatrixRMaj(width, width);
        for (int k = 0; k < width; k++) {
            CommonOps_DDRM.insert(eigen.getEigenVector(k), rotation, 0, k);
        }
        axes = CommonOps_DDRM.mult(qr.getQ(null, true), rotation, null);
        directions = CommonOps_DDRM.multTransA(weighted, rotation, null);
    }

    /**
     * Onto fewer axes: the strongest, and as a second choice those with the next strongest in place of the weakest of
     * the other sign.
     */
    List<Projection> projections(int dimension) {
        int[] byStrength =
                Orders.descending(Arrays.stream(eigenvalues).map(Math::abs).toArray());
        int[] positive =
                Arrays.stream(byStrength).filter(k -> eigenvalues[k] >= 0).toArray();
        int[] negative =
                Arrays.stream(byStrength).filter(k -> eigenvalues[k] < 0).toArray();
        int strongest = (int) Arrays.stream(byStrength, 0, dimension)
                .filter(k -> eigenvalues[k] < 0)
                .count();
        int exchanged = strongest + (eigenvalues[byStrength[dimension]] < 0 ? 1 : -1);
        return IntStream.of(strongest, exchanged)
                .filter(count -> count >= 0 && count <= dimension)
                .mapToObj(count -> project(
                        IntStream.concat(
                                        Arrays.stream(positive, 0, dimension - count),
                                        Arrays.stream(negative, 0, count))
                                .toArray(),
                        count))
                .toList();
    }

    private Projection project(int[] kept, int negatives) {
        return new Projection(
                Matrix.of(
                        axes.numRows,
                        kept.length,
                        (node, k) -> axes.get(node, kept[k]) * Math.sqrt(Math.abs(eigenvalues[kept[k]]))),
                Matrix.of(
                        directions.numRows,
                        kept.length,
                        (row, k) -> directions.get(row, kept[k])
                                / Math.sqrt(Math.max(EMPTY_AXIS, Math.abs(eigenvalues[kept[k]])))),
                negatives);
    }
}
