package dev.ritz.model.gnn;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.List;

/**
 * BUDDY's structure features, estimated from sketches of the nodes within 1 to k hops of each node. For a pair u-v,
 * A[i, j] counts the nodes i hops from u and j from v, and B_u[i] those i hops from u and more than k from v. A node
 * counts as one hop from itself. Immutable.
 */
final class DistanceCounts {
    private final List<Sketches> within = new ArrayList<>();
    private final int hops;

    DistanceCounts(Sketches singleNodes, Graph graph, int hops, Job job) {
        this.hops = hops;
        Sketches reached = singleNodes;
        for (int hop = 1; hop <= hops; hop++) {
            reached = reached.spread(graph.neighbours(), job);
            within.add(reached);
        }
    }

    /** How many counts a pair has. */
    static int width(int hops) {
        return hops * (hops + 2);
    }

    /** A row for each pair: for each i, A[i, 1] to A[i, k], B_u[i] and B_v[i]. An estimate can be below 0. */
    Matrix of(Pairs pairs) {
        float[] counts = new float[pairs.size() * width(hops)];
        // shared[i][j] is the number of nodes within i hops of u and within j of v, and 0 where i or j is.
        double[][] shared = new double[hops + 1][hops + 1];
        for (int pair = 0, at = 0; pair < pairs.size(); pair++) {
            int u = pairs.source(pair);
            int v = pairs.target(pair);
            for (int i = 1; i <= hops; i++) {
                for (int j = 1; j <= hops; j++) {
                    shared[i][j] = within.get(i - 1).intersection(u, within.get(j - 1), v);
                }
            }
            for (int i = 1; i <= hops; i++) {
                for (int j = 1; j <= hops; j++) {
                    counts[at++] = (float) (shared[i][j] - shared[i - 1][j] - shared[i][j - 1] + shared[i - 1][j - 1]);
                }
                counts[at++] = (float) (countAt(u, i) - (shared[i][hops] - shared[i - 1][hops]));
                counts[at++] = (float) (countAt(v, i) - (shared[hops][i] - shared[hops][i - 1]));
            }
        }
        return new Matrix(pairs.size(), width(hops), counts);
    }

    private double countAt(int node, int distance) {
        return within.get(distance - 1).size(node)
                - (distance == 1 ? 0 : within.get(distance - 2).size(node));
    }
}
