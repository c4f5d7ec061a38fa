package dev.ritz.suggest;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Renumbering;
import dev.ritz.graph.Side;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A node to add to a network. Its links get the network's median weight and its latest time.
 *
 * @param successors the nodes that it links to
 * @param predecessors the nodes that link to it
 * @param features one row in the network's encoding, or null for an empty one
 */
public record NodeAddition(
        Side side,
        String name,
        int[] successors,
        int[] predecessors,
        @Nullable NodeFeatures features) {

    public Network joined(Network network) {
        if (network.triples() != null) {
            throw new BadInputException(Message.of(
                    "A new node's links would need types; add them to the graph's file, and give that with {graph}."));
        }
        if (network.names().find(side, name) >= 0) {
            throw new BadInputException("There is a node named '" + name + "' already.");
        }
        NodeNames names = network.names().like(which -> namesOn(which, network));
        int place = names.find(side, name);
        Network wider = Renumbering.to(network, names);
        NodeFeatures rows = network.nodeFeatures();
        return wider.withGraph(withLinks(wider.graph(), place))
                .withFeatures(rows == null ? null : rowsWith(rows, place));
    }

    private List<String> namesOn(Side which, Network network) {
        List<String> names = new ArrayList<>(network.names().on(which));
        if (which == side) {
            names.add(name);
        }
        return names;
    }

    /** Nodes are in key order, so those from the new node's place on move up by one. */
    private static int moved(int node, int place) {
        return node < place ? node : node + 1;
    }

    private Graph withLinks(Graph graph, int place) {
        GraphBuilder builder = new GraphBuilder(graph.nodes(), graph.directed()).addLinksOf(graph);
        LinkValues values = graph.values();
        float weight = values.weighted() ? median(values.weights()) : Float.NaN;
        double time = Arrays.stream(values.lastTimes()).max().orElse(Double.NaN);
        IntStream.of(successors).distinct().forEach(to -> builder.add(place, moved(to, place), weight, time, time));
        IntStream.of(predecessors)
                .distinct()
                .forEach(from -> builder.add(moved(from, place), place, weight, time, time));
        return builder.build().withGroups(graph.groups());
    }

    private static float median(float[] weights) {
        float[] sorted = weights.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }

    private NodeFeatures rowsWith(NodeFeatures rows, int place) {
        int added = features == null ? -1 : rows.rows();
        return (features == null ? rows : NodeFeatures.concat(rows.encoding(), List.of(rows, features)))
                .select(IntStream.rangeClosed(0, rows.rows())
                        .map(node -> node == place ? added : node < place ? node : node - 1)
                        .toArray());
    }
}
