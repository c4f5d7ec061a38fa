package dev.ritz.nn;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Job;

/** Differentiable products and sums. */
public final class Algebra {
    private static final Kernels KERNELS = Kernels.ACTIVE;

    private Algebra() {}

    /** The matrix product A B. */
    public static Tensor times(Tensor a, Tensor b) {
        return a.tape().record(product(a, b), upstream -> passBack(upstream, a, b), a, b);
    }

    /** A B + bias, the bias being one row. It makes one matrix and one gradient, where {@link #plus} would add two. */
    static Tensor affine(Tensor a, Tensor b, Tensor bias) {
        Matrix sum = product(a, b);
        span(b, bias);
        Rows.addToEach(bias.values(), sum.values(), 0, sum.rows());
        return a.tape()
                .record(
                        sum,
                        upstream -> {
                            passBack(upstream, a, b);
                            if (bias.tracked()) {
                                Rows.addUp(
                                        upstream.values(),
                                        0,
                                        sum.rows(),
                                        bias.gradient().values());
                            }
                        },
                        a,
                        b,
                        bias);
    }

    private static Matrix product(Tensor a, Tensor b) {
        Matrix product = a.tape().zeros(a.rows(), b.columns());
        product.addProduct(a.value(), b.value(), a.tape().job());
        return product;
    }

    /** With U the gradient of A B, adds U Bᵀ to that of A, and Aᵀ U to that of B. */
    private static void passBack(Matrix upstream, Tensor a, Tensor b) {
        Tape tape = a.tape();
        if (a.tracked() && 2L * (a.values().length + upstream.values().length) < b.values().length) {
            // As (B Uᵀ)ᵀ, since a small batch is quicker to transpose than a large layer.
            Matrix flipped = tape.zeros(/* rows= */ a.columns(), /* columns= */ a.rows());
            flipped.addProduct(b.value(), transpose(upstream, tape), tape.job());
            a.takeGradient(transpose(flipped, tape));
        } else if (a.tracked()) {
            a.gradient().addProduct(upstream, transpose(b.value(), tape), tape.job());
        }
        if (b.tracked()) {
            b.gradient().addTransposedProduct(a.value(), upstream, tape.job());
        }
    }

    private static Matrix transpose(Matrix matrix, Tape tape) {
        Matrix flipped = tape.matrix(matrix.columns(), matrix.rows());
        flipped.setToTranspose(matrix);
        return flipped;
    }

    /** The matrix product A B, for a fixed sparse A. */
    public static Tensor times(SparseMatrix a, Tensor b) {
        Job job = b.tape().job();
        Matrix product = b.tape().zeros(a.rows(), b.columns());
        a.addProductTo(product, b.value(), job);
        return b.tape().record(product, upstream -> a.transpose().addProductTo(b.gradient(), upstream, job), b);
    }

    /** A + B. A B of one row is added to every row. */
    public static Tensor plus(Tensor a, Tensor b) {
        return plusScaled(a, 1, b);
    }

    /** A - B. A B of one row is taken from every row. */
    public static Tensor minus(Tensor a, Tensor b) {
        return plusScaled(a, -1, b);
    }

    private static Tensor plusScaled(Tensor a, float scale, Tensor b) {
        int span = span(a, b);
        Matrix sum = a.tape().matrix(a.rows(), a.columns());
        System.arraycopy(a.values(), 0, sum.values(), 0, sum.values().length);
        for (int at = 0; at < sum.values().length; at += span) {
            KERNELS.addScaled(scale, b.values(), 0, sum.values(), at, span);
        }
        return a.tape()
                .record(
                        sum,
                        upstream -> {
                            if (a.tracked()) {
                                a.gradient().addScaled(1, upstream);
                            }
                            for (int at = 0; b.tracked() && at < sum.values().length; at += span) {
                                KERNELS.addScaled(
                                        scale,
                                        upstream.values(),
                                        at,
                                        b.gradient().values(),
                                        0,
                                        span);
                            }
                        },
                        a,
                        b);
    }

