package dev.ritz.evidence;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Smooths node vectors over a graph with S = (D + I)^-½ (A + I) (D + I)^-½. */
final class Diffusion {
    private final Graph graph;
    private final SparseMatrix links;
    private final Job job;

    Diffusion(Graph graph, Job job) {
        this.graph = graph;
        this.job = job;
        links = graph.neighbours()
                .toMatrix((u, v, link) -> 1 / Math.sqrt((graph.degree(u) + 1.0) * (graph.degree(v) + 1)));
    }

    /** Sᵏ X for each of the ascending step counts k, with rows of unit length. */
    List<Matrix> directions(Matrix start, int... steps) {
        List<Matrix> kept = new ArrayList<>();
        Matrix current = start.copy();
        Matrix spare = new Matrix(start.rows(), start.columns());
        int taken = 0;
        for (int wanted : steps) {
            for (; taken < wanted; taken++) {
                step(current, spare);
                Matrix old = current;
                current = spare;
                spare = old;
            }
            kept.add(unitRows(current));
        }
        return kept;
    }

    private void step(Matrix from, Matrix to) {
        int width = from.columns();
        Arrays.fill(to.values(), 0);
        for (int node = 0; node < from.rows(); node++) {
            Kernels.ACTIVE.addScaled(
                    1f / (graph.degree(node) + 1), from.values(), node * width, to.values(), node * width, width);
        }
        links.addProductTo(to, from, job);
    }

    /** A copy in which every row has length 1, or is zero. */
    static Matrix unitRows(Matrix x) {
        int width = x.columns();
        Matrix unit = new Matrix(x.rows(), width);
        for (int row = 0; row < x.rows(); row++) {
            float square = x.dot(row, x, row);
            if (square > 1e-20) {
                Kernels.ACTIVE.addScaled(
                        (float) (1 / Math.sqrt(square)), x.values(), row * width, unit.values(), row * width, width);
            }
        }
        return unit;
    }
}
