package dev.ritz.evidence;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.View;

/** How much evidence is kept for each of so many nodes. Each size shrinks as the graph grows, down to a floor. */
public record Sizes(int nodeCount) {
    int sketchWidth() {
        return Integer.highestOneBit(shareOf(1 << 22, 32, 256));
    }

    int decoderRank() {
        return Math.max(1, Math.min(nodeCount / 3, wholeVectors(shareOf(1 << 23, 16, SignedDecoder.MOST_RANK))));
    }

    int lookAlikes() {
        return shareOf(1 << 23, 16, 32);
    }

    /** Links that are followed in the search for one node's look-alikes. */
    int lookAlikeBudget() {
        return shareOf(1 << 27, 1_000, 8_000);
    }

    /** Features beyond this many are folded together. */
    int wordWidth() {
        return shareOf(1 << 24, 32, Integer.MAX_VALUE);
    }

    int topics() {
        return Math.min(128, wholeVectors(wordWidth()));
    }

    private int shareOf(int total, int least, int most) {
        return Math.max(least, Math.min(most, total / Math.max(1, nodeCount)));
    }

    /** The kernels are fastest on rows that fill their vectors. */
    private static int wholeVectors(int floats) {
        return floats / 16 * 16;
    }

    /** About the most bytes that the evidence of a view holds at once, counted from the arrays of {@link Survey}. */
    public static long bytesFor(View view, int threads) {
        Graph graph = view.graph();
        Sizes sizes = new Sizes(graph.nodeCount());
        int directions = graph.directed() ? 2 : 1;
        int extras = (graph.directed() ? 2 : 0)
                + (graph.values().timed() ? 2 : 0)
                + (graph.values().weighted() ? 1 : 0);
        long floatsPerNode = 6L * sizes.sketchWidth()
                + 4L * directions * sizes.decoderRank()
                + 8L * directions * sizes.lookAlikes()
                + (24L + 4L * extras) * threads
                + 20;
        SparseMatrix features = view.features();
        if (features != null) {
            floatsPerNode += 5L * Math.min(features.columns(), sizes.wordWidth())
                    + 9L * Math.min(features.columns(), sizes.topics())
                    + 3L * sizes.sketchWidth()
                    + 6L * Content.NEAREST;
        }
        return Float.BYTES * (floatsPerNode * graph.nodeCount() + (3L + extras) * 2 * graph.linkCount());
    }
}
