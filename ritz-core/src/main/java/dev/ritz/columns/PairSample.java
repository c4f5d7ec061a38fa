package dev.ritz.columns;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.support.Hashing;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A bounded sample of pairs of nodes, such as the ends of links. */
public record PairSample(int[] firsts, int[] seconds) {
    /** Links, each with its source first. */
    static PairSample ofLinks(Graph graph, int most) {
        Pairs links = graph.links();
        int[] chosen = evenly(links.size(), most);
        return new PairSample(
                Arrays.stream(chosen).map(links::source).toArray(),
                Arrays.stream(chosen).map(links::target).toArray());
    }

    /** The same, and also in reverse where the order of the ends means nothing. */
    public static PairSample ofLinksBothWays(Graph graph, int most) {
        PairSample links = ofLinks(graph, most);
        return graph.directed() || graph.twoSided() ? links : links.bothWays();
    }

    /** Distinct pairs of one side's nodes that share a neighbour: a link's end, and any neighbour of its other end. */
    public static PairSample ofSiblings(Graph graph, boolean ofTargets, int most) {
        Adjacency around = graph.neighbours();
        PairSample links = ofLinksBothWays(graph.undirected(), most);
        LongLinkedOpenHashSet pairs = new LongLinkedOpenHashSet();
        for (int i = 0; i < links.size() && pairs.size() < most; i++) {
            int shared = ofTargets ? links.firsts[i] : links.seconds[i];
            int one = ofTargets ? links.seconds[i] : links.firsts[i];
            int other = around.neighbour(shared, Math.floorMod(Hashing.of(shared, one), around.degree(shared)));
            if (one != other) {
                pairs.add(Pairs.pack(Math.min(one, other), Math.max(one, other)));
            }
        }
        Pairs distinct = Pairs.wrap(pairs.toLongArray());
        return new PairSample(distinct.sources(), distinct.targets());
    }

    /** Nodes and links are in the order of hashed keys, so evenly spaced ones are a fair sample. */
    static int[] evenly(int count, int most) {
        int taken = Math.min(count, most);
        return IntStream.range(0, taken)
                .map(i -> (int) ((long) i * count / taken))
                .toArray();
    }

    public int size() {
        return firsts.length;
    }

    PairSample reversed() {
        return new PairSample(/* firsts= */ seconds, /* seconds= */ firsts);
    }

    public PairSample bothWays() {
        return new PairSample(
                IntStream.concat(Arrays.stream(firsts), Arrays.stream(seconds)).toArray(),
                IntStream.concat(Arrays.stream(seconds), Arrays.stream(firsts)).toArray());
    }

    PairSample filter(IntPredicate index) {
        int[] kept = IntStream.range(0, size()).filter(index).toArray();
        return new PairSample(
                Arrays.stream(kept).map(i -> firsts[i]).toArray(),
                Arrays.stream(kept).map(i -> seconds[i]).toArray());
    }

    /** A measure's known values on some of these pairs. */
    double[] measure(Measure measure, int most) {
        return Arrays.stream(evenly(size(), most))
                .mapToDouble(i -> measure.of(firsts[i], seconds[i]))
                .filter(value -> !Double.isNaN(value))
                .toArray();
    }

    /** The same on pairs whose ends are joined at random, as in the configuration model. */
    double[] measureAtRandom(Measure measure, int count) {
        SplittableRandom random = Hashing.random(0, "random pairs");
        DoubleArrayList values = new DoubleArrayList();
        for (int i = 0; i < count && size() > 0; i++) {
            int u = firsts[random.nextInt(size())];
            int v = seconds[random.nextInt(size())];
            double value = u == v ? Double.NaN : measure.of(u, v);
            if (!Double.isNaN(value)) {
                values.add(value);
            }
        }
        return values.toDoubleArray();
    }
}
