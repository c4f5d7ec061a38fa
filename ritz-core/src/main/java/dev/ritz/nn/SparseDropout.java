package dev.ritz.nn;

import dev.ritz.kernel.SparseMatrix;

/** Dropout on a fixed sparse input, such as node features. */
public final class SparseDropout {
    private SparseDropout() {}

    /** In training, leaves out each entry with the given chance and scales the rest up to keep the mean. */
    public static SparseMatrix apply(Tape tape, SparseMatrix x, double chance) {
        if (!tape.training() || chance == 0) {
            return x;
        }
        int threshold = (int) (chance * Integer.MAX_VALUE);
        float scale = (float) (1 / (1 - chance));
        int[] offsets = new int[x.rows() + 1];
        int[] columns = new int[x.entryCount()];
        float[] values = new float[x.entryCount()];
        for (int row = 0, kept = 0; row < x.rows(); row++) {
            for (int at = x.start(row); at < x.end(row); at++) {
                columns[kept] = x.column(at);
                values[kept] = scale * x.value(at);
                // A dropped entry is written over by the next, since a branch here would be mispredicted at random.
                kept += (threshold - (tape.random().nextInt() >>> 1)) >>> 31;
            }
            offsets[row + 1] = kept;
        }
        return new SparseMatrix(x.columns(), offsets, columns, values);
    }
}
