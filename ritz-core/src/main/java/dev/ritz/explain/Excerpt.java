package dev.ritz.explain;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Subnetworks;
import it.unimi.dsi.fastutil.ints.Int2DoubleLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some nodes of a network, with their names and features and all the links among them. Names decide the numbering, so
 * the nodes keep their order and their keys.
 *
 * @param nodes their numbers in the whole network, ascending
 */
public record Excerpt(Network network, int[] nodes) {
    /** A node passes its share on to at most this many neighbours, which in key order are a fair sample. */
    private static final int FOLLOWED = 128;
    /** Past this degree a node's share is not thinned further, so that a hub still gets neighbours of its own. */
    private static final int THINNEST = 16;

    private static final double DECAY = 0.25;

    static Excerpt whole(Network network) {
        return new Excerpt(
                network, IntStream.range(0, network.graph().nodeCount()).toArray());
    }

    /** The cost grows with the square of the number of nodes at most, whatever their degrees. */
    public static Excerpt of(Network network, int[] chosen) {
        int[] nodes = Arrays.stream(chosen).distinct().sorted().toArray();
        return new Excerpt(Subnetworks.induced(network, nodes), nodes);
    }

    /**
     * The needed nodes, and then, up to a size, those that a damped walk from the pair's ends reaches most. If it runs
     * out of nodes it sets out again from elsewhere, since a model needs others to compare the pair with.
     *
     * @param needed the pair's ends first
     */
    static Excerpt around(Network network, int[] needed, int mostNodes, int mostLinks) {
        Adjacency around = network.graph().neighbours();
        IntLinkedOpenHashSet chosen = new IntLinkedOpenHashSet();
        Int2DoubleLinkedOpenHashMap shares = new Int2DoubleLinkedOpenHashMap();
        shares.put(needed[0], 1);
        shares.put(needed[1], 1);
        int[] first = Arrays.stream(needed).distinct().toArray();
        int size = Math.min(mostNodes, around.nodeCount());
        for (long links = 0; chosen.size() < first.length || (chosen.size() < size && links < mostLinks); ) {
            int next = chosen.size() < first.length ? first[chosen.size()] : richest(shares, chosen);
            links += chosen.intStream()
                    .filter(node -> around.contains(next, node))
                    .count();
            chosen.add(next);
            double share = DECAY * shares.remove(next) / Math.min(THINNEST, Math.max(1, around.degree(next)));
            around.first(next, FOLLOWED)
                    .filter(node -> !chosen.contains(node))
                    .forEach(node -> shares.addTo(node, share));
        }
        return of(network, chosen.toIntArray());
    }

    private static int richest(Int2DoubleLinkedOpenHashMap shares, IntLinkedOpenHashSet chosen) {
        return shares.int2DoubleEntrySet().stream()
                .max(Comparator.comparingDouble(Int2DoubleMap.Entry::getDoubleValue))
                .map(Int2DoubleMap.Entry::getIntKey)
                .orElseGet(() -> IntStream.iterate(0, node -> node + 1)
                        .filter(node -> !chosen.contains(node))
                        .findFirst()
                        .orElseThrow());
    }

    /** The number here of a node of the whole network, or a negative one. */
    int place(int node) {
        return Arrays.binarySearch(nodes, node);
    }

    /** The links, each as the positions of its ends in the given order of these nodes. */
    public List<List<Integer>> linksAmong(int[] order) {
        int[] positions = new int[nodes.length];
        for (int i = 0; i < order.length; i++) {
            positions[place(order[i])] = i;
        }
        Pairs links = network.graph().links();
        return IntStream.range(0, links.size())
                .mapToObj(link -> List.of(positions[links.source(link)], positions[links.target(link)]))
                .toList();
    }
}
