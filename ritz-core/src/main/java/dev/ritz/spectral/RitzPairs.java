package dev.ritz.spectral;

/**
 * Ritz values in ascending order with their unit vectors, followed by zeros for each step that was not taken. Each
 * vector has a non-negative product with the start vector. The arrays are not copied.
 *
 * @param count the number of pairs before the padding
 * @param vectors one array for each value
 */
public record RitzPairs(int count, double[] values, double[][] vectors) {}
