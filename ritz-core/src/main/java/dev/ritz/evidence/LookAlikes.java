package dev.ritz.evidence;

import dev.ritz.graph.Adjacency;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Job;
import dev.ritz.support.Pool;
import java.util.Arrays;

/**
 * For each node, the few whose links are most like its own: by the cosine of their rows of the adjacency matrix, a
 * shared neighbour of degree d counting d^-½. A walk weighs all who share a neighbour alike, while these let the
 * nearest speak loudest, as in nearest-neighbour collaborative filtering.
 */
final class LookAlikes {
    private static final int KEPT = 32;
    private static final int BUDGET = 8_000;

    private final SparseMatrix cosines;
    private final float[] closure;

    private record Scratch(NodeVector near, NodeVector shared) {}

    /** Compares nodes by {@code around}; {@code back} is that reversed. */
    LookAlikes(Adjacency around, Adjacency back, Job job) {
        int count = around.nodeCount();
        SparseMatrix rarity = around.toMatrix((node, other, link) -> 1 / Math.sqrt(back.degree(other)));
        float[] lengths = new float[count];
        for (int node = 0; node < count; node++) {
            lengths[node] = (float) Math.sqrt(rowSum(rarity, node));
        }
        Walk out = new Walk(rarity, BUDGET);
        Walk home = new Walk(Steps.counting(back), BUDGET);
        Pool<Scratch> pool = new Pool<>(() -> new Scratch(new NodeVector(count), new NodeVector(count)));
        int[][] nearest = new int[count][];
        float[][] values = new float[count][];
        closure = new float[count];
        job.forRanges(
                count,
                256,
                (from, to) -> pool.with(scratch -> {
                    for (int node = from; node < to; node++) {
                        out.start(node, scratch.near());
                        home.step(scratch.near(), scratch.shared());
                        nearest[node] = nearestTo(node, scratch.shared(), lengths);
                        values[node] = new float[nearest[node].length];
                        for (int i = 0; i < values[node].length; i++) {
                            int other = nearest[node][i];
                            values[node][i] = scratch.shared().get(other) / (lengths[node] * lengths[other]);
                        }
                        for (int i = 0; i < scratch.near().size(); i++) {
                            int other = scratch.near().node(i);
                            closure[node] +=
                                    scratch.shared().get(other) / (lengths[node] * lengths[node] * around.degree(node));
                        }
                    }
                    return scratch;
                }));
        SparseMatrix.Builder rows = new SparseMatrix.Builder(count);
        for (int node = 0; node < count; node++) {
            for (int i = 0; i < nearest[node].length; i++) {
                rows.add(nearest[node][i], values[node][i]);
            }
            rows.endRow();
        }
        cosines = rows.build();
    }

    private static int[] nearestTo(int node, NodeVector shared, float[] lengths) {
        BestNodes best = new BestNodes(KEPT);
        for (int i = 0; i < shared.size(); i++) {
            int other = shared.node(i);
            float value = shared.get(other) / lengths[other];
            if (best.admits(value) && other != node) {
                best.offer(other, value);
            }
        }
        return best.drain();
    }

    private static double rowSum(SparseMatrix matrix, int row) {
        double sum = 0;
        for (int at = matrix.start(row); at < matrix.end(row); at++) {
            sum += matrix.value(at);
        }
        return sum;
    }

    /** Each node's look-alikes with shares that add up to 1, in proportion to the squared cosine. */
    SparseMatrix votes() {
        SparseMatrix squares = cosines.map((node, other, cosine) -> cosine * cosine);
        double[] totals = new double[squares.rows()];
        Arrays.setAll(totals, node -> rowSum(squares, node));
        return squares.map((node, other, square) -> Math.max(Walk.LEAST_TRANSITION, square / totals[node]));
    }

    /** The sixth power of the cosine, which leaves only near twins. */
    SparseMatrix twins() {
        return cosines.map((node, other, cosine) -> {
            double cube = cosine * cosine * cosine;
            return Math.max(Walk.LEAST_TRANSITION, cube * cube);
        });
    }

    /** The cosine of the node's nearest look-alike. */
    double nearest(int node) {
        return cosines.start(node) == cosines.end(node) ? 0 : cosines.value(cosines.start(node));
    }

    double meanCosine(int node) {
        return rowSum(cosines, node) / KEPT;
    }

    /** How much of the node's neighbourhood its neighbours share: a weighted clustering coefficient. */
    double closure(int node) {
        return closure[node];
    }
}
