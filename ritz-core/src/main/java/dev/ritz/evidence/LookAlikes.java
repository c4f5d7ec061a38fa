package dev.ritz.evidence;

import static dev.ritz.evidence.Steps.rowSum;

import dev.ritz.graph.Adjacency;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.Memo;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import dev.ritz.support.Pool;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * For each node, the few whose links are most like its own: by the cosine of their rows of the adjacency matrix, a
 * shared neighbour of degree d counting d^-½. A walk weighs all who share a neighbour alike, while these let the
 * nearest speak loudest, as in nearest-neighbour collaborative filtering.
 */
final class LookAlikes {
    private final int kept;
    private final SparseMatrix cosines;
    private final Matrix closure;

    private record Found(SparseMatrix cosines, Matrix closure) {}

    private record Scratch(NodeVector near, NodeVector shared) {}

    /** Compares nodes by {@code around}; {@code back} is that reversed. The name is theirs in the memo. */
    LookAlikes(String name, Adjacency around, Adjacency back, Memo memo, Job job) {
        kept = new Sizes(around.nodeCount()).lookAlikes();
        Lazy<Found> once = new Lazy<>();
        Supplier<Found> found = () -> once.get(() -> search(around, back, job));
        cosines = memo.sparse(name, () -> found.get().cosines());
        closure = memo.dense(name + ".closure", () -> found.get().closure());
    }

    private static Found search(Adjacency around, Adjacency back, Job job) {
        int count = around.nodeCount();
        Sizes sizes = new Sizes(count);
        SparseMatrix rarity = around.toMatrix((node, other, link) -> 1 / Math.sqrt(back.degree(other)));
        float[] inverseLengths = Matrix.of(1, count, (row, node) -> 1 / Math.sqrt(rowSum(rarity, node)))
                .values();
        Walk out = new Walk(rarity, sizes.lookAlikeBudget());
        Walk home = new Walk(Steps.counting(back), sizes.lookAlikeBudget());
        Pool<Scratch> pool = new Pool<>(() -> new Scratch(new NodeVector(count), new NodeVector(count)));
        float[] closure = new float[count];
        SparseMatrix cosines = NearestRows.of(
                count,
                job,
                node -> pool.with(scratch -> {
                    NodeVector shared = scratch.shared();
                    out.start(node, scratch.near());
                    home.step(scratch.near(), shared);
                    float inverse = inverseLengths[node];
                    for (int i = 0; i < scratch.near().size(); i++) {
                        closure[node] += shared.get(scratch.near().node(i)) * inverse * inverse / around.degree(node);
                    }
                    BestNodes best = new BestNodes(sizes.lookAlikes(), other -> other != node);
                    for (int i = 0; i < shared.size(); i++) {
                        int other = shared.node(i);
                        best.offer(other, shared.get(other) * inverse * inverseLengths[other]);
                    }
                    return best;
                }));
        return new Found(cosines, new Matrix(count, 1, closure));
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
        return rowSum(cosines, node) / kept;
    }

    /** How much of the node's neighbourhood its neighbours share: a weighted clustering coefficient. */
    double closure(int node) {
        return closure.get(node, 0);
    }
}
