package dev.ritz.signrank;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.autoencoder.Autoencoder;
import dev.ritz.model.autoencoder.RealForm;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.support.Job;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Fits a model to a graph until no pair is wrong or progress stalls. The limits depend on the optimiser, not the model. */
final class Descent {
    private static final int MOST_STEPS = 5_000;
    private static final int STEPS_PER_CHECK = 20;
    private static final int STEPS_PER_WINDOW = 200;
    /** A fit has stalled if a window leaves more than this share of the loss. */
    private static final double STALLED = 0.9;

    /** Adam takes smaller steps than L-BFGS, and its loss has a floor of noise. */
    private static final double ADAM_STALLED = 0.99;

    private static final double ADAM_RATE = 0.02;
    /** Over the number of nodes. At full weight the prior keeps the noise larger than any margin. */
    private static final float DIVERGENCE_WEIGHT = 0.001f;

    private final Graph graph;
    private final SquaredHinge hinge;
    private final Job job;

    Descent(Graph graph, float nonLinkMargin, Job job) {
        this.graph = graph;
        this.hinge = new SquaredHinge(graph, nonLinkMargin);
        this.job = job;
    }

    Fit fit(Parameters parameters, Autoencoder model, int latentDimension, ToDoubleFunction<Parameter> stride) {
        return run(Optimiser.quasiNewton(parameters, lossOf(model), stride, job), STALLED, model, latentDimension);
    }

    Fit fitVariational(Parameters parameters, Autoencoder model, int latentDimension, long seed) {
        return run(
                Optimiser.stochastic(parameters, lossOf(model), ADAM_RATE, seed, job),
                ADAM_STALLED,
                model,
                latentDimension);
    }

    private Function<Tape, Tensor> lossOf(Autoencoder model) {
        return tape -> model.loss(tape, hinge::of, DIVERGENCE_WEIGHT / graph.nodeCount());
    }

    private Fit run(Optimiser optimiser, double stalled, Autoencoder model, int latentDimension) {
        Checkpoint best = check(model);
        double lowest = Double.POSITIVE_INFINITY;
        double lowestBefore = Double.POSITIVE_INFINITY;
        boolean moving = true;
        for (int step = 1; step <= MOST_STEPS && moving && best.doubtfulPairs() > 0; step++) {
            OptionalDouble loss = optimiser.step();
            lowest = Math.min(lowest, loss.orElse(lowest));
            moving = loss.isPresent();
            if (step % STEPS_PER_WINDOW == 0) {
                moving &= lowest < stalled * lowestBefore;
                lowestBefore = lowest;
            }
            if (step % STEPS_PER_CHECK == 0 || !moving) {
                Checkpoint now = check(model);
                best = now.doubtfulPairs() < best.doubtfulPairs() ? now : best;
            }
        }
        Embedding embedding = Embedding.rounded(best.vectors(), best.diagonal());
        return new Fit(embedding, latentDimension, embedding.wrongPairs(graph));
    }

    private Checkpoint check(Autoencoder model) {
        RealForm form = model.reconstruct(job);
        return new Checkpoint(
                form.vectors().value().copy(), form.diagonal().value().copy(), hinge.doubtfulPairs(form));
    }

    private record Checkpoint(Matrix vectors, Matrix diagonal, long doubtfulPairs) {}
}
