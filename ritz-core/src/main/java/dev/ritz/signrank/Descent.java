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

/** Fits a model to a graph until no pair is wrong or progress stalls. Every model gets these same limits. */
final class Descent {
    private static final int MOST_STEPS = 5_000;
    private static final int STEPS_PER_CHECK = 20;
    private static final int STEPS_PER_WINDOW = 200;
    /** A fit has stalled if a window leaves more than this share of the loss. */
    private static final double STALLED = 0.9;

    private static final double ADAM_RATE = 0.02;

    private final Graph graph;
    private final SquaredHinge hinge;
    private final Job job;

    Descent(Graph graph, Job job) {
        this.graph = graph;
        this.hinge = new SquaredHinge(graph);
        this.job = job;
    }

    Fit fit(Parameters parameters, Autoencoder model, int latentDimension, ToDoubleFunction<Parameter> stride) {
        return run(Optimiser.quasiNewton(parameters, lossOf(model), stride, job), model, latentDimension);
    }

    Fit fitVariational(Parameters parameters, Autoencoder model, int latentDimension, long seed) {
        return run(Optimiser.stochastic(parameters, lossOf(model), ADAM_RATE, seed, job), model, latentDimension);
    }

    private Function<Tape, Tensor> lossOf(Autoencoder model) {
        return tape -> model.loss(tape, hinge::of, 1f / graph.nodeCount());
    }

    private Fit run(Optimiser optimiser, Autoencoder model, int latentDimension) {
        Checkpoint best = check(model);
        double lowest = Double.POSITIVE_INFINITY;
        double lowestBefore = Double.POSITIVE_INFINITY;
        boolean moving = true;
        for (int step = 1; step <= MOST_STEPS && moving && best.doubtfulPairs() > 0; step++) {
            OptionalDouble loss = optimiser.step();
            lowest = Math.min(lowest, loss.orElse(lowest));
            moving = loss.isPresent();
            if (step % STEPS_PER_WINDOW == 0) {
                moving &= lowest < STALLED * lowestBefore;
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
