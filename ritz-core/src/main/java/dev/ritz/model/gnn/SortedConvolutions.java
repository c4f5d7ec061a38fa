package dev.ritz.model.gnn;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.nn.Rows;
import dev.ritz.nn.SortPooling;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The graph convolutions and sort pooling of a {@link Dgcnn} as one step of a tape. All that has a row for each node is
 * in the tape's scratch arrays, so a batch of any size reuses the same memory.
 */
final class SortedConvolutions {
    static final int WIDTH = 32;

    /** The layers that are {@link #WIDTH} wide. The one after them has one column, the key. */
    static final int WIDE_LAYERS = 3;

    static final int CHANNELS = WIDE_LAYERS * WIDTH + 1;
    static final int KEPT = 30;

    private static final Kernels KERNELS = Kernels.ACTIVE;

    private final SubgraphBatch batch;
    private final Inputs inputs;
    private final Tape tape;
    private final int rows;
    /** Ã of all the subgraphs. It is symmetric, so it also carries gradients back. */
    private final SparseMatrix adjacency;

    private final float[][] states = new float[WIDE_LAYERS][];
    private final float[] keys;
    /** Hₜ₋₁ Wₜ of the present layer; on the way back, its gradient. */
    private final float[] mixed;
    /** The row at each place of the result, or -1 where a subgraph has too few. */
    private final int[] kept;

    /**
     * What is learned.
     *
     * @param ofLabels what each label adds to H₀ W₁
     * @param ofFeatures what else is added to each row of H₀ W₁
     * @param weights W₂ to W₄
     * @param biases b₁ to b₄
     */
    record Inputs(Tensor ofLabels, @Nullable Tensor ofFeatures, List<Tensor> weights, List<Tensor> biases) {}

    private SortedConvolutions(SubgraphBatch batch, Inputs inputs) {
        this.batch = batch;
        this.inputs = inputs;
        tape = inputs.ofLabels.tape();
        rows = batch.nodes().length;
        adjacency = batch.adjacency();
        for (int t = 0; t < WIDE_LAYERS; t++) {
            states[t] = tape.floats(rows * WIDTH);
        }
        keys = tape.floats(rows);
        mixed = tape.floats(rows * WIDTH);
        kept = tape.ints(batch.parts().size() * KEPT);
    }

    /** S, with {@link #KEPT} rows of {@link #CHANNELS} for each subgraph. All inputs are tracked, or none is. */
    static Tensor apply(SubgraphBatch batch, Inputs inputs) {
        SortedConvolutions pass = new SortedConvolutions(batch, inputs);
        pass.mixInputs();
        for (int t = 0; t < WIDE_LAYERS; t++) {
            pass.convolve(t);
        }
        pass.findKeys();
        pass.choose();
        return pass.tape.record(pass.pool(), pass::backward, inputs.ofLabels);
    }

    private void mixInputs() {
        float[] table = inputs.ofLabels.values();
        int[] labels = batch.labels();
        for (int row = 0; row < rows; row++) {
            System.arraycopy(table, labels[row] * WIDTH, mixed, row * WIDTH, WIDTH);
        }
        if (inputs.ofFeatures != null) {
            KERNELS.addScaled(1f, inputs.ofFeatures.values(), 0, mixed, 0, rows * WIDTH);
        }
    }

    private void convolve(int t) {
        if (t > 0) {
            clear(mixed);
            KERNELS.multiplyAdd(
                    rows,
                    WIDTH,
                    WIDTH,
                    states[t - 1],
                    0,
                    WIDTH,
                    1,
                    inputs.weights.get(t - 1).values(),
                    0,
                    mixed,
                    0);
        }
        Rows.fill(inputs.biases.get(t).values(), states[t], 0, rows);
        propagate(mixed, WIDTH, states[t]);
        KERNELS.tanh(states[t], states[t], rows * WIDTH);
    }

    private void findKeys() {
        float[] weight = inputs.weights.get(WIDE_LAYERS - 1).values();
        for (int row = 0; row < rows; row++) {
            mixed[row] = KERNELS.dot(states[WIDE_LAYERS - 1], row * WIDTH, weight, 0, WIDTH);
        }
        Arrays.fill(keys, 0, rows, inputs.biases.get(WIDE_LAYERS).values()[0]);
        propagate(mixed, 1, keys);
        KERNELS.tanh(keys, keys, rows);
    }

    private void choose() {
        SortPooling sorter = new SortPooling();
        int[] offsets = batch.offsets();
        Arrays.fill(kept, -1);
        for (int i = 0; i + 1 < offsets.length; i++) {
            sorter.largest(
                    keys, offsets[i], offsets[i + 1], Math.min(KEPT, offsets[i + 1] - offsets[i]), kept, i * KEPT);
        }
    }

