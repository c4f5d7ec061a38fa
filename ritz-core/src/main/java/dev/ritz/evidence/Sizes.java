package dev.ritz.evidence;

import dev.ritz.sampling.Extent;

/** How much evidence is kept for each of so many nodes. Each size shrinks as the graph grows, down to a floor. */
public record Sizes(int nodeCount) {
    int sketchWidth() {
        return nodeCount <= 1 << 14 ? 256 : Integer.highestOneBit(shareOf(10 << 20, 32, 128));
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
    public static long bytesFor(Extent view, int threads) {
        Sizes sizes = new Sizes(view.nodes());
        int directions = view.directed() ? 2 : 1;
        int extras = (view.directed() ? 2 : 0) + (view.timed() ? 2 : 0) + (view.weighted() ? 1 : 0);
        // The room in which sketches are made is free again when the decoders are.
        long whileSketching = 2L * sizes.sketchWidth();
        long decoders = (4L * directions + (view.timed() ? 2 : 0)) * sizes.decoderRank();
        long floatsPerNode = 4L * sizes.sketchWidth()
                + Math.max(whileSketching, decoders)
                + 8L * directions * sizes.lookAlikes()
                + (24L + 4L * extras) * threads
                + 20;
        if (view.featureColumns() > 0) {
            floatsPerNode += 5L * Math.min(view.featureColumns(), sizes.wordWidth())
                    + 9L * Math.min(view.featureColumns(), sizes.topics())
                    + 3L * sizes.sketchWidth()
                    + 6L * Content.NEAREST;
        }
        return Float.BYTES * (floatsPerNode * view.nodes() + (3L + extras) * 2 * view.links());
    }
}
