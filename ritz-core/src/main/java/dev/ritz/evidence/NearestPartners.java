package dev.ritz.evidence;

import dev.ritz.features.Coordinates;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import java.util.function.IntPredicate;

/** Finds the nearest in space of the nodes that one could be linked with. */
public final class NearestPartners {
    private final Nodes nodes;
    private final KdTree sources;
    private final KdTree targets;

    public NearestPartners(Coordinates places, Nodes nodes, IntPredicate among) {
        this.nodes = nodes;
        sources = new KdTree(places, nodes.on(Side.SOURCE).filter(among));
        targets = new KdTree(places, nodes.on(Side.TARGET).filter(among));
    }

    /** Offers each with its distance negated. */
    public void search(int node, BestNodes best) {
        (nodes.partnersStart(node) == 0 ? sources : targets).search(node, best);
    }
}
