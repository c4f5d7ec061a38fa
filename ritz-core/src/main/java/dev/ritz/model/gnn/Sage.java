package dev.ritz.model.gnn;

import static dev.ritz.nn.Activations.dropout;
import static dev.ritz.nn.Activations.relu;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.times;

import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.NodeInputs;
import dev.ritz.model.Settings;
import dev.ritz.nn.Linear;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.SparseDropout;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;

/**
 * GraphSAGE with the mean aggregator (Hamilton, Ying and Leskovec, 2017), over all neighbours, and an MLP on the product
 * of a pair's two vectors. Each of two layers is h_v W + mean(h_x for x next to v) W' + b. It sees the links that it is
 * trained on.
 */
public final class Sage extends GnnTrainer {
    private static final int WIDTH = 64;
    private static final double INPUT_DROPOUT = 0.7;
    private static final double DROPOUT = 0.2;

    private Sage(Settings settings) {
        super(settings);
    }

    public static Sage defaults() {
        return new Sage(defaults(50, 8192, 0.01));
    }

    @Override
    public String name() {
        return "sage";
    }

    @Override
    public String summary() {
        return "GraphSAGE encodes each node beside the mean of its neighbours, and an MLP scores the pair";
    }

    @Override
    public Sage with(Settings settings) {
        return new Sage(settings);
    }

    @Override
    boolean hidesAskedLinks() {
        return false;
    }

    @Override
    PairNetwork network(Parameters parameters, Weights described, View view, Job job) {
        SparseMatrix inputs = NodeInputs.of(described, view, job.progress());
        Linear own1 = new Linear(parameters, "own.1", inputs.columns(), WIDTH);
        Parameter around1 = parameters.glorot("around.1", inputs.columns(), WIDTH);
        Linear own2 = new Linear(parameters, "own.2", WIDTH, WIDTH);
        Parameter around2 = parameters.glorot("around.2", WIDTH, WIDTH);
        ProductDecoder decoder = new ProductDecoder(parameters, WIDTH);
        return (encoding, graph) -> {
            SparseMatrix mean = graph.neighbours().toMatrix((node, other, link) -> 1.0 / graph.degree(node));
            SparseMatrix x = SparseDropout.apply(encoding, inputs, INPUT_DROPOUT);
            Tensor first = plus(own1.apply(encoding, x), times(mean, times(x, encoding.of(around1))));
            Tensor h = dropout(relu(first), DROPOUT);
            Tensor z = plus(own2.apply(h), times(mean, times(h, encoding.of(around2))));
            return (tape, pairs) -> decoder.apply(z.on(tape), pairs);
        };
    }
}
