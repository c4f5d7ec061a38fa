package dev.ritz.graph;

import dev.ritz.features.NodeFeatures;
import dev.ritz.storage.IntArray;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a network down to some of its nodes. */
public final class Subnetworks {
    private Subnetworks() {}

    public static Network largestComponent(Network network) {
        Components components = Components.of(network.graph());
        if (components.count() <= 1) {
            return network;
        }
        int largest = components.largest();
        return Renumbering.without(network, node -> components.of(node) != largest);
    }

    /**
     * The nodes with all the links and negatives among them, without types. Nodes are numbered by side and key, so
     * they keep their order. Finding the links takes at most the square of their number, whatever their degrees.
     *
     * @param nodes distinct and ascending
     */
    public static Network induced(Network network, int[] nodes) {
        NodeNames names = network.names().like(side -> namesOn(side, network, nodes));
        List<String> labels = network.labels().isEmpty()
                ? List.of()
                : Arrays.stream(nodes).mapToObj(network.labels()::get).toList();
        NodeFeatures features = network.nodeFeatures();
        return new Network(
                        linksAmong(network.graph(), nodes, names.nodes()),
                        names,
                        labels,
                        features == null ? null : features.select(nodes))
                .withNegatives(network.withTriples(null)
                        .negatives()
                        .map(links -> links.renumbered(names.nodes(), node -> Arrays.binarySearch(nodes, node))));
    }

    private static List<String> namesOn(Side side, Network network, int[] nodes) {
        return Arrays.stream(nodes)
                .filter(node -> network.graph().nodes().side(node) == side)
                .mapToObj(network.names()::name)
                .toList();
    }

    private static Graph linksAmong(Graph graph, int[] nodes, Nodes renumbered) {
        Pairs.Builder links = new Pairs.Builder();
        IntArrayList originals = new IntArrayList();
        for (int u = 0; u < nodes.length; u++) {
            int[] others =
                    graph.degree(nodes[u]) < nodes.length ? graph.successors().of(nodes[u]) : nodes;
            for (int other : others) {
                int v = Arrays.binarySearch(nodes, other);
                int link = v >= 0 && (graph.directed() || u < v) ? graph.linkIndex(nodes[u], other) : -1;
                if (link >= 0) {
                    links.add(u, v);
                    originals.add(link);
                }
            }
        }
        return new Graph(
                renumbered,
                graph.directed(),
                links.build(),
                graph.values().select(IntArray.wrap(originals.toIntArray())));
    }
}
