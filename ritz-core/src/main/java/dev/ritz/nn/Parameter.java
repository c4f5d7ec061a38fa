package dev.ritz.nn;

import dev.ritz.kernel.Matrix;

/**
 * A learned matrix, which the optimiser changes in place.
 *
 * @param index its place among its model's {@link Parameters}
 */
public record Parameter(String name, int index, Matrix value) {}
