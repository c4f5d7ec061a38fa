package dev.ritz.nn;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import java.util.function.DoubleUnaryOperator;

/** Differentiable functions of each element. */
public final class Activations {
    private static final float LEAK = 0.01f;
    /** A dropout decision takes a quarter of a random long. */
    private static final int DECISION_BITS = 16;

    private Activations() {}

    public static Tensor relu(Tensor x) {
        return rectify(x, 0);
    }

    public static Tensor leakyRelu(Tensor x) {
        return rectify(x, LEAK);
    }

    private static Tensor rectify(Tensor x, float slope) {
        Matrix y = x.tape().matrix(x.rows(), x.columns());
        Kernels.ACTIVE.gate(slope, x.values(), x.values(), y.values());
        return x.tape()
                .record(
                        y,
                        upstream -> {
                            Kernels.ACTIVE.gate(slope, x.values(), upstream.values(), upstream.values());
                            x.takeGradient(upstream);
                        },
                        x);
    }

    public static Tensor tanh(Tensor x) {
        float[] y = x.tape().matrix(x.rows(), x.columns()).values();
        Kernels.ACTIVE.tanh(x.values(), y, y.length);
        return x.tape()
                .record(
                        new Matrix(x.rows(), x.columns(), y),
                        upstream -> {
                            float[] gradient = x.gradient().values();
                            float[] slopes = upstream.values();
                            for (int i = 0; i < y.length; i++) {
                                gradient[i] += slopes[i] * (1 - y[i] * y[i]);
                            }
                        },
                        x);
    }

    public static Tensor sigmoid(Tensor x) {
        return map(x, Activations::sigmoid, value -> sigmoid(value) * sigmoid(-value));
    }

    /** 1 / (1 + e⁻ˣ). {@code StrictMath} gives the same bits before and after the JIT compiles the caller. */
    public static double sigmoid(double x) {
        return 1 / (1 + StrictMath.exp(-x));
    }

    /** Any function, given with its derivative; for those too rare to deserve a kernel. */
    public static Tensor map(Tensor x, DoubleUnaryOperator function, DoubleUnaryOperator derivative) {
        Matrix y = Matrix.of(
                x.rows(),
                x.columns(),
                (i, j) -> function.applyAsDouble(x.value().get(i, j)));
        return x.tape()
                .record(
                        y,
                        upstream -> {
                            float[] gradient = x.gradient().values();
                            for (int i = 0; i < gradient.length; i++) {
                                gradient[i] += (float) (upstream.values()[i] * derivative.applyAsDouble(x.values()[i]));
                            }
                        },
                        x);
    }

    /** In training, zeroes each element with the given chance and scales the rest up to keep the mean. */
    public static Tensor dropout(Tensor x, double chance) {
        if (!x.tape().training() || chance == 0) {
            return x;
        }
        int threshold = (int) (chance * (1 << DECISION_BITS));
        float[] choices = {(float) (1 / (1 - chance)), 0};
        float[] mask = x.tape().matrix(x.rows(), x.columns()).values();
        long bits = 0;
        for (int i = 0; i < mask.length; i++) {
            bits = i % (Long.SIZE / DECISION_BITS) == 0 ? x.tape().random().nextLong() : bits >>> DECISION_BITS;
            // The sign bit picks the factor, since a branch here would be mispredicted at random.
            mask[i] = choices[((char) bits - threshold) >>> 31];
        }
        return Algebra.multiply(x, x.tape().constant(new Matrix(x.rows(), x.columns(), mask)));
    }
}
