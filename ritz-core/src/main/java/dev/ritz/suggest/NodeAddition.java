package dev.ritz.suggest;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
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
        NodeNames names = network.graph().twoSided()
                ? NodeNames.twoSided(namesOn(Side.SOURCE, network), namesOn(Side.TARGET, network))
                : NodeNames.of(namesOn(Side.SOURCE, network));
        int place = names.find(side, name);
        List<String> labels = new ArrayList<>(network.labels());
        if (!labels.isEmpty()) {
            labels.add(place, "");
        }
        NodeFeatures rows = network.nodeFeatures();
        return new Network(
                        graphWith(network.graph(), names, place),
                        names,
                        labels,
                        rows == null ? null : rowsWith(rows, place))
                .withNonLinks(moved(network.nonLinks(), place))
                .withReadSettings(network.readSettings());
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

    private static Pairs moved(Pairs pairs, int place) {
        return Pairs.wrap(IntStream.range(0, pairs.size())
                .mapToLong(i -> Pairs.pack(moved(pairs.source(i), place), moved(pairs.target(i), place)))
                .toArray());
    }

    private Graph graphWith(Graph graph, NodeNames names, int place) {
        GraphBuilder builder = new GraphBuilder(names.nodes(), graph.directed());
        LinkValues values = graph.values();
        for (int link = 0; link < graph.linkCount(); link++) {
            builder.addLike(
                    moved(graph.links().source(link), place),
                    moved(graph.links().target(link), place),
                    values,
                    link);
        }
        float weight = values.weighted() ? median(values.weights()) : Float.NaN;
        double time = Arrays.stream(values.lastTimes()).max().orElse(Double.NaN);
        IntStream.of(successors).distinct().forEach(to -> builder.add(place, moved(to, place), weight, time, time));
        IntStream.of(predecessors)
                .distinct()
                .forEach(from -> builder.add(moved(from, place), place, weight, time, time));
        return builder.build()
                .withGroups(graph.groups().renumbered(names.nodes().count(), node -> moved(node, place)));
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
