package dev.ritz.model.autoencoder;

import static dev.ritz.nn.Algebra.multiply;

import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Tensor;

/**
 * The scores of all pairs as Z diag(c) Zᵀ. Every decoder is written in this form, so one loss, one scorer and one file
 * format serve them all.
 *
 * @param vectors Z, a row for each node
 * @param diagonal c, one row
 */
public record RealForm(Tensor vectors, Tensor diagonal) {
    /** Z diag(c). */
    public Tensor weighted() {
        return multiply(vectors, diagonal);
    }

    /** A column of scores. The ends' rows are read in place, since there are many more pairs than nodes. */
    Tensor scores(Pairs pairs) {
        Tensor weighted = weighted();
        Matrix scores = Matrix.of(
                pairs.size(), 1, (i, only) -> weighted.value().dot(pairs.source(i), vectors.value(), pairs.target(i)));
        return vectors.tape()
                .record(
                        scores,
                        upstream -> {
                            for (int i = 0; i < pairs.size(); i++) {
                                addRow(upstream.values()[i], vectors, pairs.target(i), weighted, pairs.source(i));
                                addRow(upstream.values()[i], weighted, pairs.source(i), vectors, pairs.target(i));
                            }
                        },
                        weighted);
    }

    private static void addRow(float slope, Tensor factor, int factorRow, Tensor to, int row) {
        int width = to.columns();
        Kernels.ACTIVE.addScaled(
                slope, factor.values(), factorRow * width, to.gradient().values(), row * width, width);
    }
}
