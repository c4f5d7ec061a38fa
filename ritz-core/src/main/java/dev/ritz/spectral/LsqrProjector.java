package dev.ritz.spectral;

/**
 * P x = x - C y, where y minimises ‖x - C y‖ and is found by LSQR (Paige and Saunders, 1982): the inner iteration of
 * Golub, Zhang and Zha (2000). Dependent columns need no care, since the iterates stay in the range of Cᵀ.
 */
final class LsqrProjector implements Projector {
    /** Just above round-off: LSQR drifts if it goes on after convergence when columns are dependent. */
    static final double FULL_PRECISION = 1e-15;

    /** Exact arithmetic needs one step a column at most; round-off delays an ill-conditioned problem. */
    private static final int STEPS_PER_COLUMN = 20;

    private final UnitColumns columns;
    private final double tolerance;

    /** Stops when ‖CᵀP x‖ is under {@code tolerance} ‖C‖ ‖x‖, for unit columns. */
    LsqrProjector(Constraints constraints, double tolerance) {
        this.columns = new UnitColumns(constraints);
        this.tolerance = tolerance;
    }

    @Override
    public void project(double[] x) {
        double[] part = columns.gather(x);
        double[] fit = leastSquares(part.clone());
        Vectors.scale(-1, fit);
        columns.addProduct(fit, part);
        columns.scatter(part, x);
    }

    /** The names are those of Paige and Saunders; u starts as the right-hand side. */
    private double[] leastSquares(double[] u) {
        double[] y = new double[columns.columnCount()];
        double[] v = new double[y.length];
        double length = Vectors.normalise(u);
        columns.addTransposedProduct(u, v);
        double alpha = Vectors.normalise(v);
        double[] w = v.clone();
        double phiBar = length;
        double rhoBar = alpha;
        double normOfC = 1;
        double violation = alpha * length;
        for (long left = (long) STEPS_PER_COLUMN * y.length;
                left > 0 && violation > tolerance * normOfC * length;
                left--) {
            Vectors.scale(-alpha, u);
            columns.addProduct(v, u);
            double beta = Vectors.normalise(u);
            normOfC = Math.max(normOfC, alpha + beta);
            Vectors.scale(-beta, v);
            columns.addTransposedProduct(u, v);
            alpha = Vectors.normalise(v);

            double rho = Math.sqrt(rhoBar * rhoBar + beta * beta);
            double cosine = rhoBar / rho;
            double sine = beta / rho;
            Vectors.addScaled(cosine * phiBar / rho, w, y);
            Vectors.scale(-sine * alpha / rho, w);
            Vectors.addScaled(1, v, w);
            rhoBar = -cosine * alpha;
            phiBar *= sine;
            violation = phiBar * Math.abs(rhoBar);
        }
        return y;
    }
}
