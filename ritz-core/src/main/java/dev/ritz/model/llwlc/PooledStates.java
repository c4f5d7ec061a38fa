package dev.ritz.model.llwlc;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Rows;
import dev.ritz.nn.SortPooling;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import java.util.Arrays;
import java.util.List;

/**
 * The states V Z + b of a spectrum Z and their sort pooling, as one step of a tape. Only the nodes that are pooled get a
 * whole state; the others get just the last channel, by which they are sorted.
 */
final class PooledStates {
    /** The nodes that are pooled. */
    static final int NODES = 30;

    private static final Kernels KERNELS = Kernels.ACTIVE;

    private final List<Example> examples;
    private final Tensor spectrum;
    private final Tensor bias;
    private final int eigenpairs;
    private final int width;

    /** For each row of the spectrum, the entries of its Ritz vector at the pooled nodes, in their order. */
    private final float[] chosen;

    /** How many nodes each example has pooled. */
    private final int[] filled;

    private final SortPooling sorter = new SortPooling();
    private final int[] classes = new int[NODES];
    private final int[] columns = new int[NODES];

    private PooledStates(List<Example> examples, Tensor spectrum, Tensor bias) {
        this.examples = examples;
        this.spectrum = spectrum;
        this.bias = bias;
        eigenpairs = spectrum.rows() / examples.size();
        width = spectrum.columns();
        chosen = spectrum.tape().floats(spectrum.rows() * NODES);
        filled = new int[examples.size()];
    }

    /** A row for each example, which holds the states of {@link #NODES} nodes, and zeros for nodes that it lacks. */
    static Tensor of(List<Example> examples, Tensor spectrum, Tensor bias, Pooling pooling) {
        Tape tape = spectrum.tape();
        PooledStates pass = new PooledStates(examples, spectrum, bias);
        int most = 0;
        for (Example example : examples) {
            most = Math.max(most, example.classes());
        }
        float[] keys = tape.floats(most);
        Matrix pooled = tape.matrix(examples.size(), NODES * pass.width);
        for (int e = 0; e < examples.size(); e++) {
            pass.findKeys(e, keys);
            pass.choose(e, keys, pooling);
            pass.synthesise(e, pooled);
        }
        return tape.record(pooled, pass::backward, spectrum, bias);
    }

    private void findKeys(int e, float[] keys) {
        Matrix vectors = examples.get(e).vectors();
        int size = vectors.columns();
        Arrays.fill(keys, 0, size, 0);
        for (int i = 0; i < vectors.rows(); i++) {
            float weight = spectrum.value().get(e * eigenpairs + i, width - 1);
            KERNELS.addScaled(weight, vectors.values(), i * size, keys, 0, size);
        }
    }

    private void choose(int e, float[] keys, Pooling pooling) {
        Example example = examples.get(e);
        int ranked = Math.min(NODES, example.classes());
        pooling.choose(sorter, keys, example.classes(), ranked, classes);
        int count = 0;
        for (int rank = 0; rank < ranked && count < NODES; rank++) {
            int end = Math.min(NODES, count + example.counts()[classes[rank]]);
            Arrays.fill(columns, count, end, classes[rank]);
            count = end;
        }
        filled[e] = count;
        float[] vectors = example.vectors().values();
        for (int from = 0, to = e * eigenpairs * NODES; from < vectors.length; from += example.classes(), to += NODES) {
            for (int node = 0; node < count; node++) {
                chosen[to + node] = vectors[from + columns[node]];
            }
        }
    }

    private void synthesise(int e, Matrix pooled) {
        int top = e * eigenpairs;
        int at = e * pooled.columns();
        int order = examples.get(e).vectors().rows();
        Rows.fill(bias.values(), pooled.values(), at, filled[e]);
        Arrays.fill(pooled.values(), at + filled[e] * width, at + pooled.columns(), 0);
        KERNELS.multiplyAdd(
                filled[e],
                order,
                width,
                chosen,
                top * NODES,
                1,
                NODES,
                spectrum.values(),
                top * width,
                pooled.values(),
                at);
    }

    private void backward(Matrix upstream) {
        float[] gradient = spectrum.gradient().values();
        for (int e = 0; e < examples.size(); e++) {
            int top = e * eigenpairs;
            int at = e * upstream.columns();
            int order = examples.get(e).vectors().rows();
            KERNELS.multiplyAdd(
                    order,
                    filled[e],
                    width,
                    chosen,
                    top * NODES,
                    NODES,
                    1,
                    upstream.values(),
                    at,
                    gradient,
                    top * width);
            Rows.addUp(upstream.values(), at, filled[e], bias.gradient().values());
        }
    }
}
