package dev.ritz.model.heuristic;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Scorer;
import dev.ritz.support.Pool;
import java.util.function.Supplier;

/** A row that sums long walks, which could use the asked link; so it can walk as if one of the source's were absent. */
abstract class WalkRow implements Row {
    private final Adjacency around;
    private int source;
    private int cut;

    WalkRow(Graph graph) {
        around = graph.neighbours();
    }

    /** Pairs that have one source share its walks, unless they are links. */
    static Scorer scorer(Graph graph, Supplier<WalkRow> factory) {
        Pool<WalkRow> rows = new Pool<>(factory);
        return pairs -> rows.with(row -> row.scoreAll(graph, pairs));
    }

    private double[] scoreAll(Graph graph, Pairs pairs) {
        double[] scores = new double[pairs.size()];
        for (int i = 0; i < scores.length; i++) {
            int u = pairs.source(i);
            int v = pairs.target(i);
            // The reverse of a one-way link is another link, and stays.
            boolean onlyLink = graph.hasLink(u, v) && !(graph.directed() && graph.hasLink(v, u));
            int without = onlyLink ? v : Tally.NO_NODE;
            if (i == 0 || u != source || without != cut) {
                moveTo(u, without);
            }
            scores[i] = Tally.rounded(score(v));
        }
        return scores;
    }

    @Override
    public final int[] reach(int node) {
        return moveTo(node, Tally.NO_NODE).nodes();
    }

    private Tally moveTo(int node, int without) {
        source = node;
        cut = without;
        return walk(node);
    }

    /** Walks from the source, and returns what arrives at each node. */
    abstract Tally walk(int from);

    final int source() {
        return source;
    }

    final int degree(int node) {
        return around.degree(node) - (absentNeighbour(node) == Tally.NO_NODE ? 0 : 1);
    }

    /** Adds an amount to each neighbour of a node. */
    final void spread(int node, double amount, Tally to) {
        to.addAround(around, node, absentNeighbour(node), amount);
    }

    private int absentNeighbour(int node) {
        if (node == source) {
            return cut;
        }
        return node == cut ? source : Tally.NO_NODE;
    }
}
