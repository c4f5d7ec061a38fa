package dev.ritz.evidence;

import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.Memo;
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
 * @param nearest for each node, the few whose features are most like its own, with a mean of the two cosines
 * @param spread over how many features each node is spread
 */
public record Content(Matrix words, Matrix topics, SparseMatrix nearest, float[] spread) {
    static final int NEAREST = 12;

    /** The topics find this many, among which the words help to choose. */
    private static final int SHORTLIST = 4 * NEAREST;

    private static final float WORDS_SHARE = 0.7f;
    private static final float LEAST_LIKENESS = 1e-3f;

    public static Content of(SparseMatrix features, Nodes nodes, Memo memo, Job job) {
        Sizes sizes = new Sizes(nodes.count());
        SparseMatrix weighted = unitRows(isCounts(features) ? byRarity(features) : features);
        Matrix words = features.columns() <= sizes.wordWidth() ? weighted.toDense() : fold(weighted, sizes.wordWidth());
        Matrix topics = memo.dense("topics", () -> topicsOf(weighted, sizes.topics(), nodes, job));
        return new Content(
                words,
                topics,
                memo.sparse("nearest-features", () -> nearestOf(words, topics, job)),
                spreadOf(weighted));
    }

    private static Matrix topicsOf(SparseMatrix weighted, int most, Nodes nodes, Job job) {
        int count = Math.min(most, Math.max(1, weighted.columns()));
        LeadingEigenvectors leading = LeadingEigenvectors.ofGram(weighted, count, nodes::key, job);
        return Diffusion.unitRows(Matrix.of(
                weighted.rows(),
                count,
                (node, k) -> k == 0 ? 0 : leading.vectors().get(node, k) * Math.sqrt(Math.abs(leading.values()[k]))));
    }

    private static SparseMatrix nearestOf(Matrix words, Matrix topics, Job job) {
        int count = words.rows();
        VectorIndex index = new VectorIndex(topics, count, job);
        return NearestRows.of(count, job, node -> {
            BestNodes shortlist = new BestNodes(SHORTLIST, other -> other != node);
            index.near(topics, node).propose(shortlist);
            BestNodes best = new BestNodes(NEAREST, other -> true);
            for (int other : shortlist.nodes()) {
                float likeness = WORDS_SHARE * words.dot(node, words, other)
                        + (1 - WORDS_SHARE) * topics.dot(node, topics, other);
                if (likeness > LEAST_LIKENESS) {
                    best.offer(other, likeness);
                }
            }
            return best;
        });
    }

    /** For each unit row, the sum of its sizes: 1 if it has a single feature, √k if it has k of one size. */
    private static float[] spreadOf(SparseMatrix weighted) {
        SparseMatrix sizes = weighted.map((node, word, value) -> Math.abs(value));
        return Matrix.of(1, sizes.rows(), (row, node) -> Steps.rowSum(sizes, node))
                .values();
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

    /** Adds columns together with random signs, which keeps cosines. */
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
