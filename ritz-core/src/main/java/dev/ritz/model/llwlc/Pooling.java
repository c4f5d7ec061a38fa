package dev.ritz.model.llwlc;

import dev.ritz.nn.SortPooling;
import java.util.Locale;

/** Which nodes of a subgraph the network's head reads, and in what order. */
public enum Pooling {
    /** The pair's two ends, then the other nodes, each group in descending order of the last channel. */
    ENDS_FIRST,

    /** All nodes in descending order of the last channel, as in the paper. The ends may be left out. */
    SORT;

    /** Writes the places of {@code kept} of the first {@code size} nodes, given their last channel. */
    void choose(SortPooling sorter, float[] keys, int size, int kept, int[] places) {
        if (this == SORT) {
            sorter.largest(keys, 0, size, kept, places, 0);
        } else {
            places[0] = keys[1] > keys[0] ? 1 : 0;
            places[1] = 1 - places[0];
            sorter.largest(keys, 2, size, kept - 2, places, 2);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
