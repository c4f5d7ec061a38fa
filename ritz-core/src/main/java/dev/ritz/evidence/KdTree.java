package dev.ritz.evidence;

import dev.ritz.features.Coordinates;
import dev.ritz.support.Hashing;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Finds the nodes nearest to a place, in bounded time (Bentley, 1975). Safe to share among threads. */
final class KdTree {
    /** The bound on one search. It is reached only where thousands of nodes are wanted or share a place. */
    private static final int COMPARED = 3_000;

    private final Coordinates places;

    /** The tree of a range has its root in the middle, and the two halves beside it. */
    private final int[] nodes;

    private final byte[] axes;

    /** Of those of the nodes that have a place. */
    KdTree(Coordinates places, IntStream of) {
        this.places = places;
        nodes = of.filter(places::has).toArray();
        axes = new byte[nodes.length];
        build(0, nodes.length, Hashing.random(0, "pivots"));
    }

    private void build(int from, int to, SplittableRandom random) {
        if (to - from > 1) {
            int middle = (from + to) >>> 1;
            axes[middle] = widestAxis(from, to);
            select(from, to, middle, random);
            build(from, middle, random);
            build(middle + 1, to, random);
        }
    }

    private byte widestAxis(int from, int to) {
        byte widest = 0;
        double most = 0;
        for (byte axis = 0; axis < places.axisCount(); axis++) {
            double least = Double.POSITIVE_INFINITY;
            double greatest = Double.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                least = Math.min(least, places.of(nodes[i], axis));
                greatest = Math.max(greatest, places.of(nodes[i], axis));
            }
            widest = greatest - least > most ? axis : widest;
            most = Math.max(most, greatest - least);
        }
        return widest;
    }

    /** Hoare's selection, which puts the median along the middle's axis in the middle. */
    private void select(int from, int to, int middle, SplittableRandom random) {
        int axis = axes[middle];
        for (int low = from, high = to - 1; low < high; ) {
            double pivot = places.of(nodes[random.nextInt(low, high + 1)], axis);
            int i = low;
            int j = high;
            while (i <= j) {
                while (places.of(nodes[i], axis) < pivot) {
                    i++;
                }
                while (places.of(nodes[j], axis) > pivot) {
                    j--;
                }
                if (i <= j) {
                    IntArrays.swap(nodes, i++, j--);
                }
            }
            low = j < middle ? i : low;
            high = middle < i ? j : high;
        }
    }

    /** Offers the nodes near one, each with its distance negated. */
    void search(int node, BestNodes best) {
        if (places.has(node)) {
            search(node, best, 0, nodes.length, COMPARED);
        }
    }

    /** Returns what is left of the budget. */
    private int search(int node, BestNodes best, int from, int to, int budget) {
        if (from == to || budget == 0) {
            return budget;
        }
        int middle = (from + to) >>> 1;
        best.offer(nodes[middle], (float) -places.distance(node, nodes[middle]));
        double gap = places.of(node, axes[middle]) - places.of(nodes[middle], axes[middle]);
        int left = search(node, best, gap < 0 ? from : middle + 1, gap < 0 ? middle : to, budget - 1);
        return (float) -Math.abs(gap) < best.threshold()
                ? left
                : search(node, best, gap < 0 ? middle + 1 : from, gap < 0 ? to : middle, left);
    }
}
