package dev.ritz.subgraph;

import dev.ritz.graph.Nodes;
import dev.ritz.support.Hashing;
import java.util.Arrays;

/**
 * The nodes near a pair and the links among them, except the pair's own. It has no direction or weights. Immutable.
 *
 * <p>Its nodes are known by their places, 0 to {@code size() - 1}. The pair's ends u and v are at places 0 and 1.
 *
 * <pre>{@code
 * for (int at = subgraph.start(x); at < subgraph.end(x); at++) { int y = subgraph.neighbour(at); ... }
 * }</pre>
 */
public final class Subgraph {
    private static final int UNREACHED = Integer.MAX_VALUE;

    private final int[] nodes;
    private final int[] offsets;
    private final int[] neighbours;
    private final int radius;
    private final Nodes keys;
    private final int[] toU;
    private final int[] toV;

    Subgraph(int[] nodes, int[] offsets, int[] neighbours, int radius, Nodes keys) {
        this.nodes = nodes;
        this.offsets = offsets;
        this.neighbours = neighbours;
        this.radius = radius;
        this.keys = keys;
        int[] queue = new int[nodes.length];
        toU = distances(0, 1, queue);
        toV = distances(1, 0, queue);
    }

    private int[] distances(int source, int avoided, int[] queue) {
        int[] distances = new int[nodes.length];
        Arrays.fill(distances, UNREACHED);
        distances[source] = 0;
        distances[avoided] = 0;
        queue[0] = source;
        for (int head = 0, tail = 1; head < tail && tail < nodes.length - 1; head++) {
            int x = queue[head];
            int next = distances[x] + 1;
            for (int at = offsets[x], end = offsets[x + 1]; at < end; at++) {
                int y = neighbours[at];
                // 1 if y was not reached before; a branch here would be mispredicted at random.
                int fresh = (next - distances[y]) >>> 31;
                queue[tail] = y;
                tail += fresh;
                distances[y] += (next - distances[y]) & -fresh;
            }
        }
        return distances;
    }

    public int size() {
        return nodes.length;
    }

    public int linkCount() {
        return neighbours.length / 2;
    }

    /** The graph's node at a place. */
    public int node(int place) {
        return nodes[place];
    }

    /** A copy of the graph's nodes, by place. */
    public int[] nodes() {
        return nodes.clone();
    }

    /** A random number for one node of this subgraph: a hash of the seed and of the keys of the pair and the node. */
    public long draw(long seed, int place) {
        return Hashing.of(Hashing.of(seed, keys.key(nodes[0]), keys.key(nodes[1])), keys.key(nodes[place]));
    }

    /** The number of neighbours inside this subgraph. */
    public int degree(int place) {
        return offsets[place + 1] - offsets[place];
    }

    public int start(int place) {
        return offsets[place];
    }

    public int end(int place) {
        return offsets[place + 1];
    }

    /** The place of the neighbour at a position. */
    public int neighbour(int at) {
        return neighbours[at];
    }

    /** The distance to the nearer end of the pair. */
    public int hop(int place) {
        return Math.min(toU[place], toV[place]);
    }

    /** Whether a node is as far from the pair as the subgraph was allowed to reach. */
    public boolean onBoundary(int place) {
        return hop(place) >= radius;
    }

    /**
     * The double-radius label (Zhang and Chen, 2018): 1 + min(a, b) + ⌊d/2⌋(⌊d/2⌋ + d mod 2 - 1), where a is the
     * distance to u avoiding v, b the distance to v avoiding u, and d = a + b. The ends have 1, and a node that cannot
     * reach both has 0. Labels have no upper limit, so a model caps them.
     */
    public int label(int place) {
        if (toU[place] == UNREACHED || toV[place] == UNREACHED) {
            return 0;
        }
        long sum = (long) toU[place] + toV[place];
        long half = sum / 2;
        return (int) Math.min(Integer.MAX_VALUE, 1 + hop(place) + half * (half + sum % 2 - 1));
    }

    /** The labels by place, as rows of a table of {@code count}: larger ones share its last row. */
    public int[] labels(int count) {
        int[] labels = new int[size()];
        for (int place = 0; place < labels.length; place++) {
            labels[place] = Math.min(label(place), count - 1);
        }
        return labels;
    }
}
