package dev.ritz.testing;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/** Small seeded graphs. */
public final class TestGraphs {
    private TestGraphs() {}

    /** Exactly {@code links} links, drawn uniformly. */
    public static Graph random(int nodes, int links, long seed) {
        return random(Nodes.numbered(nodes), false, links, seed);
    }

    public static Graph random(Nodes nodes, boolean directed, int links, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        GraphBuilder builder = new GraphBuilder(nodes, directed);
        Graph empty = builder.build();
        Set<Long> drawn = new HashSet<>();
        while (drawn.size() < links) {
            int u = random.nextInt(nodes.count());
            int v = random.nextInt(nodes.count());
            if (nodes.canLink(u, v) && drawn.add(empty.canonical(u, v))) {
                builder.add(u, v);
            }
        }
        return builder.build();
    }

    /** Node i is in community i / size; a pair is linked with one chance inside a community and another between two. */
    public static Graph communities(int count, int size, double inside, double between, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(count * size), false);
        for (int u = 0; u < count * size; u++) {
            for (int v = 0; v < u; v++) {
                if (random.nextDouble() < (u / size == v / size ? inside : between)) {
                    builder.add(u, v);
                }
            }
        }
        return builder.build();
    }

    public static Graph complete(int nodes) {
        return communities(1, nodes, 1, 0, 0);
    }

    public static Graph ring(int nodes) {
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(nodes), false);
        for (int node = 0; node < nodes; node++) {
            builder.add(node, (node + 1) % nodes);
        }
        return builder.build();
    }

    /** Node 0 is the centre. */
    public static Graph star(int leaves) {
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(leaves + 1), false);
        for (int leaf = 1; leaf <= leaves; leaf++) {
            builder.add(0, leaf);
        }
        return builder.build();
    }
}
