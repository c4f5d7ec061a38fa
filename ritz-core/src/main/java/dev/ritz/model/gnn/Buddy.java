package dev.ritz.model.gnn;

import static dev.ritz.nn.Activations.relu;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Shapes.sideBySide;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.NodeInputs;
import dev.ritz.model.NormalisedAdjacency;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.nn.Activations;
import dev.ritz.nn.Linear;
import dev.ritz.nn.Mlp;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.SparseDropout;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.util.List;
import java.util.stream.IntStream;

/**
 * BUDDY (Chamberlain et al., 2023): an MLP on a pair's sketched {@link DistanceCounts} and, if the nodes have features,
 * on the product of its ends' propagated features.
 *
 * <pre>
 * z = [X | Ã X | Ã² X] W
 * p = σ(MLP(counts, z_u ⊙ z_v))
 * </pre>
 *
 * The paper sketches and propagates once, with the training links in the graph. Here each batch's links are taken out
 * first, since a link that is present changes all of its own counts.
 */
public final class Buddy extends GnnTrainer {
    private static final int WIDTH = 128;
    private static final int COUNT_WIDTH = 32;
    private static final int PROPAGATIONS = 2;
    private static final double INPUT_DROPOUT = 0.6;
    private static final double DROPOUT = 0.2;

    private Buddy(Settings settings) {
        super(settings);
    }

    public static Buddy defaults() {
        return new Buddy(defaults(50, 8192, 0.01).withDefault(Setting.HOPS, 2));
    }

    @Override
    public String name() {
        return "buddy";
    }

    @Override
    public String summary() {
        return "Sketched counts of nodes by their distances to the pair, with propagated features";
    }

    @Override
    public Buddy with(Settings settings) {
        return new Buddy(settings);
    }

    @Override
    Weights describe(View view) {
        return view.features() == null ? Weights.NONE : NodeInputs.describe(view);
    }

    @Override
    PairNetwork network(Parameters parameters, Weights described, View view, Job job) {
        int hops = settings().get(Setting.HOPS);
        Sketches singleNodes = Sketches.ofSingleNodes(
                view.graph().nodes(), Hashing.of(settings().seed(), "sketches"));
        Linear ofCounts = new Linear(parameters, "counts", DistanceCounts.width(hops), COUNT_WIDTH);
        Content content = NodeInputs.areFeatures(described)
                ? new Content(parameters, NodeInputs.of(described, view, job.progress()))
                : null;
        int joined = COUNT_WIDTH + (content == null ? 0 : WIDTH);
        Mlp readout = new Mlp(parameters, "readout", Activations::relu, 0, joined, COUNT_WIDTH, 1);
        return (encoding, graph) -> {
            DistanceCounts counts = new DistanceCounts(singleNodes, graph, hops, encoding.job());
            Tensor z = content == null ? null : content.ofNodes(encoding, graph);
            return (tape, pairs) -> {
                Tensor structure = relu(ofCounts.apply(tape.constant(logarithms(counts.of(pairs)))));
                return readout.apply(
                        content == null || z == null
                                ? structure
                                : sideBySide(structure, content.ofPairs(z.on(tape), pairs)));
            };
        };
    }

    /** log(1 + count) stands in for the paper's batch normalisation, which would tie a pair's score to its batch. */
    private static Matrix logarithms(Matrix counts) {
        return Matrix.of(
                counts.rows(), counts.columns(), (pair, kind) -> StrictMath.log1p(Math.max(0, counts.get(pair, kind))));
    }

    /** The part of the network that reads node features. */
    private static final class Content {
        private final SparseMatrix inputs;
        private final List<Parameter> weightsByPower;
        private final NormalisedLayer ofProduct;

        Content(Parameters parameters, SparseMatrix inputs) {
            this.inputs = inputs;
            weightsByPower = IntStream.rangeClosed(0, PROPAGATIONS)
                    .mapToObj(power -> parameters.glorot("features." + power, inputs.columns(), WIDTH))
                    .toList();
            ofProduct = new NormalisedLayer(parameters, "product", WIDTH, WIDTH, DROPOUT);
        }

        /** Σ Ãᵏ X Wₖ by Horner's rule, which keeps X sparse where Ãᵏ X would be dense. */
        Tensor ofNodes(Tape tape, Graph graph) {
            SparseMatrix a = NormalisedAdjacency.of(graph);
            SparseMatrix x = SparseDropout.apply(tape, inputs, INPUT_DROPOUT);
            Tensor z = times(x, tape.of(weightsByPower.get(PROPAGATIONS)));
            for (int power = PROPAGATIONS - 1; power >= 0; power--) {
                z = plus(times(a, z), times(x, tape.of(weightsByPower.get(power))));
            }
            return z;
        }

        Tensor ofPairs(Tensor z, Pairs pairs) {
            return ofProduct.apply(ProductDecoder.products(z, pairs));
        }
    }
}
