package dev.ritz.sampling;

import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** Chooses things by the rank of their hashes, without sorting them all. */
final class Ranks {
    private static final int MOST_BITS = 16;

    private Ranks() {}

    /** The indices that lie between two shares of the order of their hashes. Of equals, the smaller comes first. */
    static BitSet between(double fromShare, double toShare, int count, IntToLongFunction hash) {
        long from = Math.round(fromShare * count);
        long to = Math.round(toShare * count);
        int bits = Math.min(MOST_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(count | 1));
        IntUnaryOperator binOf = i -> (int) ((hash.applyAsLong(i) ^ Long.MIN_VALUE) >>> (Long.SIZE - bits));
        int[] starts = new int[(1 << bits) + 1];
        for (int i = 0; i < count; i++) {
            starts[binOf.applyAsInt(i) + 1]++;
        }
        for (int bin = 1; bin < starts.length; bin++) {
            starts[bin] += starts[bin - 1];
        }
        BitSet chosen = new BitSet(count);
        IntArrayList atEdge = new IntArrayList();
        for (int i = 0; i < count; i++) {
            int bin = binOf.applyAsInt(i);
            if (starts[bin] >= from && starts[bin + 1] <= to) {
                chosen.set(i);
            } else if (starts[bin + 1] > from && starts[bin] < to) {
                atEdge.add(i);
            }
        }
        for (int place : Orders.ascending(atEdge.size(), at -> hash.applyAsLong(atEdge.getInt(at)))) {
            int rank = starts[binOf.applyAsInt(atEdge.getInt(place))]++;
            chosen.set(atEdge.getInt(place), rank >= from && rank < to);
        }
        return chosen;
    }
}
