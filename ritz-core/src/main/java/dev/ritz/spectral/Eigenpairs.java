package dev.ritz.spectral;

/** What {@link Eigensolver} found, in ascending order. The arrays are not copied. */
public final class Eigenpairs {
    private final double[] values;
    private final double[][] vectors;
    private final double[] residuals;
    private final boolean converged;
    private final long products;

    Eigenpairs(double[] values, double[][] vectors, double[] residuals, boolean converged, long products) {
        this.values = values;
        this.vectors = vectors;
        this.residuals = residuals;
        this.converged = converged;
        this.products = products;
    }

    /** A repeated eigenvalue is listed once for each copy. */
    public double[] values() {
        return values;
    }

    /** One orthonormal vector for each value, with its largest entry positive. */
    public double[][] vectors() {
        return vectors;
    }

    /** ‖P L x - λ x‖ for each pair, computed afresh from the vector. */
    public double[] residuals() {
        return residuals;
    }

    /**
     * Whether every residual met the tolerance, every vector the constraints, and a last search found no lower
     * eigenvalue. If not, the pairs are the best that were reached.
     */
    public boolean converged() {
        return converged;
    }

    /** How many products with the matrix were taken. */
    public long products() {
        return products;
    }
}
