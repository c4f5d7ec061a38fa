package dev.ritz.columns;

import dev.ritz.features.Column;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One column among a node's neighbours: how many of them have each value, against how many ends of all links do. */
public final class Profile {
    /** Of a hub's neighbours, the first so many, which in key order are a fair sample. */
    public static final int NEIGHBOURS = 128;

    /** A node is taken to have so many more neighbours of the usual mix. */
    private static final double PRIOR = 4;

    private final Column column;
    private final double[] cells;
    private final Bins bins;
    private final double[] shares;

    public Profile(NodeFeatures features, Variable variable, Graph graph) {
        column = features.columns().get(variable.column());
        cells = features.cellsOf(variable.column());
        bins = new Bins(cells, variable.ranges());
        // Each node counts once more than it has links, so that no value has a share of 0.
        double[] ends = new double[bins.count()];
        IntStream.range(0, graph.nodeCount())
                .filter(node -> bins.of(node) != Bins.UNKNOWN)
                .forEach(node -> ends[bins.of(node)] += 1 + graph.degree(node));
        double total = Arrays.stream(ends).sum();
        shares = Arrays.stream(ends).map(count -> count / total).toArray();
    }

    public Column column() {
        return column;
    }

    public double cell(int node) {
        return cells[node];
    }

    public Bins bins() {
        return bins;
    }

    /** The sampled neighbours of a node. */
    public static int[] neighbours(Graph graph, int node) {
        Adjacency around = graph.neighbours();
        return around.degree(node) <= NEIGHBOURS
                ? around.of(node)
                : around.first(node, NEIGHBOURS).toArray();
    }

    /** How many times more of the neighbours are in a bin than usual; 1 for an unknown bin. */
    public double lift(int[] neighbours, int bin) {
        if (bin == Bins.UNKNOWN) {
            return 1;
        }
        int known = 0;
        int alike = 0;
        for (int neighbour : neighbours) {
            known += bins.of(neighbour) == Bins.UNKNOWN ? 0 : 1;
            alike += bins.of(neighbour) == bin ? 1 : 0;
        }
        return (alike / shares[bin] + PRIOR) / (known + PRIOR);
    }

    /** The share of the neighbours whose number is below a node's, a tie counting half; NaN if there is none to compare. */
    public double rank(int[] neighbours, int node) {
        double own = cells[node];
        int below = 0;
        int atMost = 0;
        int above = 0;
        for (int neighbour : neighbours) {
            below += cells[neighbour] < own ? 1 : 0;
            atMost += cells[neighbour] <= own ? 1 : 0;
            above += cells[neighbour] > own ? 1 : 0;
        }
        return atMost + above == 0 ? Double.NaN : (below + atMost + 1.0) / (2 * (atMost + above + 1));
    }
}
