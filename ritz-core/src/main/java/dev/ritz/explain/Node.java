package dev.ritz.explain;

import dev.ritz.graph.Network;
import java.util.Arrays;
import java.util.List;

/**
 * A node as a person is shown it.
 *
 * @param label empty if it has none
 * @param side {@code source}, or in a graph with two sides {@code target}
 * @param degree how many neighbours it has
 * @param linksOut to how many of them it has a link; without direction, all
 * @param linksIn from how many
 */
public record Node(String name, String label, String side, int degree, int linksOut, int linksIn) {
    public static Node of(Network network, int node) {
        return new Node(
                network.names().name(node),
                network.label(node),
                network.graph().nodes().side(node).word(),
                network.graph().degree(node),
                network.graph().successors().degree(node),
                network.graph().predecessors().degree(node));
    }

    public static List<Node> of(Network network, int[] nodes) {
        return Arrays.stream(nodes).mapToObj(node -> of(network, node)).toList();
    }

    /** The label, or else the name. */
    public String shown() {
        return label.isEmpty() ? name : label;
    }
}
