package dev.ritz.evidence;

import dev.ritz.kernel.SparseMatrix;
import it.unimi.dsi.fastutil.longs.LongHeaps;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Keeps the nodes with the highest values of those offered; of equals, the ones with the smaller keys. */
public final class BestNodes {
    private final IntPredicate eligible;
    /** Value and node in one number each; once full, a heap with the worst on top. */
    private final long[] kept;

    private int size;
    private float threshold = Float.NEGATIVE_INFINITY;

    /** {@code eligible} is asked only about nodes whose value is high enough, so it may be slow. */
    public BestNodes(int capacity, IntPredicate eligible) {
        this.eligible = eligible;
        kept = new long[capacity];
    }

    public void offer(int node, float value) {
        if (value >= threshold) {
            consider(node, value);
        }
    }

    /** The least value that can still be kept. */
    public float threshold() {
        return threshold;
    }

    private void consider(int node, float value) {
        long entry = (long) sortable(Float.floatToIntBits(value)) << 32 | (Integer.MAX_VALUE - node);
        if ((size == kept.length && (size == 0 || entry < kept[0])) || !eligible.test(node)) {
            return;
        }
        if (size == kept.length) {
            kept[0] = entry;
            LongHeaps.downHeap(kept, size, 0, null);
        } else {
            kept[size++] = entry;
            if (size < kept.length) {
                return;
            }
            LongHeaps.makeHeap(kept, size, null);
        }
        threshold = valueOf(kept[0]);
    }

    /** Maps a float's bits to an int of the same order, and back. */
    private static int sortable(int bits) {
        return bits ^ ((bits >> 31) & Integer.MAX_VALUE);
    }

    /** The nodes, best first. */
    public int[] nodes() {
        Arrays.sort(kept, 0, size);
        int[] nodes = new int[size];
        for (int i = 0; i < size; i++) {
            nodes[i] = nodeOf(kept[size - 1 - i]);
        }
        return nodes;
    }

    /** Makes a row of the nodes and their values, best first. */
    public void appendTo(SparseMatrix.Builder rows) {
        Arrays.sort(kept, 0, size);
        for (int i = size - 1; i >= 0; i--) {
            rows.add(nodeOf(kept[i]), valueOf(kept[i]));
        }
        rows.endRow();
    }

    private static int nodeOf(long entry) {
        return Integer.MAX_VALUE - (int) entry;
    }

    private static float valueOf(long entry) {
        return Float.intBitsToFloat(sortable((int) (entry >> 32)));
    }
}