    private Matrix pool() {
        Matrix pooled = tape.zeros(batch.parts().size() * KEPT, CHANNELS);
        for (int place = 0; place < pooled.rows(); place++) {
            if (kept[place] >= 0) {
                for (int t = 0; t < WIDE_LAYERS; t++) {
                    System.arraycopy(
                            states[t], kept[place] * WIDTH, pooled.values(), place * CHANNELS + t * WIDTH, WIDTH);
                }
                pooled.set(place, CHANNELS - 1, keys[kept[place]]);
            }
        }
        return pooled;
    }

    private void backward(Matrix pooled) {
        float[] slopes = tape.floats(rows * WIDTH);
        backThroughKeys(pooled, slopes);
        for (int t = WIDE_LAYERS - 1; t >= 0; t--) {
            unpool(pooled, t, slopes);
            backThroughTanh(states[t], slopes, rows * WIDTH);
            Rows.addUp(slopes, 0, rows, inputs.biases.get(t).gradient().values());
            clear(mixed);
            propagate(slopes, WIDTH, mixed);
            if (t > 0) {
                backThroughWeight(t, slopes);
            }
        }
        backThroughInputs();
    }

    /** Leaves in {@code slopes} what the keys pass to the last wide layer. */
    private void backThroughKeys(Matrix pooled, float[] slopes) {
        Arrays.fill(slopes, 0, rows, 0);
        float sum = 0;
        for (int place = 0; place < pooled.rows(); place++) {
            int row = kept[place];
            if (row >= 0) {
                slopes[row] = pooled.get(place, CHANNELS - 1) * (1 - keys[row] * keys[row]);
                sum += slopes[row];
            }
        }
        inputs.biases.get(WIDE_LAYERS).gradient().values()[0] += sum;
        Arrays.fill(mixed, 0, rows, 0);
        propagate(slopes, 1, mixed);

        Tensor weight = inputs.weights.get(WIDE_LAYERS - 1);
        KERNELS.multiplyAdd(
                1,
                rows,
                WIDTH,
                mixed,
                0,
                0,
                1,
                states[WIDE_LAYERS - 1],
                0,
                weight.gradient().values(),
                0);
        clear(slopes);
        KERNELS.multiplyAdd(rows, 1, WIDTH, mixed, 0, 1, 0, weight.values(), 0, slopes, 0);
    }

    private void unpool(Matrix pooled, int t, float[] slopes) {
        for (int place = 0; place < pooled.rows(); place++) {
            if (kept[place] >= 0) {
                KERNELS.addScaled(
                        1f, pooled.values(), place * CHANNELS + t * WIDTH, slopes, kept[place] * WIDTH, WIDTH);
            }
        }
    }

    private static void backThroughTanh(float[] outputs, float[] slopes, int length) {
        for (int i = 0; i < length; i++) {
            slopes[i] *= 1 - outputs[i] * outputs[i];
        }
    }

    /** Leaves in {@code slopes} what layer t passes to the one before it. */
    private void backThroughWeight(int t, float[] slopes) {
        Tensor weight = inputs.weights.get(t - 1);
        KERNELS.multiplyAdd(
                WIDTH,
                rows,
                WIDTH,
                states[t - 1],
                0,
                1,
                WIDTH,
                mixed,
                0,
                weight.gradient().values(),
                0);
        float[] flipped = tape.floats(WIDTH * WIDTH);
        KERNELS.transpose(WIDTH, WIDTH, weight.values(), flipped);
        clear(slopes);
        KERNELS.multiplyAdd(rows, WIDTH, WIDTH, mixed, 0, WIDTH, 1, flipped, 0, slopes, 0);
    }

    private void backThroughInputs() {
        float[] table = inputs.ofLabels.gradient().values();
        int[] labels = batch.labels();
        for (int row = 0; row < rows; row++) {
            KERNELS.addScaled(1f, mixed, row * WIDTH, table, labels[row] * WIDTH, WIDTH);
        }
        if (inputs.ofFeatures != null) {
            KERNELS.addScaled(1f, mixed, 0, inputs.ofFeatures.gradient().values(), 0, rows * WIDTH);
        }
    }

    /** Y += Ã X. */
    private void propagate(float[] x, int width, float[] y) {
        KERNELS.sparseMultiplyAdd(adjacency, 0, rows, x, width, y);
    }

    private void clear(float[] values) {
        Arrays.fill(values, 0, rows * WIDTH, 0);
    }
}
