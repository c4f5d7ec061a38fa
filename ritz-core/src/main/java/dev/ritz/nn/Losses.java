package dev.ritz.nn;

import dev.ritz.kernel.Matrix;

/** Losses, each a 1 x 1 sum over its examples. */
public final class Losses {
    private Losses() {}

    /** Binary cross-entropy Σ log(1 + eˣ) - y x, of logits x against truths y in [0, 1]. */
    public static Tensor crossEntropy(Tensor logits, float[] truths) {
        return crossEntropy(
                logits, truths, Matrix.of(1, truths.length, (row, i) -> 1).values());
    }

    /** Binary cross-entropy with a weight for each example. */
    public static Tensor crossEntropy(Tensor logits, float[] truths, float[] weights) {
        float[] x = logits.values();
        if (x.length != truths.length) {
            throw new IllegalArgumentException(logits.value() + " logits for " + truths.length + " truths");
        }
        Matrix slopes = new Matrix(logits.rows(), logits.columns());
        double loss = 0;
        for (int i = 0; i < x.length; i++) {
            double decay = StrictMath.exp(-Math.abs(x[i]));
            loss += weights[i] * (Math.max(x[i], 0) + StrictMath.log1p(decay) - truths[i] * x[i]);
            slopes.values()[i] = (float) (weights[i] * ((x[i] > 0 ? 1 : decay) / (1 + decay) - truths[i]));
        }
        Matrix value = new Matrix(1, 1, new float[] {(float) loss});
        return logits.tape()
                .record(value, upstream -> logits.gradient().addScaled(upstream.values()[0], slopes), logits);
    }
}
