package dev.ritz.graph;

import dev.ritz.features.NodeFeatures;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a network down to some of its nodes. */
public final class Subnetworks {
    private Subnetworks() {}

    public static Network largestComponent(Network network) {
        Components components = new Components(network.graph());
        if (components.count() <= 1) {
            return network;
        }
        int largest = components.largest();
        int[] nodes = IntStream.range(0, network.graph().nodeCount())
                .filter(node -> components.of(node) == largest)
                .toArray();
        Groups groups = network.graph().groups();
        Network part = induced(network, nodes);
        return part.withGraph(part.graph()
                .withGroups(groups.keep(group -> components.of(groups.membersOf(group)[0]) == largest)
                        .renumbered(nodes.length, node -> Arrays.binarySearch(nodes, node))));
    }

    /**
     * The nodes with all the links among them, and all that is known of either. Nodes are numbered by side and key, so
     * they keep their order. Finding the links takes at most the square of their number, whatever their degrees.
     *
     * @param nodes distinct and ascending
     */
    public static Network induced(Network network, int[] nodes) {
        NodeNames names = network.graph().twoSided()
                ? NodeNames.twoSided(namesOn(Side.SOURCE, network, nodes), namesOn(Side.TARGET, network, nodes))
                : NodeNames.of(namesOn(Side.SOURCE, network, nodes));
        List<String> labels = network.labels().isEmpty()
                ? List.of()
                : Arrays.stream(nodes).mapToObj(network.labels()::get).toList();
        NodeFeatures features = network.nodeFeatures();
        return new Network(
                linksAmong(network.graph(), nodes, names.nodes()),
                names,
                labels,
                features == null ? null : features.select(nodes));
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
                renumbered, graph.directed(), links.build(), graph.values().select(originals.toIntArray()));
    }
}
