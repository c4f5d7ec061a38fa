package dev.ritz.nn;

import dev.ritz.kernel.AdamStep;
import dev.ritz.kernel.Kernels;

/** Adam (Kingma and Ba, 2015), with decoupled weight decay (Loshchilov and Hutter, 2019). */
public final class Adam {
    private static final float BETA1 = 0.9f;
    private static final float BETA2 = 0.999f;
    private static final double EPSILON = 1e-8;

    private final Parameters parameters;
    private final double weightDecay;
    private final Gradients means;
    private final Gradients squares;
    private double beta1Power = 1;
    private double beta2Power = 1;

    public Adam(Parameters parameters, double weightDecay) {
        this.parameters = parameters;
        this.weightDecay = weightDecay;
        means = new Gradients(parameters);
        squares = new Gradients(parameters);
    }

    /** Moves every parameter, and clears the gradients. */
    public void step(Gradients gradients, double rate) {
        beta1Power *= BETA1;
        beta2Power *= BETA2;
        double correction = Math.sqrt(1 - beta2Power);
        AdamStep step = new AdamStep(
                (float) (rate * correction / (1 - beta1Power)), BETA1, BETA2, (float) (EPSILON * correction), (float)
                        (1 - rate * weightDecay));
        for (Parameter parameter : parameters.all()) {
            float[] weights = parameter.value().values();
            Kernels.ACTIVE.adam(
                    step,
                    weights,
                    gradients.of(parameter).values(),
                    means.of(parameter).values(),
                    squares.of(parameter).values(),
                    0,
                    weights.length);
        }
    }
}
