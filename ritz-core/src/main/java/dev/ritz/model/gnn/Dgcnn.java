package dev.ritz.model.gnn;

import static dev.ritz.model.gnn.SortedConvolutions.KEPT;
import static dev.ritz.model.gnn.SortedConvolutions.WIDTH;
import static dev.ritz.nn.Activations.relu;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Sequences.maxOfPairs;
import static dev.ritz.nn.Sequences.windows;
import static dev.ritz.nn.Shapes.reshape;

import dev.ritz.kernel.SparseMatrix;
import dev.ritz.nn.Activations;
import dev.ritz.nn.Linear;
import dev.ritz.nn.Mlp;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.SparseDropout;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.subgraph.FeatureSimilarity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The deep graph convolutional network of {@link Seal} (Zhang, Cui, Neumann and Chen, 2018), at its published sizes.
 *
 * <pre>
 * H₀ = [embedded labels | features | their {@link FeatureSimilarity} to the ends]
 * Hₜ = tanh(Ã Hₜ₋₁ Wₜ + bₜ), of widths 32, 32, 32 and 1
 * S  = the 30 rows of [H₁ | H₂ | H₃ | H₄] with the largest H₄, in that order
 * </pre>
 *
 * Two one-dimensional convolutions with max pooling between them, and a dense layer, read S.
 */
final class Dgcnn {
    static final int LABELS = 64;

    private static final int[] LAYER_WIDTHS = {WIDTH, WIDTH, WIDTH, 1};
    private static final int ROW_CHANNELS = 16;
    private static final int WINDOW = 5;
    private static final int WINDOW_CHANNELS = 32;
    private static final int DENSE_WIDTH = 128;
    private static final double DROPOUT = 0.5;
    private static final double FEATURE_DROPOUT = 0.5;

    private final Parameter embeddings;
    private final @Nullable Features features;
    private final List<Convolution> layers = new ArrayList<>();
    private final Linear ofRows;
    private final Linear ofWindows;
    private final Mlp dense;

    private record Convolution(Parameter weight, Parameter bias) {}

    /**
     * What the nodes' features add to H₀ W₁. Sort pooling loses track of which rows are the ends, so from the features
     * alone the network does not learn to compare them.
     */
    private static final class Features {
        private final SparseMatrix x;
        private final Parameter ofFeatures;
        private final Parameter ofSimilarity;

        Features(Parameters parameters, SparseMatrix x) {
            this.x = x;
            ofFeatures = parameters.glorot("features", x.columns(), WIDTH);
            ofSimilarity = parameters.glorot("likeness", FeatureSimilarity.SIGNALS, WIDTH);
        }

        Tensor apply(Tape tape, SubgraphBatch batch) {
            SparseMatrix rows = SparseDropout.apply(tape, x.select(batch.nodes()), FEATURE_DROPOUT);
            return plus(
                    times(rows, tape.of(ofFeatures)), times(tape.constant(batch.similarity()), tape.of(ofSimilarity)));
        }
    }

    Dgcnn(Parameters parameters, @Nullable SparseMatrix x) {
        embeddings = parameters.gaussian("labels", LABELS, WIDTH, 1);
        features = x == null ? null : new Features(parameters, x);
        for (int width : LAYER_WIDTHS) {
            String name = "convolution." + (layers.size() + 1);
            layers.add(new Convolution(
                    parameters.glorot(name + ".weight", WIDTH, width), parameters.filled(name + ".bias", 1, width, 0)));
        }
        ofRows = new Linear(parameters, "rows", SortedConvolutions.CHANNELS, ROW_CHANNELS);
        ofWindows = new Linear(parameters, "windows", WINDOW * ROW_CHANNELS, WINDOW_CHANNELS);
        int flattened = (KEPT / 2 - WINDOW + 1) * WINDOW_CHANNELS;
        dense = new Mlp(parameters, "dense", Activations::relu, DROPOUT, flattened, DENSE_WIDTH, 1);
    }

    Tensor logits(Tape tape, SubgraphBatch batch) {
        Tensor sorted = SortedConvolutions.apply(batch, inputs(tape, batch));
        Tensor pooled = maxOfPairs(relu(ofRows.apply(sorted)));
        Tensor convolved = relu(ofWindows.apply(windows(pooled, KEPT / 2, WINDOW)));
        int pairs = batch.offsets().length - 1;
        return dense.apply(reshape(convolved, pairs, convolved.values().length / pairs));
    }

    /** There are fewer labels than nodes, so their embeddings are multiplied by W₁ before they are handed out. */
    private SortedConvolutions.Inputs inputs(Tape tape, SubgraphBatch batch) {
        List<Tensor> weights = new ArrayList<>();
        List<Tensor> biases = new ArrayList<>();
        for (Convolution layer : layers) {
            weights.add(tape.of(layer.weight()));
            biases.add(tape.of(layer.bias()));
        }
        Tensor ofLabels = times(tape.of(embeddings), weights.remove(0));
        return new SortedConvolutions.Inputs(
                ofLabels, features == null ? null : features.apply(tape, batch), weights, biases);
    }
}
