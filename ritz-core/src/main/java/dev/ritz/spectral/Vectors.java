package dev.ritz.spectral;

import dev.ritz.kernel.Kernels;

/** Arithmetic on whole vectors of doubles. */
final class Vectors {
    private Vectors() {}

    static double dot(double[] x, double[] y) {
        return Kernels.ACTIVE.dot(x, 0, y, 0, x.length);
    }

    static double norm(double[] x) {
        return Math.sqrt(dot(x, x));
    }

    /** y += scale x. */
    static void addScaled(double scale, double[] x, double[] y) {
        Kernels.ACTIVE.addScaled(scale, x, 0, y, 0, x.length);
    }

    static void scale(double factor, double[] x) {
        for (int i = 0; i < x.length; i++) {
            x[i] *= factor;
        }
    }

    /** Scales x to length 1, unless it is zero, and returns the length that it had. */
    static double normalise(double[] x) {
        double norm = norm(x);
        if (norm > 0) {
            scale(1 / norm, x);
        }
        return norm;
    }

    /** Scales x to length 1, unless it is zero, even if the squares of its entries overflow or vanish. */
    static void normaliseAnyScale(double[] x) {
        double norm = norm(x);
        if (norm > 1e-100 && norm < 1e100) {
            scale(1 / norm, x);
            return;
        }
        double largest = 0;
        for (double value : x) {
            largest = Math.max(largest, Math.abs(value));
        }
        if (largest > 0) {
            for (int i = 0; i < x.length; i++) {
                x[i] /= largest;
            }
            normalise(x);
        }
    }

    /** Takes from x its parts along the first {@code count} orthonormal vectors: one pass of Gram-Schmidt. */
    static void orthogonalise(double[] x, double[][] basis, int count) {
        Kernels.ACTIVE.orthogonalise(x, basis, 0, count);
    }
}
