package dev.ritz.nn;

import dev.ritz.kernel.AdamStep;
import dev.ritz.kernel.Kernels;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import java.util.List;

/** Adam (Kingma and Ba, 2015), with decoupled weight decay (Loshchilov and Hutter, 2019). */
public final class Adam {
    private static final float BETA1 = 0.9f;
    private static final float BETA2 = 0.999f;
    private static final double EPSILON = 1e-8;

    /** Threads part a parameter at whole cache lines. */
    private static final int LINE = 16;

    private final Parameters parameters;
    private final Lazy<Gradients> sums = new Lazy<>();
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
        step(List.of(gradients), rate, Job.SERIAL);
    }

    /**
     * The same for a gradient that is the sum of some terms. Of several terms none is cleared: that is left to the threads
     * that made them, out of whose caches a write from here would pull them.
     */
    public void step(List<Gradients> terms, double rate, Job job) {
        beta1Power *= BETA1;
        beta2Power *= BETA2;
        double correction = Math.sqrt(1 - beta2Power);
        AdamStep step = new AdamStep(
                (float) (rate * correction / (1 - beta1Power)), BETA1, BETA2, (float) (EPSILON * correction), (float)
                        (1 - rate * weightDecay));
        Gradients sum = terms.size() == 1 ? terms.get(0) : sums.get(() -> new Gradients(parameters));
        // A thread has the same share in every step, so the running means stay in its cache.
        job.forEach(job.threads(), share -> {
            for (Parameter parameter : parameters.all()) {
                int from = startOf(share, job.threads(), parameter);
                int to = startOf(share + 1, job.threads(), parameter);
                float[] gradient = sum.of(parameter).values();
                for (int i = 0; terms.size() > 1 && i < terms.size(); i++) {
                    Kernels.ACTIVE.addScaled(1f, terms.get(i).of(parameter).values(), from, gradient, from, to - from);
                }
                Kernels.ACTIVE.adam(
                        step,
                        parameter.value().values(),
                        gradient,
                        means.of(parameter).values(),
                        squares.of(parameter).values(),
                        from,
                        to);
            }
        });
    }

    private static int startOf(int share, int shares, Parameter parameter) {
        int length = parameter.value().values().length;
        return share == shares ? length : (int) ((long) length * share / shares) / LINE * LINE;
    }
}
