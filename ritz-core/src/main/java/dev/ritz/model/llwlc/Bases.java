package dev.ritz.model.llwlc;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Tensor;
import java.util.Arrays;
import java.util.List;

/**
 * The bases V of a batch of pairs, and the differentiable products with them. No n x n matrix is formed.
 *
 * <p>A <i>spectrum</i> has a row for each eigenpair of each example, padding included. <i>States</i> have a row for each
 * node of each example.
 */
final class Bases {
    private static final Kernels KERNELS = Kernels.ACTIVE;

    private final List<Example> examples;
    private final int eigenpairs;

    Bases(List<Example> examples) {
        this.examples = examples;
        eigenpairs = examples.get(0).values().columns();
    }

    /** R, a row for each example. */
    Matrix ritzValues() {
        Matrix values = new Matrix(examples.size(), eigenpairs);
        for (int e = 0; e < examples.size(); e++) {
            System.arraycopy(examples.get(e).values().values(), 0, values.values(), e * eigenpairs, eigenpairs);
        }
        return values;
    }

    /** The spectrum Vᵀ S E, for a table E with a row for each of the {@link Signals}. */
    Tensor embed(Tensor table) {
        Matrix spectrum = new Matrix(examples.size() * eigenpairs, table.columns());
        for (int e = 0; e < examples.size(); e++) {
            examples.get(e).signals().embed(table.value(), spectrum, e * eigenpairs);
        }
        return table.tape()
                .record(
                        spectrum,
                        upstream -> {
                            for (int e = 0; e < examples.size(); e++) {
                                examples.get(e).signals().gather(upstream, e * eigenpairs, table.gradient());
                            }
                        },
                        table);
    }

    /** The spectrum Vᵀ H of some states. */
    Tensor analyse(Tensor states) {
        Matrix spectrum = new Matrix(examples.size() * eigenpairs, states.columns());
        addSpectrum(states.value(), spectrum);
        return states.tape().record(spectrum, upstream -> addStates(upstream, states.gradient()), states);
    }

    /** The states V Z of a spectrum. */
    Tensor synthesise(Tensor spectrum) {
        Matrix states = new Matrix(examples.stream().mapToInt(Example::size).sum(), spectrum.columns());
        addStates(spectrum.value(), states);
        return spectrum.tape().record(states, upstream -> addSpectrum(upstream, spectrum.gradient()), spectrum);
    }

    private void addSpectrum(Matrix states, Matrix spectrum) {
        int width = states.columns();
        for (int e = 0, top = 0; e < examples.size(); top += examples.get(e++).size()) {
            addProduct(examples.get(e).vectors(), states, top * width, spectrum, e * eigenpairs * width, width);
        }
    }

    private void addStates(Matrix spectrum, Matrix states) {
        int width = states.columns();
        for (int e = 0, top = 0; e < examples.size(); top += examples.get(e++).size()) {
            addTransposedProduct(
                    examples.get(e).vectors(), spectrum, e * eigenpairs * width, states, top * width, width);
        }
    }

    /**
     * The states V Z + b, pooled: for each example one row, which holds the states of {@code kept} nodes, and zeros for
     * nodes that it lacks. Of the other nodes only the last channel is computed, by which they are sorted.
     */
    Tensor synthesisePooled(Tensor spectrum, Tensor bias, Pooling pooling, int kept) {
        int width = spectrum.columns();
        Matrix pooled = new Matrix(examples.size(), kept * width);
        Matrix[] chosen = new Matrix[examples.size()];
        float[] keys = new float[examples.stream().mapToInt(Example::size).max().orElse(0)];
        for (int e = 0; e < chosen.length; e++) {
            chosen[e] = choose(examples.get(e).vectors(), spectrum.value(), e * eigenpairs, pooling, kept, keys);
            for (int row = 0; row < chosen[e].columns(); row++) {
                System.arraycopy(bias.values(), 0, pooled.values(), (e * kept + row) * width, width);
            }
            addTransposedProduct(chosen[e], spectrum.value(), e * eigenpairs * width, pooled, e * kept * width, width);
        }
        return spectrum.tape()
                .record(
                        pooled,
                        upstream -> {
                            float[] one = {1};
                            for (int e = 0; e < chosen.length; e++) {
                                int at = e * kept * width;
                                addProduct(chosen[e], upstream, at, spectrum.gradient(), e * eigenpairs * width, width);
                                // With strides of zero, the one number stands for a row of ones.
                                KERNELS.multiplyAdd(
                                        1,
                                        chosen[e].columns(),
                                        width,
                                        one,
                                        0,
                                        0,
                                        0,
                                        upstream.values(),
                                        at,
                                        bias.gradient().values(),
                                        0);
                            }
                        },
                        spectrum,
                        bias);
    }

    /** The columns of Vᵀ for the nodes that are pooled, in their order. */
    private static Matrix choose(Matrix vectors, Matrix spectrum, int top, Pooling pooling, int kept, float[] keys) {
        int size = vectors.columns();
        int width = spectrum.columns();
        Arrays.fill(keys, 0, size, 0);
        KERNELS.multiplyAdd(
                1,
                vectors.rows(),
                size,
                spectrum.values(),
                (top + 1) * width - 1,
                0,
                width,
                vectors.values(),
                0,
                keys,
                0);
        int[] nodes = pooling.choose(keys, size, Math.min(kept, size));
        float[] chosen = new float[vectors.rows() * nodes.length];
        for (int i = 0; i < vectors.rows(); i++) {
            for (int rank = 0; rank < nodes.length; rank++) {
                chosen[i * nodes.length + rank] = vectors.get(i, nodes[rank]);
            }
        }
        return new Matrix(vectors.rows(), nodes.length, chosen);
    }

    /** C += A B, for blocks B and C of the given width. */
    private static void addProduct(Matrix a, Matrix b, int bAt, Matrix c, int cAt, int width) {
        KERNELS.multiplyAdd(
                a.rows(), a.columns(), width, a.values(), 0, a.columns(), 1, b.values(), bAt, c.values(), cAt);
    }

    /** C += Aᵀ B. */
    private static void addTransposedProduct(Matrix a, Matrix b, int bAt, Matrix c, int cAt, int width) {
        KERNELS.multiplyAdd(
                a.columns(), a.rows(), width, a.values(), 0, 1, a.columns(), b.values(), bAt, c.values(), cAt);
    }
}
