package dev.ritz.spectral;

/** A real symmetric matrix L, known only by what it does to a vector. */
public interface SymmetricOperator {
    /** The number of rows, and of columns. */
    int size();

    /** Overwrites {@code product} with L x. The two arrays are distinct and {@link #size()} long. */
    void apply(double[] x, double[] product);
}
