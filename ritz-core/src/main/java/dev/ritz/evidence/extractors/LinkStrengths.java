package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Transitions;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Slice;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Weights and times as strengths of links. They count by rank, which makes unit, offset and outliers irrelevant. */
final class LinkStrengths {
    private LinkStrengths() {}

    /** For each value, the share of all that are above it, equals counting half: strictly between 0 and 1. */
    static double[] shareAbove(int count, IntToDoubleFunction value) {
        double[] values = new double[count];
        Arrays.setAll(values, value);
        int[] order = Orders.descending(values);
        double[] shares = new double[count];
        for (int from = 0, to = 0; from < count; from = to) {
            while (to < count && values[order[to]] == values[order[from]]) {
                to++;
            }
            for (int i = from; i < to; i++) {
                shares[order[i]] = (from + to) / (2.0 * count);
            }
        }
        return shares;
    }

    /** The strengths of a node's links. */
    static DoubleStream at(Adjacency around, int node, IntToDoubleFunction strength) {
        Slice row = around.row(node);
        return IntStream.range(0, row.size()).mapToDouble(i -> strength.applyAsDouble(row.link(i)));
    }

    static Transitions step(String name, Adjacency around, IntToDoubleFunction strength, Extraction out) {
        return out.stored(name, around, Transitions.weighted(around, strength));
    }

    /** Declares the walks of two steps on which each link counts by its strength, and returns those of three. */
    static Extraction.Walk addWalks(String name, IntToDoubleFunction strength, Hyperparameters chosen, Extraction out) {
        Transitions strong = step(name, out.graph().neighbours(), strength, out);
        Extraction.Walk first = out.walk(strong, chosen.get("budget"));
        if (!out.graph().twoSided()) {
            first.then(strong).propose(name + "-2");
        }
        return first.then(out.random()).then(strong);
    }
}
