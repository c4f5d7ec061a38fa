package dev.ritz.evaluate;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import java.util.List;
import java.util.stream.IntStream;

final class TestNetworks {
    private TestNetworks() {}

    /** The same links between the same numbers, on nodes that have names. */
    static Network named(Graph graph) {
        int sources = graph.nodes().sourceCount();
        NodeNames names = graph.twoSided()
                ? NodeNames.twoSided(names(sources), names(graph.nodeCount() - sources))
                : NodeNames.of(names(sources));
        return new Network(
                new Graph(names.nodes(), graph.directed(), graph.links(), graph.values()), names, List.of(), null);
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(i -> "n" + i).toList();
    }
}
