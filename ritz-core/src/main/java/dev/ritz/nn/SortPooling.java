package dev.ritz.nn;

import dev.ritz.kernel.Matrix;
import java.util.Arrays;

/**
 * Sort pooling (Zhang et al., 2018): a fixed number of a graph's nodes, those with the largest keys, in descending
 * order. Of equal keys the earlier comes first. A graph with too few nodes is padded with -1, for which {@link
 * Shapes#selectRows} gives zeros. The choice has no gradient.
 */
public final class SortPooling {
    private SortPooling() {}

    /**
     * Chooses by the last column, for several graphs at once.
     *
     * @param offsets graph g has the rows {@code offsets[g]} to {@code offsets[g + 1] - 1}
     * @return {@code kept} rows of the matrix for each graph
     */
    public static int[] byLastColumn(Matrix states, int[] offsets, int kept) {
        float[] keys = new float[states.rows()];
        for (int row = 0; row < keys.length; row++) {
            keys[row] = states.get(row, states.columns() - 1);
        }
        int[] chosen = new int[(offsets.length - 1) * kept];
        for (int graph = 0; graph + 1 < offsets.length; graph++) {
            System.arraycopy(largest(keys, offsets[graph], offsets[graph + 1], kept), 0, chosen, graph * kept, kept);
        }
        return chosen;
    }

    /** The indices of the {@code kept} largest of the keys {@code from} to {@code to - 1}. */
    public static int[] largest(float[] keys, int from, int to, int kept) {
        int[] chosen = new int[kept];
        float[] best = new float[kept];
        Arrays.fill(chosen, -1);
        for (int index = from, count = 0; index < to; index++) {
            float key = keys[index];
            if (count < kept || key > best[kept - 1]) {
                int at = count < kept ? count++ : kept - 1;
                for (; at > 0 && key > best[at - 1]; at--) {
                    best[at] = best[at - 1];
                    chosen[at] = chosen[at - 1];
                }
                best[at] = key;
                chosen[at] = index;
            }
        }
        return chosen;
    }
}
