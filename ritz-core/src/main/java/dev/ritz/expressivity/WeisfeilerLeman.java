package dev.ritz.expressivity;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Slice;
import dev.ritz.support.Hashing;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.List;

/**
 * Colour refinement, or 1-WL (Weisfeiler and Leman, 1968): the limit of what message passing can tell apart. A colour
 * is a 64-bit hash of its history, so the colours of different graphs can be compared.
 */
public final class WeisfeilerLeman {
    private WeisfeilerLeman() {}

    /** The groups of graphs that refinement cannot tell apart. */
    public static Groups group(List<Graph> graphs) {
        Long2IntOpenHashMap first = new Long2IntOpenHashMap();
        int[] labels = new int[graphs.size()];
        Arrays.setAll(labels, i -> first.computeIfAbsent(hash(graphs.get(i)), unseen -> i));
        return new Groups(labels);
    }

    /** Of the colours after the first round that splits none: they hold the numbers of links between all colours. */
    private static long hash(Graph graph) {
        long[] colours = new long[graph.nodeCount()];
        int count = new LongOpenHashSet(colours).size();
        int before;
        do {
            before = count;
            colours = refine(graph.neighbours(), colours);
            count = new LongOpenHashSet(colours).size();
        } while (count > before);
        return Arrays.stream(colours).map(Hashing::mix).sum();
    }

    private static long[] refine(Adjacency around, long[] colours) {
        long[] refined = new long[colours.length];
        for (int node = 0; node < colours.length; node++) {
            long multiset = 0;
            Slice row = around.row(node);
            for (int at = 0; at < row.size(); at++) {
                multiset += Hashing.mix(colours[row.node(at)]);
            }
            refined[node] = Hashing.of(colours[node], 1, multiset);
        }
        return refined;
    }
}
