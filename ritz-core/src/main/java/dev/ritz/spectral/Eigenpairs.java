package dev.ritz.spectral;

/**
 * What {@link Eigensolver} found, in ascending order. The arrays are not copied.
 *
 * @param values a repeated eigenvalue is listed once for each copy
 * @param vectors one orthonormal vector for each value, with its largest entry positive
 * @param residuals ‖P L x - λ x‖ for each pair, computed afresh from the vector
 * @param converged whether every residual met the tolerance, every vector the constraints, and a last search found no
 *     lower eigenvalue. If not, the pairs are the best that were reached.
 * @param products how many products with the matrix were taken
 */
public record Eigenpairs(double[] values, double[][] vectors, double[] residuals, boolean converged, long products) {}
