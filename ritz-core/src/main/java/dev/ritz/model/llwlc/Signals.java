package dev.ritz.model.llwlc;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import java.util.Arrays;

/**
 * Vᵀ S, for the fixed signals S on a subgraph's nodes: a column of ones and zeros for each label, then any measured
 * columns. The network's input is X = S E with E learned, so Vᵀ X = (Vᵀ S) E, at a cost that does not grow with the
 * subgraph. Labels that no node has are left out.
 */
final class Signals {
    static final int LABELS = 64;

    /** For each signal that is kept, its row of E. */
    private final int[] rows;

    /** For each signal that is kept, its product with each Ritz vector. */
    private final float[] products;

    private final int order;

    /**
     * Projects the signals.
     *
     * @param vectors Vᵀ
     * @param labels each node's label, below {@link #LABELS}
     * @param measured a row for each further signal, and a column for each node
     */
    Signals(Matrix vectors, int[] labels, Matrix measured) {
        order = vectors.rows();
        int[] found = new int[LABELS + measured.rows()];
        int[] slots = new int[LABELS];
        Arrays.fill(slots, -1);
        int count = 0;
        for (int label : labels) {
            if (slots[label] < 0) {
                found[count] = label;
                slots[label] = count++;
            }
        }
        products = new float[(count + measured.rows()) * order];
        for (int x = 0; x < labels.length; x++) {
            for (int i = 0; i < order; i++) {
                products[slots[labels[x]] * order + i] += vectors.get(i, x);
            }
        }
        for (int signal = 0; signal < measured.rows(); signal++, count++) {
            found[count] = LABELS + signal;
            for (int i = 0; i < order; i++) {
                products[count * order + i] = vectors.dot(i, measured, signal);
            }
        }
        rows = Arrays.copyOf(found, count);
    }

    /** Adds (Vᵀ S) E to the rows of {@code spectrum} from {@code top} on. The scratch is as large as E. */
    void embed(Matrix table, Matrix spectrum, int top, float[] scratch) {
        int width = table.columns();
        for (int slot = 0; slot < rows.length; slot++) {
            System.arraycopy(table.values(), rows[slot] * width, scratch, slot * width, width);
        }
        Kernels.ACTIVE.multiplyAdd(
                order, rows.length, width, products, 0, 1, order, scratch, 0, spectrum.values(), top * width);
    }

    /** The transpose of {@link #embed}: adds (Vᵀ S)ᵀ times those rows to {@code table}. */
    void gather(Matrix spectrum, int top, Matrix table, float[] scratch) {
        int width = table.columns();
        for (int slot = 0; slot < rows.length; slot++) {
            System.arraycopy(table.values(), rows[slot] * width, scratch, slot * width, width);
        }
        Kernels.ACTIVE.multiplyAdd(
                rows.length, order, width, products, 0, order, 1, spectrum.values(), top * width, scratch, 0);
        for (int slot = 0; slot < rows.length; slot++) {
            System.arraycopy(scratch, slot * width, table.values(), rows[slot] * width, width);
        }
    }

    int numberCount() {
        return rows.length + products.length;
    }
}
