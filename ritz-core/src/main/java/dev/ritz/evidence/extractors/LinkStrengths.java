package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Transitions;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Slice;
import dev.ritz.storage.DoubleArray;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Weights and times as strengths of links. They count by rank, which makes unit, offset and outliers irrelevant. */
final class LinkStrengths {
    private LinkStrengths() {}

    /** For each value, the share of all that are above it, equals counting half: strictly between 0 and 1. */
    static DoubleArray shareAbove(int count, IntToDoubleFunction value) {
        // Adding 0 makes the two zeros one value.
        double[] sorted = IntStream.range(0, count)
                .mapToDouble(i -> value.applyAsDouble(i) + 0.0)
                .toArray();
        Arrays.sort(sorted);
        IntArrayList starts = new IntArrayList();
        for (int i = 0; i < count; i++) {
            if (i == 0 || sorted[i] != sorted[starts.size() - 1]) {
                sorted[starts.size()] = sorted[i];
                starts.add(i);
            }
        }
        int distinct = starts.size();
        starts.add(count);
        return DoubleArray.of(count, i -> {
            int place = Arrays.binarySearch(sorted, 0, distinct, value.applyAsDouble(i) + 0.0);
            return (2.0 * count - starts.getInt(place) - starts.getInt(place + 1)) / (2.0 * count);
        });
    }

    /** The strengths of a node's links. */
    static DoubleStream at(Adjacency around, int node, IntToDoubleFunction strength) {
        Slice row = around.row(node);
        return IntStream.range(0, row.size()).mapToDouble(i -> strength.applyAsDouble(row.link(i)));
    }

    static Transitions step(String name, Adjacency around, IntToDoubleFunction strength, Extraction out) {
        return out.stored(name, around, Transitions.weighted(around, strength));
    }
}
