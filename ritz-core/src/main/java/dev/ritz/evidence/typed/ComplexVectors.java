package dev.ritz.evidence.typed;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.support.Hashing;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Rows of complex numbers that Adagrad learns. Real and imaginary parts are arrays of their own, so loops are vectorised. */
final class ComplexVectors {
    private static final float RATE = 0.1f;

    private static final double INITIAL_SIZE = 1e-2;

    /** Each row's real part, and then its imaginary part. */
    final float[][] parts;

    final float[][] gradients;
    private final float[][] squares;

    /** How often each row was a factor of a score since its last update; -1 if it has no gradient either. */
    private final int[] uses;

    ComplexVectors(int count, int rank, IntToLongFunction seed) {
        parts = new float[2 * count][];
        Arrays.setAll(
                parts,
                part -> Matrix.of(
                                1,
                                rank,
                                (row, k) -> INITIAL_SIZE
                                        * (2 * Hashing.uniform(Hashing.of(seed.applyAsLong(part / 2), part % 2, k))
                                                - 1))
                        .values());
        gradients = new float[2 * count][rank];
        squares = new float[2 * count][rank];
        uses = new int[count];
        Arrays.fill(uses, -1);
    }

    float[] real(int row) {
        return parts[2 * row];
    }

    float[] imaginary(int row) {
        return parts[2 * row + 1];
    }

    /** Writes a row as its real part followed by its imaginary part. */
    void copyTo(int row, float[] to, int at) {
        int rank = real(row).length;
        System.arraycopy(real(row), 0, to, at, rank);
        System.arraycopy(imaginary(row), 0, to, at + rank, rank);
    }

    Matrix toMatrix() {
        Matrix all = new Matrix(uses.length, 2 * parts[0].length);
        IntStream.range(0, uses.length).forEach(row -> copyTo(row, all.values(), row * all.columns()));
        return all;
    }

    /** Adds a multiple of a vector in the layout of {@link #copyTo} to a row's gradient. */
    void addGradient(int row, float scale, float[] from, int at) {
        int rank = real(row).length;
        Kernels.ACTIVE.addScaled(scale, from, at, gradients[2 * row], 0, rank);
        Kernels.ACTIVE.addScaled(scale, from, at + rank, gradients[2 * row + 1], 0, rank);
        uses[row] = Math.max(0, uses[row]);
    }

    /** Adds the gradient of a row that was multiplied by a row of {@code other}: that of the product times its conjugate. */
    void addGradientOfFactor(int row, float[] real, float[] imaginary, ComplexVectors other, int otherRow) {
        multiplyAdd(1, real, other.real(otherRow), gradients[2 * row]);
        multiplyAdd(1, imaginary, other.imaginary(otherRow), gradients[2 * row]);
        multiplyAdd(1, imaginary, other.real(otherRow), gradients[2 * row + 1]);
        multiplyAdd(-1, real, other.imaginary(otherRow), gradients[2 * row + 1]);
        penalise(row);
    }

    void penalise(int row) {
        uses[row] = Math.max(0, uses[row]) + 1;
    }

    static void multiplyAdd(float sign, float[] x, float[] y, float[] sum) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] += sign * x[k] * y[k];
        }
    }

    /** Takes a step, if the row has a gradient. Each use adds {@code penalty} |z|³ to the loss. */
    void update(int row, float penalty, float[] scratch) {
        if (uses[row] < 0) {
            return;
        }
        if (uses[row] > 0) {
            moduli(real(row), imaginary(row), scratch);
        }
        for (int part = 2 * row; part < 2 * row + 2; part++) {
            if (uses[row] > 0) {
                multiplyAdd(3 * penalty * uses[row], scratch, parts[part], gradients[part]);
            }
            multiplyAdd(1, gradients[part], gradients[part], squares[part]);
            descend(parts[part], gradients[part], squares[part]);
            Arrays.fill(gradients[part], 0);
        }
        uses[row] = -1;
    }

    private static void moduli(float[] real, float[] imaginary, float[] moduli) {
        for (int k = 0; k < moduli.length; k++) {
            moduli[k] = (float) Math.sqrt(real[k] * real[k] + imaginary[k] * imaginary[k]);
        }
    }

    private static void descend(float[] weights, float[] gradient, float[] square) {
        for (int k = 0; k < weights.length; k++) {
            weights[k] -= RATE * gradient[k] / (float) Math.sqrt(square[k] + 1e-12f);
        }
    }
}
