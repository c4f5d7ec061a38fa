package dev.ritz.nn;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import java.util.Arrays;

/** Brings each row to mean 0 and variance 1, then scales and shifts each column (Ba, Kiros and Hinton, 2016). */
public final class LayerNorm {
    private static final Kernels KERNELS = Kernels.ACTIVE;
    private static final float EPSILON = 1e-5f;

    private final Parameter gain;
    private final Parameter bias;
    private final int width;
    private final float[] ones;

    public LayerNorm(Parameters parameters, String name, int width) {
        gain = parameters.filled(name + ".gain", 1, width, 1);
        bias = parameters.filled(name + ".bias", 1, width, 0);
        this.width = width;
        ones = new float[width];
        Arrays.fill(ones, 1);
    }

    public Tensor apply(Tensor x) {
        Tensor gains = x.tape().of(gain);
        Tensor biases = x.tape().of(bias);
        float[] standard = new float[x.values().length];
        float[] inverseDeviations = new float[x.rows()];
        float[] centred = new float[width];
        Matrix y = new Matrix(x.rows(), width);
        for (int row = 0, at = 0; row < x.rows(); row++, at += width) {
            System.arraycopy(x.values(), at, centred, 0, width);
            KERNELS.addScaled(-meanProduct(centred, ones, 0), ones, 0, centred, 0, width);
            inverseDeviations[row] = (float) (1 / Math.sqrt(meanProduct(centred, centred, 0) + EPSILON));
            KERNELS.addScaled(inverseDeviations[row], centred, 0, standard, at, width);
            System.arraycopy(biases.values(), 0, y.values(), at, width);
            KERNELS.addProduct(standard, at, gains.values(), 0, y.values(), at, width);
        }
        return x.tape()
                .record(
                        y,
                        upstream -> backward(upstream.values(), standard, inverseDeviations, x, gains, biases),
                        x,
                        gains,
                        biases);
    }

    /** With g the gradient of a standardised row x̂, that of the row is (g - mean(g) - x̂ mean(g x̂)) / σ. */
    private void backward(
            float[] upstream, float[] standard, float[] inverseDeviations, Tensor x, Tensor gains, Tensor biases) {
        float[] g = new float[width];
        for (int row = 0, at = 0; row < x.rows(); row++, at += width) {
            KERNELS.addProduct(upstream, at, standard, at, gains.gradient().values(), 0, width);
            KERNELS.addScaled(1f, upstream, at, biases.gradient().values(), 0, width);
            if (x.tracked()) {
                float[] gradient = x.gradient().values();
                float scale = inverseDeviations[row];
                Arrays.fill(g, 0);
                KERNELS.addProduct(upstream, at, gains.values(), 0, g, 0, width);
                KERNELS.addScaled(scale, g, 0, gradient, at, width);
                KERNELS.addScaled(-scale * meanProduct(g, ones, 0), ones, 0, gradient, at, width);
                KERNELS.addScaled(-scale * meanProduct(g, standard, at), standard, at, gradient, at, width);
            }
        }
    }

    private float meanProduct(float[] row, float[] other, int otherAt) {
        return KERNELS.dot(row, 0, other, otherAt, width) / width;
    }
}
