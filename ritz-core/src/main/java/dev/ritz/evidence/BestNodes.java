package dev.ritz.evidence;

import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;

/** Keeps the nodes with the highest values of those offered; of equals, the ones with the smaller keys. */
public final class BestNodes {
    private final int capacity;
    private final LongHeapPriorityQueue worstFirst = new LongHeapPriorityQueue();
    private float threshold = Float.NEGATIVE_INFINITY;

    public BestNodes(int capacity) {
        this.capacity = capacity;
    }

    /** Whether a node of this value could be kept: a cheap test to make before a dear one. */
    public boolean admits(float value) {
        return value >= threshold;
    }

    public void offer(int node, float value) {
        worstFirst.enqueue((long) sortable(Float.floatToIntBits(value)) << 32 | (Integer.MAX_VALUE - node));
        if (worstFirst.size() > capacity) {
            worstFirst.dequeueLong();
            threshold = Float.intBitsToFloat(sortable((int) (worstFirst.firstLong() >> 32)));
        }
    }

    /** Maps a float's bits to an int of the same order, and back. */
    private static int sortable(int bits) {
        return bits ^ ((bits >> 31) & Integer.MAX_VALUE);
    }

    /** Removes the nodes, and returns them best first. */
    public int[] drain() {
        int[] nodes = new int[worstFirst.size()];
        for (int i = nodes.length - 1; i >= 0; i--) {
            nodes[i] = Integer.MAX_VALUE - (int) worstFirst.dequeueLong();
        }
        return nodes;
    }
}