    /** The product element by element. A B of one row multiplies every row: A diag(B). */
    public static Tensor multiply(Tensor a, Tensor b) {
        int span = span(a, b);
        Matrix product = a.tape().zeros(a.rows(), a.columns());
        for (int at = 0; at < product.values().length; at += span) {
            KERNELS.addProduct(a.values(), at, b.values(), 0, product.values(), at, span);
        }
        return a.tape()
                .record(
                        product,
                        upstream -> {
                            for (int at = 0; at < product.values().length; at += span) {
                                if (a.tracked()) {
                                    KERNELS.addProduct(
                                            upstream.values(),
                                            at,
                                            b.values(),
                                            0,
                                            a.gradient().values(),
                                            at,
                                            span);
                                }
                                if (b.tracked()) {
                                    KERNELS.addProduct(
                                            upstream.values(),
                                            at,
                                            a.values(),
                                            at,
                                            b.gradient().values(),
                                            0,
                                            span);
                                }
                            }
                        },
                        a,
                        b);
    }

    /** How many of A's elements one copy of B covers. */
    private static int span(Tensor a, Tensor b) {
        if (a.columns() != b.columns() || (a.rows() != b.rows() && b.rows() != 1)) {
            throw new IllegalArgumentException(b.value() + " does not fit " + a.value());
        }
        return b.values().length;
    }

    /** diag(factors) A, where {@code factors} holds a number for each row of A, in any shape. */
    public static Tensor scaleRows(Tensor a, Tensor factors) {
        if (factors.values().length != a.rows()) {
            throw new IllegalArgumentException(factors.value() + " does not fit the rows of " + a.value());
        }
        int width = a.columns();
        Matrix scaled = a.tape().zeros(a.rows(), width);
        for (int row = 0; row < a.rows(); row++) {
            KERNELS.addScaled(factors.values()[row], a.values(), row * width, scaled.values(), row * width, width);
        }
        return a.tape()
                .record(
                        scaled,
                        upstream -> {
                            for (int row = 0, at = 0; row < a.rows(); row++, at += width) {
                                if (a.tracked()) {
                                    KERNELS.addScaled(
                                            factors.values()[row],
                                            upstream.values(),
                                            at,
                                            a.gradient().values(),
                                            at,
                                            width);
                                }
                                if (factors.tracked()) {
                                    factors.gradient().values()[row] += upstream.dot(row, a.value(), row);
                                }
                            }
                        },
                        a,
                        factors);
    }

    public static Tensor scale(Tensor a, float factor) {
        Matrix scaled = a.tape().zeros(a.rows(), a.columns());
        scaled.addScaled(factor, a.value());
        return a.tape().record(scaled, upstream -> a.gradient().addScaled(factor, upstream), a);
    }

    /** The inner product of each row of A with the same row of B, as a column. A B of one row serves every row. */
    public static Tensor rowDots(Tensor a, Tensor b) {
        int width = a.columns();
        int stride = span(a, b) == a.values().length ? width : 0;
        Matrix dots = a.tape().zeros(a.rows(), 1);
        for (int row = 0; row < a.rows(); row++) {
            dots.values()[row] = KERNELS.dot(a.values(), row * width, b.values(), row * stride, width);
        }
        return a.tape()
                .record(
                        dots,
                        upstream -> {
                            for (int row = 0; row < a.rows(); row++) {
                                float slope = upstream.values()[row];
                                if (a.tracked()) {
                                    KERNELS.addScaled(
                                            slope,
                                            b.values(),
                                            row * stride,
                                            a.gradient().values(),
                                            row * width,
                                            width);
                                }
                                if (b.tracked()) {
                                    KERNELS.addScaled(
                                            slope,
                                            a.values(),
                                            row * width,
                                            b.gradient().values(),
                                            row * stride,
                                            width);
                                }
                            }
                        },
                        a,
                        b);
    }

    /** The sum of all elements, 1 x 1. */
    public static Tensor sum(Tensor a) {
        double total = 0;
        for (float value : a.values()) {
            total += value;
        }
        return a.tape()
                .record(
                        new Matrix(1, 1, new float[] {(float) total}),
                        upstream -> {
                            float[] gradient = a.gradient().values();
                            for (int i = 0; i < gradient.length; i++) {
                                gradient[i] += upstream.values()[0];
                            }
                        },
                        a);
    }
}
