package dev.ritz.evaluate;

import dev.ritz.graph.Components;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a network down to its largest connected component. */
final class LargestComponent {
    private LargestComponent() {}

    static Network of(Network network) {
        Graph graph = network.graph();
        Components components = new Components(graph);
        if (components.count() <= 1) {
            return network;
        }
        int largest = components.largest();
        // Nodes are numbered by side and key, so those that stay keep their order.
        int[] kept = IntStream.range(0, graph.nodeCount())
                .filter(node -> components.of(node) == largest)
                .toArray();
        NodeNames names = graph.twoSided()
                ? NodeNames.twoSided(names(network, kept, Side.SOURCE), names(network, kept, Side.TARGET))
                : NodeNames.of(names(network, kept, Side.SOURCE));
        GraphBuilder builder = new GraphBuilder(names.nodes(), graph.directed());
        for (int link = 0; link < graph.linkCount(); link++) {
            int source = Arrays.binarySearch(kept, graph.links().source(link));
            if (source >= 0) {
                builder.addLike(source, Arrays.binarySearch(kept, graph.links().target(link)), graph.values(), link);
            }
        }
        List<String> labels = network.labels().isEmpty()
                ? List.of()
                : Arrays.stream(kept).mapToObj(network.labels()::get).toList();
        SparseMatrix features = network.features();
        return new Network(builder.build(), names, labels, features == null ? null : features.select(kept));
    }

    private static List<String> names(Network network, int[] nodes, Side side) {
        return Arrays.stream(nodes)
                .filter(node -> network.graph().nodes().side(node) == side)
                .mapToObj(network.names()::name)
                .toList();
    }
}
