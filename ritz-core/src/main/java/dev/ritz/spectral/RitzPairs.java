package dev.ritz.spectral;

/**
 * Ritz values in ascending order with their unit vectors, followed by zeros for each step that was not taken. Each
 * vector has a non-negative product with the start vector. The arrays are not copied.
 */
public final class RitzPairs {
    private final int count;
    private final double[] values;
    private final double[][] vectors;

    RitzPairs(int count, double[] values, double[][] vectors) {
        this.count = count;
        this.values = values;
        this.vectors = vectors;
    }

    /** The number of pairs before the padding. */
    public int count() {
        return count;
    }

    public double[] values() {
        return values;
    }

    /** One array for each value. */
    public double[][] vectors() {
        return vectors;
    }
}
