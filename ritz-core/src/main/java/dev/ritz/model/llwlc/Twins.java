package dev.ritz.model.llwlc;

import dev.ritz.kernel.Matrix;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/**
 * The nodes of a subgraph in classes that have the same row of V, as the leaves of one hub do. Such nodes have the same
 * state after every block, so one stands for all. The pair's two ends are the first two classes, and have no twins.
 *
 * @param vectors Vᵀ with a column for each class, in the order of their first nodes
 * @param counts the nodes in each class
 */
record Twins(Matrix vectors, int[] counts) {
    private static final int ENDS = 2;

    /** From Vᵀ with a column for each node. */
    static Twins of(Matrix all) {
        int[] hashes = hashes(all);
        int[] firsts = new int[all.columns()];
        int[] counts = new int[all.columns()];
        // Open addressing; a slot holds the number of a class, and no end's is ever put there.
        int[] slots = new int[4 * Integer.highestOneBit(all.columns())];
        int classes = 0;
        for (int node = 0; node < all.columns(); node++) {
            int slot = HashCommon.mix(hashes[node]) & (slots.length - 1);
            while (slots[slot] != 0 && !sameColumns(all, node, firsts[slots[slot]])) {
                slot = (slot + 1) & (slots.length - 1);
            }
            if (slots[slot] != 0) {
                counts[slots[slot]]++;
            } else {
                slots[slot] = node < ENDS ? 0 : classes;
                firsts[classes] = node;
                counts[classes++] = 1;
            }
        }
        return new Twins(select(all, firsts, classes), Arrays.copyOf(counts, classes));
    }

    /** From the first and last Ritz vectors alone, which tell most classes apart. */
    private static int[] hashes(Matrix all) {
        int[] hashes = new int[all.columns()];
        for (int node = 0; all.rows() > 0 && node < hashes.length; node++) {
            hashes[node] = 31 * Float.floatToRawIntBits(all.get(0, node))
                    + Float.floatToRawIntBits(all.get(all.rows() - 1, node));
        }
        return hashes;
    }

    private static boolean sameColumns(Matrix all, int first, int second) {
        for (int row = 0; row < all.rows(); row++) {
            if (all.get(row, first) != all.get(row, second)) {
                return false;
            }
        }
        return true;
    }

    private static Matrix select(Matrix all, int[] columns, int count) {
        Matrix selected = new Matrix(all.rows(), count);
        for (int row = 0; row < all.rows(); row++) {
            for (int i = 0; i < count; i++) {
                selected.set(row, i, all.get(row, columns[i]));
            }
        }
        return selected;
    }
}
