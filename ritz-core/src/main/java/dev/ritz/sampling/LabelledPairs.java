package dev.ritz.sampling;

import dev.ritz.graph.Pairs;

/** Links and non-links to learn from or be judged on. As one list, the links come first. */
public record LabelledPairs(Pairs links, Pairs nonLinks) {
    public int size() {
        return links.size() + nonLinks.size();
    }

    public Pairs all() {
        return links.concat(nonLinks);
    }

    /** The pairs at these places of the one list. */
    public Pairs select(int[] indices) {
        long[] packed = new long[indices.length];
        for (int i = 0; i < packed.length; i++) {
            packed[i] =
                    indices[i] < links.size() ? links.packed(indices[i]) : nonLinks.packed(indices[i] - links.size());
        }
        return Pairs.wrap(packed);
    }

    /** For each of these places, 1 for a link and 0 for a non-link. */
    public float[] truths(int[] indices) {
        float[] truths = new float[indices.length];
        for (int i = 0; i < truths.length; i++) {
            truths[i] = indices[i] < links.size() ? 1 : 0;
        }
        return truths;
    }
}
