package dev.ritz.spectral;

/**
 * The orthogonal projector P onto the vectors that satisfy some constraints, the null space of Cᵀ. Those made here are
 * immutable and safe to share among threads.
 */
@FunctionalInterface
public interface Projector {
    /** Replaces x with P x. */
    void project(double[] x);

    /** The projector that suits the shape of C: QR for a few columns or dense ones, LSQR for many sparse ones. */
    static Projector of(Constraints constraints) {
        return QrProjector.suits(constraints) ? qr(constraints) : lsqr(constraints);
    }

    /** Direct: O(n l²) to make and O(n l) to apply, for l columns. */
    static Projector qr(Constraints constraints) {
        return new QrProjector(constraints);
    }

    /** Iterative: each step costs the entries of C, and the number of steps grows with its condition. */
    static Projector lsqr(Constraints constraints) {
        return new LsqrProjector(constraints, LsqrProjector.FULL_PRECISION);
    }
}
