package dev.ritz.model.gnn;

import dev.ritz.kernel.Kernels;
import dev.ritz.nn.Tape;
import dev.ritz.subgraph.Subgraph;

/**
 * Ã = D̃^-½ (A + I) D̃^-½ of a {@link SubgraphBatch}, as a flat list of entries in a tape's memory. It is symmetric, so
 * it also carries gradients back.
 */
final class Propagation {
    /** The columns of the matrices that it multiplies. */
    static final int WIDTH = 32;

    private final float[] values;
    /** Where each entry's row starts in such a matrix. Consecutive entries differ in it, so neither waits. */
    private final int[] rowStarts;

    private final int[] columnStarts;
    private int count;

    Propagation(SubgraphBatch batch, Tape tape) {
        int entries = batch.nodes().length;
        for (Subgraph part : batch.parts()) {
            entries += 2 * part.linkCount();
        }
        values = tape.floats(entries);
        rowStarts = tape.ints(entries);
        columnStarts = tape.ints(entries);
        float[] scales = tape.floats(batch.nodes().length);
        for (int i = 0; i < batch.parts().size(); i++) {
            list(batch.parts().get(i), batch.offsets()[i], scales);
        }
    }

    private void list(Subgraph part, int first, float[] scales) {
        for (int x = 0; x < part.size(); x++) {
            scales[x] = 1 / (float) Math.sqrt(part.degree(x) + 1);
            add(first + x, first + x, scales[x] * scales[x]);
        }
        for (int x = 0; x < part.size(); x++) {
            for (int at = part.start(x), end = part.end(x); at < end; at++) {
                add(first + part.neighbour(at), first + x, scales[x] * scales[part.neighbour(at)]);
            }
        }
    }

    private void add(int row, int column, float value) {
        rowStarts[count] = row * WIDTH;
        columnStarts[count] = column * WIDTH;
        values[count++] = value;
    }

    /** Y += Ã X. */
    void addProduct(float[] x, float[] y) {
        Kernels.ACTIVE.addRuns(count, values, x, columnStarts, y, rowStarts, WIDTH);
    }

    /** y += Ã x, for one column. */
    void addColumnProduct(float[] x, float[] y) {
        for (int i = 0; i < count; i++) {
            y[rowStarts[i] / WIDTH] += values[i] * x[columnStarts[i] / WIDTH];
        }
    }
}
