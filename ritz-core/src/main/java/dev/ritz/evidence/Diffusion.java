package dev.ritz.evidence;

import dev.ritz.graph.Adjacency;
import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.kernel.StoredMatrix;
import dev.ritz.storage.ArrayBuilder;
import dev.ritz.storage.ByteArray;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.NumberArray;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Smooths node vectors over a graph with S = (D + I)^-½ (A + I) (D + I)^-½. */
public final class Diffusion {
    /** The weight in A of a pair with the same features, given from each end; below 1, so a link counts more. */
    private static final double SIMILARITY_WEIGHT = 0.8;

    private static final int ROWS_PER_TASK = 256;

    private final float[] staying;
    private final SparseMatrix moving;
    private final Job job;

    /** {@code totals} are the diagonal of D + I. */
    private Diffusion(double[] totals, SparseMatrix moving, Job job) {
        this.job = job;
        this.moving = moving;
        staying = Matrix.of(1, totals.length, (row, node) -> 1 / totals[node]).values();
    }

    public static Diffusion along(Adjacency around, Job job) {
        double[] totals = IntStream.range(0, around.nodeCount())
                .mapToDouble(node -> 1 + around.degree(node))
                .toArray();
        return new Diffusion(totals, around.toMatrix((u, v, link) -> 1 / Math.sqrt(totals[u] * totals[v]), job), job);
    }

    /** Nodes with like features count as weakly linked, which gives surroundings to those that have few links or none. */
    public static Diffusion along(Adjacency around, SparseMatrix similarity, Job job) {
        SparseMatrix links = around.toMatrix((node, other, link) -> 1);
        SparseMatrix weak = similarity.map((u, v, cosine) -> SIMILARITY_WEIGHT * cosine * cosine);
        SparseMatrix.Builder joined = new SparseMatrix.Builder(links.columns());
        for (int node = 0; node < links.rows(); node++) {
            for (SparseMatrix part : List.of(links, weak, weak.transpose())) {
                for (int at = part.start(node); at < part.end(node); at++) {
                    joined.add(part.column(at), part.value(at));
                }
            }
            joined.endRow();
        }
        SparseMatrix weights = joined.build();
        double[] totals = IntStream.range(0, weights.rows())
                .mapToDouble(node -> 1 + weights.rowSum(node))
                .toArray();
        return new Diffusion(totals, weights.map((u, v, weight) -> weight / Math.sqrt(totals[u] * totals[v])), job);
    }

    /** Sᵏ X for each of the ascending step counts k, with rows of unit length. X is overwritten. */
    public List<StoredMatrix> directions(Matrix start, int... steps) {
        return after(start, steps, x -> unitRows(x, new FloatArray.Builder(x.values().length), FloatArray::wrap));
    }

    /** The same with a byte for each entry. */
    public List<StoredMatrix> narrowDirections(Matrix start, int... steps) {
        return after(start, steps, x -> unitRows(x, new ByteArray.Builder(x.values().length), StoredMatrix::narrowed));
    }

    private List<StoredMatrix> after(Matrix start, int[] steps, Function<Matrix, StoredMatrix> keep) {
        List<StoredMatrix> kept = new ArrayList<>();
        Matrix current = start;
        Matrix spare = new Matrix(start.rows(), start.columns());
        int taken = 0;
        for (int wanted : steps) {
            for (; taken < wanted; taken++) {
                step(current, spare);
                Matrix old = current;
                current = spare;
                spare = old;
            }
            kept.add(keep.apply(current));
        }
        return kept;
    }

    private void step(Matrix from, Matrix to) {
        int width = from.columns();
        job.forRanges(from.rows(), ROWS_PER_TASK, (first, end) -> {
            Arrays.fill(to.values(), first * width, end * width, 0);
            for (int node = first; node < end; node++) {
                Kernels.ACTIVE.addScaled(staying[node], from.values(), node * width, to.values(), node * width, width);
            }
            Kernels.ACTIVE.sparseMultiplyAdd(moving, first, end, from.values(), width, to.values());
        });
    }

    private <T extends NumberArray> StoredMatrix unitRows(Matrix x, ArrayBuilder<T> all, Function<float[], T> encode) {
        job.mapInOrder(
                (x.rows() + ROWS_PER_TASK - 1) / ROWS_PER_TASK,
                task -> encode.apply(
                        atUnitLength(x, task * ROWS_PER_TASK, Math.min(x.rows(), (task + 1) * ROWS_PER_TASK))),
                all::addAll);
        return new StoredMatrix(x.rows(), x.columns(), all.build());
    }

    /** A copy in which every row has length 1, or is zero. */
    public static Matrix unitRows(Matrix x) {
        return new Matrix(x.rows(), x.columns(), atUnitLength(x, 0, x.rows()));
    }

    private static float[] atUnitLength(Matrix x, int first, int end) {
        int width = x.columns();
        float[] unit = new float[(end - first) * width];
        for (int row = first; row < end; row++) {
            float square = x.dot(row, x, row);
            if (square > 1e-20) {
                Kernels.ACTIVE.addScaled(
                        (float) (1 / Math.sqrt(square)), x.values(), row * width, unit, (row - first) * width, width);
            }
        }
        return unit;
    }
}
