package dev.ritz.model.gnn;

import dev.ritz.model.NodeInputs;
import dev.ritz.model.Settings;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;

/**
 * A graph convolutional network (Kipf and Welling, 2017) that encodes each node, and an MLP on the product of a pair's
 * two vectors. It sees the links that it is trained on.
 */
public final class Gcn extends GnnTrainer {
    private static final int WIDTH = 64;

    private Gcn(Settings settings) {
        super(settings);
    }

    public static Gcn defaults() {
        return new Gcn(defaults(50, 8192, 0.01));
    }

    @Override
    public String name() {
        return "gcn";
    }

    @Override
    public String summary() {
        return "Graph convolutions encode each node, and an MLP scores the pair";
    }

    @Override
    public Gcn with(Settings settings) {
        return new Gcn(settings);
    }

    @Override
    boolean hidesAskedLinks() {
        return false;
    }

    @Override
    PairNetwork network(Parameters parameters, Weights described, View view, Job job) {
        GcnEncoder encoder = new GcnEncoder(parameters, NodeInputs.of(described, view, job.progress()), WIDTH);
        ProductDecoder decoder = new ProductDecoder(parameters, WIDTH);
        return (encoding, graph) -> {
            Tensor z = encoder.apply(encoding, graph);
            return (tape, pairs) -> decoder.apply(z.on(tape), pairs);
        };
    }
}
