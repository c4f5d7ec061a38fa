package dev.ritz.signrank;

import dev.ritz.graph.Adjacency;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds large sets of nodes without a link among them. */
final class IndependentSets {
    /** Up to this many candidates, the set is a largest one. */
    static final int EXACT_LIMIT = 32;

    private IndependentSets() {}

    /** An independent set among ascending candidates, in ascending order. */
    static int[] among(Adjacency around, int[] candidates) {
        int[][] adjacent = Arrays.stream(candidates)
                .mapToObj(node -> Arrays.stream(around.of(node))
                        .map(other -> Arrays.binarySearch(candidates, other))
                        .filter(place -> place >= 0)
                        .toArray())
                .toArray(int[][]::new);
        IntStream chosen = candidates.length <= EXACT_LIMIT ? exact(adjacent) : greedy(adjacent);
        return chosen.map(place -> candidates[place]).sorted().toArray();
    }

    private static IntStream exact(int[][] adjacent) {
        long[] masks = Arrays.stream(adjacent)
                .mapToLong(others ->
                        Arrays.stream(others).mapToLong(other -> 1L << other).sum())
                .toArray();
        long best = largest(masks, (1L << masks.length) - 1);
        return IntStream.range(0, masks.length).filter(node -> (best >> node & 1) == 1);
    }

    /** A node with at most one neighbour is in some largest set. Failing that, the busiest node is in or out. */
    private static long largest(long[] masks, long open) {
        if (open == 0) {
            return 0;
        }
        int busiest = 0;
        int most = 0;
        for (long rest = open; rest != 0; rest &= rest - 1) {
            int node = Long.numberOfTrailingZeros(rest);
            int degree = Long.bitCount(masks[node] & open);
            if (degree <= 1) {
                return largestWith(node, masks, open);
            }
            if (degree > most) {
                most = degree;
                busiest = node;
            }
        }
        long with = largestWith(busiest, masks, open);
        long without = largest(masks, open & ~(1L << busiest));
        return Long.bitCount(with) > Long.bitCount(without) ? with : without;
    }

    private static long largestWith(int node, long[] masks, long open) {
        return 1L << node | largest(masks, open & ~masks[node] & ~(1L << node));
    }

    /** Takes a node of least degree and removes its neighbours, until none is left. On a forest that is exact. */
    private static IntStream greedy(int[][] adjacent) {
        int[] degrees =
                Arrays.stream(adjacent).mapToInt(others -> others.length).toArray();
        boolean[] gone = new boolean[adjacent.length];
        LongHeapPriorityQueue byDegree = new LongHeapPriorityQueue();
        for (int node = 0; node < adjacent.length; node++) {
            byDegree.enqueue((long) degrees[node] << 32 | node);
        }
        IntArrayList chosen = new IntArrayList();
        while (!byDegree.isEmpty()) {
            int node = (int) byDegree.dequeueLong();
            if (gone[node]) {
                continue;
            }
            chosen.add(node);
            gone[node] = true;
            int[] removed =
                    Arrays.stream(adjacent[node]).filter(other -> !gone[other]).toArray();
            Arrays.stream(removed).forEach(other -> gone[other] = true);
            for (int other : removed) {
                for (int next : adjacent[other]) {
                    if (!gone[next]) {
                        byDegree.enqueue((long) --degrees[next] << 32 | next);
                    }
                }
            }
        }
        return chosen.intStream();
    }
}
