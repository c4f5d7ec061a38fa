package dev.ritz.nn;

import dev.ritz.kernel.Kernels;
import java.util.Arrays;

/**
 * Sort pooling (Zhang et al., 2018): a fixed number of a graph's nodes, those with the largest keys, in descending
 * order. Of equal keys the earlier comes first. The choice has no gradient. Not thread-safe: each pass has its own.
 *
 * <p>A key's place is found by counting the greater keys, which takes no branch that could be mispredicted. That is
 * quadratic, so it is done on a short list of contenders, which is cut to its best whenever it is full.
 */
public final class SortPooling {
    /** The most keys that can be chosen. */
    private static final int MOST_KEPT = 32;

    private static final int CONTENDERS = 2 * MOST_KEPT;

    private final float[] contenders = new float[CONTENDERS];
    private final int[] indices = new int[CONTENDERS];
    private final float[] greater = new float[CONTENDERS];
    private final int[] equalsSeen = new int[CONTENDERS];
    private final int[] sorted = new int[CONTENDERS];

    /**
     * Writes the indices of the {@code kept} largest of the keys {@code from} to {@code to - 1} to {@code chosen}, from
     * {@code at} on. There must be at least so many keys.
     */
    public void largest(float[] keys, int from, int to, int kept, int[] chosen, int at) {
        if (kept > Math.min(MOST_KEPT, to - from)) {
            throw new IllegalArgumentException("Cannot choose " + kept + " of " + (to - from) + " keys");
        }
        int next = Math.min(to, from + CONTENDERS);
        for (int index = from; index < next; index++) {
            contenders[index - from] = keys[index];
            indices[index - from] = index;
        }
        sort(next - from);
        while (next < to && kept > 0) {
            next = challenge(keys, next, to, kept);
        }
        System.arraycopy(sorted, 0, chosen, at, kept);
    }

    /** Sorts the best so far together with as many better keys as fit, and returns the first index that is unread. */
    private int challenge(float[] keys, int from, int to, int kept) {
        for (int place = 0; place < kept; place++) {
            indices[place] = sorted[place];
            contenders[place] = keys[sorted[place]];
        }
        float bar = contenders[kept - 1];
        int count = kept;
        int index = from;
        for (; index < to && count < CONTENDERS; index++) {
            contenders[count] = keys[index];
            indices[count] = index;
            // Kept if the difference is negative; else it is written over by the next.
            count += Float.floatToRawIntBits(bar - keys[index]) >>> 31;
        }
        if (count > kept) {
            sort(count);
        }
        return index;
    }

    private void sort(int count) {
        Kernels.ACTIVE.countGreater(contenders, count, greater);
        Arrays.fill(equalsSeen, 0);
        // NaN has no place in the order, and leaves a gap that must still hold an index.
        System.arraycopy(indices, 0, sorted, 0, count);
        for (int i = 0; i < count; i++) {
            int place = (int) greater[i];
            sorted[place + equalsSeen[place]++] = indices[i];
        }
    }
}
