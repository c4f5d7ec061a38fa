package dev.ritz.spectral;

import java.util.Arrays;

/**
 * P = I - U Uᵀ, where U is an orthonormal basis of the columns of C from a QR factorisation with column pivoting
 * (Businger and Golub, 1965). Gram-Schmidt, done twice, yields the thin U with no workspace beside it.
 */
final class QrProjector implements Projector {
    /** A unit column this near to the span of others is taken to be in it. */
    private static final double DEPENDENT = 1e-11;

    private static final int FEW_COLUMNS = 32;

    /** Columns with a larger share of entries than one in this many count as dense. */
    private static final int SPARSE = 20;

    private final double[][] basis;
    private final int rank;

    QrProjector(Constraints constraints) {
        basis = new double[constraints.count()][];
        Arrays.setAll(basis, constraints::column);
        for (double[] column : basis) {
            Vectors.normaliseAnyScale(column);
        }
        int found = 0;
        while (found < basis.length && pivot(found) > DEPENDENT) {
            double[] unit = basis[found];
            Vectors.orthogonalise(unit, basis, found);
            Vectors.normalise(unit);
            found++;
            for (int later = found; later < basis.length; later++) {
                Vectors.addScaled(-Vectors.dot(unit, basis[later]), unit, basis[later]);
            }
        }
        rank = found;
    }

    static boolean suits(Constraints constraints) {
        int count = constraints.count();
        return count <= FEW_COLUMNS || (long) count * constraints.size() <= SPARSE * constraints.entryCount();
    }

    /** Moves the longest of the remaining columns to a position, and returns its length. */
    private double pivot(int position) {
        double longest = 0;
        for (int other = position; other < basis.length; other++) {
            double length = Vectors.norm(basis[other]);
            if (length > longest) {
                longest = length;
                double[] column = basis[other];
                basis[other] = basis[position];
                basis[position] = column;
            }
        }
        return longest;
    }

    int rank() {
        return rank;
    }

    @Override
    public void project(double[] x) {
        Vectors.orthogonalise(x, basis, rank);
    }
}
