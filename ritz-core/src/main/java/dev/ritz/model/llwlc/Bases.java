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
        Matrix spectrum = table.tape().zeros(examples.size() * eigenpairs, table.columns());
        float[] scratch = table.tape().floats(table.values().length);
        for (int e = 0; e < examples.size(); e++) {
            examples.get(e).signals().embed(table.value(), spectrum, e * eigenpairs, scratch);
        }
        return table.tape()
                .record(
                        spectrum,
                        upstream -> {
                            for (int e = 0; e < examples.size(); e++) {
                                examples.get(e).signals().gather(upstream, e * eigenpairs, table.gradient(), scratch);
                            }
                        },
                        table);
    }

    /** The spectrum Vᵀ H of some states. */
    Tensor analyse(Tensor states) {
        Matrix spectrum = states.tape().zeros(examples.size() * eigenpairs, states.columns());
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
        Tape tape = spectrum.tape();
        int width = spectrum.columns();
        Matrix pooled = tape.zeros(examples.size(), kept * width);
        float[] chosen = choose(spectrum, pooling, kept);
        for (int e = 0; e < examples.size(); e++) {
            int order = examples.get(e).vectors().rows();
            int count = Math.min(kept, examples.get(e).size());
            int top = e * eigenpairs;
            Rows.addToEach(bias.values(), pooled.values(), e * kept * width, count);
            KERNELS.multiplyAdd(
                    count,
                    order,
                    width,
                    chosen,
                    top * kept,
                    1,
                    kept,
                    spectrum.values(),
                    top * width,
                    pooled.values(),
                    e * kept * width);
        }
        return tape.record(
                pooled, upstream -> unpool(upstream, chosen, spectrum.gradient(), bias.gradient()), spectrum, bias);
    }

    private void unpool(Matrix pooled, float[] chosen, Matrix spectrum, Matrix bias) {
        int width = spectrum.columns();
        int kept = pooled.columns() / width;
        for (int e = 0; e < examples.size(); e++) {
            int order = examples.get(e).vectors().rows();
            int count = Math.min(kept, examples.get(e).size());
            int top = e * eigenpairs;
            KERNELS.multiplyAdd(
                    order,
                    count,
                    width,
                    chosen,
                    top * kept,
                    kept,
                    1,
                    pooled.values(),
                    e * kept * width,
                    spectrum.values(),
                    top * width);
            Rows.addUp(pooled.values(), e * kept * width, count, bias.values());
        }
    }

    /** The columns of Vᵀ for the nodes that are pooled, in their order: {@code kept} for each row of the spectrum. */
    private float[] choose(Tensor spectrum, Pooling pooling, int kept) {
        float[] chosen = spectrum.tape().floats(spectrum.rows() * kept);
        int largest = 0;
        for (Example example : examples) {
            largest = Math.max(largest, example.size());
        }
        float[] keys = spectrum.tape().floats(largest);
        int[] places = new int[kept];
        SortPooling sorter = new SortPooling();
        for (int e = 0; e < examples.size(); e++) {
            Matrix vectors = examples.get(e).vectors();
            int count = Math.min(kept, vectors.columns());
            lastChannel(vectors, spectrum.value(), e * eigenpairs, keys);
            pooling.choose(sorter, keys, vectors.columns(), count, places);
            copyColumns(vectors, places, count, chosen, e * eigenpairs * kept);
        }
        return chosen;
    }

    private static void lastChannel(Matrix vectors, Matrix spectrum, int top, float[] keys) {
        int size = vectors.columns();
        Arrays.fill(keys, 0, size, 0);
        for (int i = 0; i < vectors.rows(); i++) {
            KERNELS.addScaled(spectrum.get(top + i, spectrum.columns() - 1), vectors.values(), i * size, keys, 0, size);
        }
    }

    private static void copyColumns(Matrix vectors, int[] places, int count, float[] to, int at) {
        float[] from = vectors.values();
        int size = vectors.columns();
        for (int rank = 0; rank < count; rank++) {
            for (int x = places[rank], y = at + rank; x < from.length; x += size, y += places.length) {
                to[y] = from[x];
            }
        }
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
