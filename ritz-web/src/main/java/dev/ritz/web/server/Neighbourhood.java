package dev.ritz.web.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ritz.HeldOutFigures;
import dev.ritz.LinkModel;
import dev.ritz.Query;
import dev.ritz.explain.Node;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.suggest.Proposal;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the page draws around a node.
 *
 * @param nodes the node, some of its neighbours, and then the target of each suggestion
 * @param neighbours how many of the nodes are its neighbours: those with most links to the suggested ones
 * @param links all among the nodes, as pairs of places
 * @param conditions what a suggestion had to meet, in words
 */
record Neighbourhood(
        List<Node> nodes,
        int neighbours,
        List<Entry> suggestions,
        boolean directed,
        List<List<Integer>> links,
        HeldOutFigures heldOut,
        List<String> conditions) {
    private static final int MOST_NEIGHBOURS = 16;
    private static final int LOOKED_AT = 10_000;

    /** A suggestion, with its ends as {@code /v1/explain} takes them. */
    record Entry(
            String source,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String type,
            String target,
            int rank,
            double confidence,
            String why) {}

    static Neighbourhood of(LinkModel model, Query query, int node) {
        Network network = model.network();
        List<Proposal> proposals = Answering.all(model, query);
        Adjacency around = network.graph().neighbours();
        int[] suggested = proposals.stream()
                .mapToInt(next -> next.source() == node ? next.target() : next.source())
                .toArray();
        int[] all = around.first(node, LOOKED_AT)
                .filter(other -> Arrays.stream(suggested).noneMatch(target -> target == other))
                .toArray();
        // A tie through a hub says less, so it counts for less.
        double[] ties = Arrays.stream(all)
                .mapToDouble(other -> Arrays.stream(suggested)
                                .filter(target -> around.contains(other, target))
                                .count()
                        / Math.log(2 + around.degree(other)))
                .toArray();
        int[] neighbours = Arrays.stream(Orders.descending(ties))
                .limit(MOST_NEIGHBOURS)
                .map(i -> all[i])
                .toArray();
        int[] nodes = Stream.of(new int[] {node}, neighbours, suggested)
                .flatMapToInt(Arrays::stream)
                .toArray();
        NodeNames names = network.names();
        return new Neighbourhood(
                Node.of(network, nodes),
                neighbours.length,
                proposals.stream()
                        .map(next -> new Entry(
                                names.name(next.source()),
                                next.type(),
                                names.name(next.target()),
                                next.rank(),
                                next.confidence(),
                                next.why()))
                        .toList(),
                network.graph().directed(),
                linksAmong(network.graph(), nodes),
                model.heldOut(query),
                query.inWords().conditions());
    }

    private static List<List<Integer>> linksAmong(Graph graph, int[] nodes) {
        return IntStream.range(0, nodes.length)
                .boxed()
                .flatMap(i -> IntStream.range(graph.directed() ? 0 : i + 1, nodes.length)
                        .filter(j -> graph.hasLink(nodes[i], nodes[j]))
                        .mapToObj(j -> List.of(i, j)))
                .toList();
    }
}
