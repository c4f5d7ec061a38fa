package dev.ritz.bench.pretrain;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import java.util.Arrays;
import java.util.SplittableRandom;

/** A part of a real graph: the nodes that a walk with restarts visits first, with some or all of the links among them. */
final class GraphSample {
    private GraphSample() {}

    static View of(View whole, SplittableRandom random) {
        Adjacency around = whole.graph().neighbours();
        int size = (int) GeneratedGraph.between(20, 4_000, random);
        double restart = GeneratedGraph.between(0.01, 0.5, random);
        int start = whole.graph().links().source(random.nextInt(whole.graph().linkCount()));
        Int2IntLinkedOpenHashMap numbers = new Int2IntLinkedOpenHashMap();
        for (int step = 0, at = start; numbers.size() < size && step < 100 * size; step++) {
            numbers.putIfAbsent(at, numbers.size());
            at = random.nextDouble() < restart ? start : around.neighbour(at, random.nextInt(around.degree(at)));
        }
        int[] members = numbers.keySet().toIntArray();
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(members.length), false);
        for (int member : members) {
            Arrays.stream(around.of(member))
                    .filter(numbers::containsKey)
                    .forEach(other -> builder.add(numbers.get(member), numbers.get(other)));
        }
        Graph induced = builder.build();
        // These graphs are denser than most, so half of the samples are thinned.
        double kept = random.nextBoolean()
                ? 1
                : GeneratedGraph.between(3, 30, random) * members.length / (2.0 * induced.linkCount());
        long seed = random.nextLong();
        NodeFeatures features = whole.nodeFeatures();
        return new View(
                induced.keep(link -> Hashing.uniform(Hashing.of(seed, link)) < kept),
                features == null || random.nextBoolean() ? null : features.select(members));
    }
}
