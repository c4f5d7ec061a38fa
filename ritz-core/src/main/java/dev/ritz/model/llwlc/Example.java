package dev.ritz.model.llwlc;

import dev.ritz.kernel.Matrix;
import dev.ritz.model.PairCache;

/**
 * All that the network needs of one pair. None of it is learned, so it can be kept from epoch to epoch.
 *
 * @param values the Ritz values R as a row of log(1 + λ), padded with zeros
 * @param vectors Vᵀ: a row for each Ritz vector, without padding, and a column for each class of {@link Twins}
 * @param counts the nodes in each of those classes
 * @param signals the signals on the nodes, in that basis
 */
record Example(Matrix values, Matrix vectors, int[] counts, Signals signals) implements PairCache.Entry {
    /** The headers of the objects that hold the numbers, and an entry in a hash table. */
    private static final int OVERHEAD_BYTES = 320;

    int classes() {
        return counts.length;
    }

    @Override
    public long bytes() {
        long numbers = (long) values.columns() + vectors.values().length + counts.length + signals.numberCount();
        return OVERHEAD_BYTES + Float.BYTES * numbers;
    }
}
