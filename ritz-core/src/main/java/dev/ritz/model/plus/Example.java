package dev.ritz.model.plus;

import dev.ritz.kernel.Matrix;
import java.util.Arrays;

/**
 * A pair to learn from.
 *
 * @param row its evidence in the view of its round
 * @param weight how much its loss counts
 * @param keptWith the chance that it would have been kept, were it no link. Links are always kept, which raises their
 *     log-odds among the examples by -log of this; training allows for that, so scores are free of it
 */
record Example(int source, int target, float[] row, boolean link, float weight, float keptWith) {
    static float[] rowOf(Matrix rows, int row) {
        return Arrays.copyOfRange(rows.values(), row * rows.columns(), (row + 1) * rows.columns());
    }

    Example withRow(float[] other) {
        return new Example(source, target, other, link, weight, keptWith);
    }
}
