package dev.ritz.model.llwlc;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Algebra;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import java.util.List;

/**
 * The bases V of a batch of pairs, and the differentiable products with them. No n x n matrix is formed.
 *
 * <p>A <i>spectrum</i> has a row for each eigenpair of each example, padding included. <i>States</i> have a row for each
 * class of {@link Twins} of each example.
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

    /** The spectrum Vᵀ H of some states, in which a class counts once for each of its nodes. */
    Tensor analyse(Tensor states) {
        Tape tape = states.tape();
        Matrix counts = tape.zeros(states.rows(), 1);
        int row = 0;
        for (Example example : examples) {
            for (int count : example.counts()) {
                counts.values()[row++] = count;
            }
        }
        Tensor sums = Algebra.scaleRows(states, tape.constant(counts));
        Matrix spectrum = tape.zeros(examples.size() * eigenpairs, states.columns());
        addSpectrum(sums.value(), spectrum);
        return tape.record(spectrum, upstream -> addStates(upstream, sums.gradient()), sums);
    }

    /** The states V Z of a spectrum. */
    Tensor synthesise(Tensor spectrum) {
        Matrix states = new Matrix(examples.stream().mapToInt(Example::classes).sum(), spectrum.columns());
        addStates(spectrum.value(), states);
        return spectrum.tape().record(states, upstream -> addSpectrum(upstream, spectrum.gradient()), spectrum);
    }

    private void addSpectrum(Matrix states, Matrix spectrum) {
        int width = states.columns();
        for (int e = 0, top = 0; e < examples.size(); top += examples.get(e++).classes()) {
            addProduct(examples.get(e).vectors(), states, top * width, spectrum, e * eigenpairs * width, width);
        }
    }

    private void addStates(Matrix spectrum, Matrix states) {
        int width = states.columns();
        for (int e = 0, top = 0; e < examples.size(); top += examples.get(e++).classes()) {
            addTransposedProduct(
                    examples.get(e).vectors(), spectrum, e * eigenpairs * width, states, top * width, width);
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
