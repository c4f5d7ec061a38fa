package dev.ritz.spark;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.support.Orders;
import java.util.stream.IntStream;

/**
 * The nodes by side, and then by falling degree. Dealt out to tasks in this order, like cards, the hubs go to different
 * tasks and every task gets the same mix of work.
 */
final class HubOrder {
    private final Nodes nodes;
    private final int[] order;
    private final int[] places;

    HubOrder(Graph graph) {
        nodes = graph.nodes();
        order = Orders.ascending(
                nodes.count(), node -> (nodes.side(node) == Side.SOURCE ? 0L : Integer.MAX_VALUE) - graph.degree(node));
        places = new int[order.length];
        for (int place = 0; place < order.length; place++) {
            places[order[place]] = place;
        }
    }

    int placeOf(int node) {
        return places[node];
    }

    /** The share of one side's nodes that falls to one of several tasks. */
    IntStream hand(Side side, int task, int tasks) {
        int start = side == Side.SOURCE ? 0 : nodes.sourceCount();
        int end = side == Side.SOURCE ? nodes.sourceCount() : nodes.count();
        return IntStream.iterate(start + task, place -> place < end, place -> place + tasks)
                .map(place -> order[place]);
    }
}
