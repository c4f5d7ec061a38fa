package dev.ritz.web.server;

import dev.ritz.explain.Node;
import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.Network;
import dev.ritz.graph.Triples;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A stretch of the links of one node, of {@code count} in all. Without types, links both ways between two nodes are one. */
record NodeLinks(int count, List<Link> links) {
    private static final int MOST_SORTED = 20_000;

    /** Names that are numbers go by their length first, so that 9 comes before 10. */
    private static final Comparator<Link> FOR_READING = Comparator.comparing(Link::type)
            .thenComparing(Link::arrow)
            .thenComparingInt(link -> link.node.shown().chars().allMatch(Character::isDigit)
                    ? link.node.shown().length()
                    : Integer.MAX_VALUE)
            .thenComparing(link -> link.node.shown(), String.CASE_INSENSITIVE_ORDER);

    /** {@code arrow} is one of — → ← ↔, as read from the node to this other one. */
    record Link(Node node, String type, String arrow) {}

    static NodeLinks of(Network network, int node, int skip, int top) {
        Triples triples = network.triples();
        Graph graph = network.graph();
        int count = triples == null ? graph.degree(node) : triples.end(node) - triples.start(node);
        IntFunction<Link> link = i -> triples == null
                ? plain(network, node, graph.neighbours().neighbour(node, i))
                : typed(network, triples, triples.start(node) + i);
        Stream<Link> rest = count <= MOST_SORTED
                ? IntStream.range(0, count).mapToObj(link).sorted(FOR_READING).skip(skip)
                : IntStream.range(skip, count).mapToObj(link);
        return new NodeLinks(count, rest.limit(top).toList());
    }

    private static Link plain(Network network, int node, int other) {
        Graph graph = network.graph();
        String directed = !graph.hasLink(node, other) ? "←" : graph.hasLink(other, node) ? "↔" : "→";
        return new Link(Node.of(network, other), "", graph.directed() ? directed : "—");
    }

    private static Link typed(Network network, Triples triples, int at) {
        LinkTypes types = triples.types();
        int relation = triples.relationAt(at);
        String directed = types.isSymmetric(relation) ? "—" : relation % 2 == 1 ? "←" : "→";
        return new Link(
                Node.of(network, triples.nodeAt(at)),
                types.names().get(relation / 2),
                network.graph().directed() ? directed : "—");
    }
}
