package dev.ritz.signrank;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Slice;
import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.autoencoder.RealForm;
import dev.ritz.nn.Tensor;
import dev.ritz.support.Job;
import java.util.Arrays;

/**
 * The loss over all pairs of a graph: the square of how far a link's score is below 1, or a non-link's above minus its
 * margin. Scores are formed for a panel of nodes at a time, and never all at once. Not thread-safe.
 */
final class SquaredHinge {
    private static final Kernels KERNELS = Kernels.ACTIVE;
    /** The width of the kernels' fastest tile. */
    private static final int PANEL = 32;

    private static final int PANELS_PER_TASK = 16;
    /** A score nearer to zero than this might owe its sign to single precision. */
    private static final float SAFE_MARGIN = 0.01f;

    private final Adjacency around;
    private final float nonLinkMargin;
    private final int count;
    private final int panels;
    /** Two panels for each task. */
    private final float[][][] scratch;

    SquaredHinge(Graph graph, float nonLinkMargin) {
        this.nonLinkMargin = nonLinkMargin;
        around = graph.neighbours();
        count = graph.nodeCount();
        panels = (count + PANEL - 1) / PANEL;
        scratch = new float[(panels + PANELS_PER_TASK - 1) / PANELS_PER_TASK][2][count * PANEL];
    }

    Tensor of(RealForm form) {
        Tensor vectors = form.vectors();
        Tensor weighted = form.weighted();
        Matrix pulls = new Matrix(count, vectors.columns());
        double[] sums = new double[panels];
        forPanels(vectors.value(), weighted.value(), vectors.tape().job(), (panel, residuals) -> {
            sums[panel] = KERNELS.dot(residuals, 0, residuals, 0, residuals.length);
            writePulls(panel, residuals, vectors.value(), pulls);
        });
        // Each pair is met from both ends.
        Matrix loss = Matrix.of(1, 1, (row, column) -> Arrays.stream(sums).sum() / 2);
        return vectors.tape()
                .record(
                        loss,
                        upstream -> {
                            // With residuals R, the gradient is R Z for Z diag(c), and R Z diag(c) for Z.
                            weighted.gradient().addScaled(upstream.values()[0], pulls);
                            float[] diagonal = form.diagonal().values();
                            float[] gradient = vectors.gradient().values();
                            for (int at = 0; at < gradient.length; at += diagonal.length) {
                                for (int k = 0; k < diagonal.length; k++) {
                                    gradient[at + k] += upstream.values()[0] * diagonal[k] * pulls.values()[at + k];
                                }
                            }
                        },
                        weighted);
    }

    /** How many pairs are on the wrong side of zero, or too near it to be sure. */
    long doubtfulPairs(RealForm form) {
        long[] counts = new long[panels];
        forPanels(
                form.vectors().value(),
                form.weighted().value(),
                form.vectors().tape().job(),
                (panel, residuals) -> {
                    int doubtful = 0;
                    for (float residual : residuals) {
                        doubtful += residual > SAFE_MARGIN - 1 && residual < nonLinkMargin - SAFE_MARGIN ? 0 : 1;
                    }
                    counts[panel] = doubtful;
                });
        return (Arrays.stream(counts).sum() + 1) / 2;
    }

    /** Hands over each panel's residuals, the signed shortfalls, with a row for every node and a column for each of its own. */
    private void forPanels(Matrix vectors, Matrix weighted, Job job, PanelTask task) {
        int width = vectors.columns();
        job.forRanges(panels, PANELS_PER_TASK, (from, to) -> {
            float[] own = new float[width * PANEL];
            float[] shifted = scratch[from / PANELS_PER_TASK][0];
            float[] residuals = scratch[from / PANELS_PER_TASK][1];
            for (int panel = from; panel < to; panel++) {
                int first = panel * PANEL;
                int size = Math.min(PANEL, count - first);
                for (int j = 0; j < size; j++) {
                    for (int k = 0; k < width; k++) {
                        own[k * PANEL + j] = weighted.get(first + j, k);
                    }
                }
                Arrays.fill(shifted, nonLinkMargin);
                KERNELS.multiplyAdd(count, width, PANEL, vectors.values(), 0, width, 1, own, 0, shifted, 0);
                residualsOf(first, size, shifted, residuals);
                task.run(panel, residuals);
            }
        });
    }

    /** From scores plus the margin. All pairs are first taken for non-links, without a branch; then links are mended. */
    private void residualsOf(int first, int size, float[] shifted, float[] residuals) {
        KERNELS.gate(0, shifted, shifted, residuals);
        for (int j = 0; j < size; j++) {
            int node = first + j;
            residuals[node * PANEL + j] = 0;
            Slice row = around.row(node);
            for (int at = 0; at < row.size(); at++) {
                int cell = row.node(at) * PANEL + j;
                residuals[cell] = Math.min(0, shifted[cell] - (1 + nonLinkMargin));
            }
        }
        for (int row = 0; size < PANEL && row < count; row++) {
            Arrays.fill(residuals, row * PANEL + size, (row + 1) * PANEL, 0);
        }
    }

    /** Writes the panel's rows of R Z. */
    private void writePulls(int panel, float[] residuals, Matrix vectors, Matrix pulls) {
        int width = vectors.columns();
        float[] sums = new float[width * PANEL];
        KERNELS.multiplyAdd(width, count, PANEL, vectors.values(), 0, 1, width, residuals, 0, sums, 0);
        for (int node = panel * PANEL, j = 0; j < PANEL && node < count; node++, j++) {
            for (int k = 0; k < width; k++) {
                pulls.set(node, k, sums[k * PANEL + j]);
            }
        }
    }

    @FunctionalInterface
    private interface PanelTask {
        void run(int panel, float[] residuals);
    }
}
