package dev.ritz.model.gnn;

import static dev.ritz.nn.Activations.sigmoid;
import static dev.ritz.nn.Algebra.minus;
import static dev.ritz.nn.Algebra.multiply;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.scale;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Shapes.sideBySide;
import static dev.ritz.nn.Shapes.sumRowsBy;

import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkValues;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.NodeInputs;
import dev.ritz.model.Settings;
import dev.ritz.nn.Activations;
import dev.ritz.nn.Mlp;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.Optional;

/**
 * Neo-GNN, the neighbourhood overlap-aware network (Yun, Kim, Lee, Kang and Kim, 2021).
 *
 * <pre>
 * x_k = f_node(Σ_j f_edge(A_kj))                     a learned structural feature of each node
 * Z   = (A + β A²) diag(x)                           each node's neighbourhood, weighted by it
 * p   = α σ(g(z_u · z_v)) + (1 - α) σ(GCN's logit)   overlap, mixed with node features
 * </pre>
 *
 * The loss is the sum of the cross-entropies of p and of its two parts. The sums that enter f_node and g pass through
 * asinh first, so that a graph with hubs trains at the same rate as one without.
 */
public final class NeoGnn extends GnnTrainer {
    private static final int WIDTH = 64;
    private static final int EDGE_WIDTH = 16;
    private static final int SCALAR_WIDTH = 32;
    private static final float BETA = 0.1f;
    /** Keeps the logarithm of a chance finite when single precision rounds the chance to 0. */
    private static final double LEAST_CHANCE = 1e-30;

    private NeoGnn(Settings settings) {
        super(settings);
    }

    public static NeoGnn defaults() {
        return new NeoGnn(defaults(50, 8192, 0.01));
    }

    @Override
    public String name() {
        return "neo-gnn";
    }

    @Override
    public String summary() {
        return "Learned weights on the overlap of two-hop neighbourhoods, mixed with a GCN";
    }

    @Override
    public NeoGnn with(Settings settings) {
        return new NeoGnn(settings);
    }

    @Override
    public Optional<Message> objection(View view) {
        return super.objection(view).or(new Limits(name(), view.graph())::twoStepWalks);
    }

    @Override
    PairNetwork network(Parameters parameters, Weights described, View view, Job job) {
        Mlp fEdge = new Mlp(parameters, "edge", Activations::relu, 0, 1, EDGE_WIDTH, 1);
        Mlp fNode = new Mlp(parameters, "node", Activations::relu, 0, 1, SCALAR_WIDTH, 1);
        Mlp g = new Mlp(parameters, "overlap", Activations::relu, 0, 1, SCALAR_WIDTH, 1);
        Parameter mixing = parameters.filled("mixing", 1, 1, 0);
        GcnEncoder encoder = new GcnEncoder(parameters, NodeInputs.of(described, view, job.progress()), WIDTH);
        ProductDecoder decoder = new ProductDecoder(parameters, WIDTH);
        return (encoding, graph) -> {
            Tensor x = fNode.apply(asinh(sumOverLinks(fEdge, encoding, graph)));
            Tensor squares = multiply(x, x);
            Tensor h = encoder.apply(encoding, graph);
            Overlaps overlaps = new Overlaps(graph.neighbours(), BETA);
            return (tape, pairs) -> {
                Tensor byStructure = g.apply(asinh(times(overlaps.of(pairs), squares.on(tape))));
                Tensor byFeatures = decoder.apply(h.on(tape), pairs);
                return sideBySide(mix(tape.of(mixing), byStructure, byFeatures), byStructure, byFeatures);
            };
        };
    }

    /** Σ_j f(A_kj) for each node k. Without weights every link is alike, so f is computed once. */
    private static Tensor sumOverLinks(Mlp f, Tape tape, Graph graph) {
        LinkValues values = graph.values();
        if (!values.weighted()) {
            Matrix degrees = Matrix.of(graph.nodeCount(), 1, (node, column) -> graph.degree(node));
            return multiply(tape.constant(degrees), f.apply(tape.constant(Matrix.of(1, 1, (row, column) -> 1))));
        }
        Tensor ofLinks = f.apply(asinh(
                tape.constant(new Matrix(graph.linkCount(), 1, values.weights().toArray()))));
        return plus(
                sumRowsBy(ofLinks, graph.links().sources(), graph.nodeCount()),
                sumRowsBy(ofLinks, graph.links().targets(), graph.nodeCount()));
    }

    /** The log-odds of α σ(a) + (1 - α) σ(b), where α = σ(mixing). */
    private static Tensor mix(Tensor mixing, Tensor a, Tensor b) {
        return minus(logChance(mixing, a, b), logChance(mixing, scale(a, -1), scale(b, -1)));
    }

    private static Tensor logChance(Tensor mixing, Tensor a, Tensor b) {
        Tensor chance = plus(multiply(sigmoid(a), sigmoid(mixing)), multiply(sigmoid(b), sigmoid(scale(mixing, -1))));
        return Activations.map(chance, p -> StrictMath.log(p + LEAST_CHANCE), p -> 1 / (p + LEAST_CHANCE));
    }

    private static Tensor asinh(Tensor x) {
        return Activations.map(
                x,
                value -> Math.copySign(StrictMath.log(Math.abs(value) + Math.sqrt(1 + value * value)), value),
                value -> 1 / Math.sqrt(1 + value * value));
    }
}
