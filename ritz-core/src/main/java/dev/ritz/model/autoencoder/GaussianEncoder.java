package dev.ritz.model.autoencoder;

import static dev.ritz.nn.Algebra.minus;
import static dev.ritz.nn.Algebra.multiply;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.scale;
import static dev.ritz.nn.Algebra.sum;
import static dev.ritz.nn.Shapes.selectColumns;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;

/**
 * Makes an encoder variational (Kipf and Welling, 2016): its output is read as [μ | log σ], and z is drawn from N(μ,
 * diag σ²) in training and is μ otherwise.
 */
record GaussianEncoder(Encoder moments) implements Encoder {
    /** Keeps σ² finite after a wild step. */
    private static final float LARGEST_LOG_DEVIATION = 10;

    @Override
    public Encoding encode(Tape tape) {
        Tensor both = moments.encode(tape).latent();
        int width = both.columns() / 2;
        Tensor mean = selectColumns(both, 0, width);
        if (!tape.training()) {
            return new Encoding(mean, null);
        }
        Tensor logDeviation = selectColumns(both, width, 2 * width);
        Tensor deviation = exp(logDeviation);
        Matrix noise = Matrix.of(mean.rows(), width, (node, k) -> tape.random().nextGaussian());
        return new Encoding(
                plus(mean, multiply(deviation, tape.constant(noise))), divergence(mean, deviation, logDeviation));
    }

    private static Tensor exp(Tensor x) {
        Matrix y = Matrix.of(
                x.rows(),
                x.columns(),
                (i, j) -> StrictMath.exp(Math.min(x.value().get(i, j), LARGEST_LOG_DEVIATION)));
        return x.tape()
                .record(
                        y,
                        upstream -> Kernels.ACTIVE.addProduct(
                                upstream.values(),
                                0,
                                y.values(),
                                0,
                                x.gradient().values(),
                                0,
                                y.values().length),
                        x);
    }

    /** KL(N(μ, σ²) ‖ N(0, 1)) = (μ² + σ² - 1) / 2 - log σ, summed. */
    private static Tensor divergence(Tensor mean, Tensor deviation, Tensor logDeviation) {
        Tensor ones = mean.tape().constant(Matrix.of(1, mean.columns(), (row, k) -> 1));
        Tensor squares = minus(plus(multiply(mean, mean), multiply(deviation, deviation)), ones);
        return sum(minus(scale(squares, 0.5f), logDeviation));
    }
}
