package dev.ritz.model.llwlc;

import dev.ritz.nn.SortPooling;
import java.util.Locale;

/** Which nodes of a subgraph the network's head reads, and in what order. */
public enum Pooling {
    /** The pair's two ends, then the other nodes, each group in descending order of the last channel. */
    ENDS_FIRST,

    /** All nodes in descending order of the last channel, as in the paper. The ends may be left out. */
    SORT;

    /** The places of {@code kept} of the first {@code size} nodes, given their last channel. */
    int[] choose(float[] keys, int size, int kept) {
        if (this == SORT || kept == 2) {
            return SortPooling.largest(keys, 0, size, kept);
        }
        int[] places = new int[kept];
        places[keys[1] > keys[0] ? 0 : 1] = 1;
        System.arraycopy(SortPooling.largest(keys, 2, size, kept - 2), 0, places, 2, kept - 2);
        return places;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
