package dev.ritz.evidence;

import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.spectral.LeadingEigenvectors;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.util.stream.IntStream;

/**
 * Node features in two forms whose cosines are worth comparing. Neither depends on a link, so all views share them.
 *
 * @param words the features themselves, with rows of unit length; without negative entries they count as words, and are
 *     weighted by inverse document frequency
 * @param topics the rows' leading singular directions, without the first, which every row shares
 */
public record Content(Matrix words, Matrix topics) {
    private static final int TOPICS = 128;
    /** Floats in one matrix of words. Past this, columns are folded together with random signs, which keeps cosines. */
    private static final int MOST_FLOATS = 1 << 24;

    private static final int FEWEST_COLUMNS = 32;

    public static Content of(SparseMatrix features, Nodes nodes, Job job) {
        SparseMatrix weighted = unitRows(isCounts(features) ? byRarity(features) : features);
        int width = Math.max(FEWEST_COLUMNS, MOST_FLOATS / features.rows());
        int count = Math.min(Math.min(TOPICS, width), Math.max(1, features.columns()));
        LeadingEigenvectors leading = LeadingEigenvectors.ofGram(weighted, count, nodes::key, job);
        Matrix topics = Matrix.of(
                features.rows(),
                count,
                (node, k) -> k == 0 ? 0 : leading.vectors().get(node, k) * Math.sqrt(Math.abs(leading.values()[k])));
        return new Content(
                features.columns() <= width ? weighted.toDense() : fold(weighted, width), Diffusion.unitRows(topics));
    }

    private static boolean isCounts(SparseMatrix features) {
        return IntStream.range(0, features.entryCount()).allMatch(at -> features.value(at) >= 0);
    }

    private static SparseMatrix byRarity(SparseMatrix features) {
        int[] holders = new int[features.columns()];
        IntStream.range(0, features.entryCount()).forEach(at -> holders[features.column(at)]++);
        double[] rarity = IntStream.of(holders)
                .mapToDouble(held -> 1 + StrictMath.log((1.0 + features.rows()) / (1 + held)))
                .toArray();
        return features.map((node, word, count) -> count * rarity[word]);
    }

    private static SparseMatrix unitRows(SparseMatrix x) {
        double[] squares = new double[x.rows()];
        for (int row = 0; row < x.rows(); row++) {
            for (int at = x.start(row); at < x.end(row); at++) {
                squares[row] += (double) x.value(at) * x.value(at);
            }
        }
        return x.map((row, column, value) -> value == 0 ? 0 : value / Math.sqrt(squares[row]));
    }

    private static Matrix fold(SparseMatrix x, int width) {
        Matrix folded = new Matrix(x.rows(), width);
        for (int row = 0; row < x.rows(); row++) {
            for (int at = x.start(row); at < x.end(row); at++) {
                folded.values()[row * width + x.column(at) % width] +=
                        Long.signum(Hashing.mix(x.column(at))) * x.value(at);
            }
        }
        return folded;
    }
}
