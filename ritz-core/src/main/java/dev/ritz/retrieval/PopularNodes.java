package dev.ritz.retrieval;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.function.IntPredicate;

/** The candidates of last resort: every node that a source could be linked with, those with the most links first. */
public final class PopularNodes {
    private final Graph graph;
    /** Sorted within each side, so that a node's range of partners is a range here too. */
    private final int[] byDegree;

    private PopularNodes(Graph graph, int[] byDegree) {
        this.graph = graph;
        this.byDegree = byDegree;
    }

    /** For this graph after some changes. The order stays, and new nodes come last. */
    PopularNodes after(Graph changed) {
        return new PopularNodes(changed, byDegree);
    }

    public PopularNodes(Graph graph) {
        this.graph = graph;
        byDegree = Orders.ascending(
                graph.nodeCount(),
                node -> (node < graph.nodes().sourceCount() ? 0 : 1L << 32)
                        - graph.predecessors().degree(node));
    }

    /** Adds new targets for the source until there are {@code count}, or no more exist. */
    public void fill(int source, IntLinkedOpenHashSet targets, int count) {
        fill(source, node -> graph.couldAdd(source, node), targets, count);
    }

    void fill(int source, IntPredicate eligible, IntLinkedOpenHashSet targets, int count) {
        Nodes nodes = graph.nodes();
        for (int i = nodes.partnersStart(source); i < nodes.partnersEnd(source) && targets.size() < count; i++) {
            if (eligible.test(byDegree[i])) {
                targets.add(byDegree[i]);
            }
        }
        nodes.added().takeWhile(node -> targets.size() < count).filter(eligible).forEach(targets::add);
    }
}
