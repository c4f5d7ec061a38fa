package dev.ritz.evidence.extractors;

import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.Diffusion;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.VectorIndex;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.kernel.StoredMatrix;
import dev.ritz.kernel.Table;
import dev.ritz.sampling.View;
import dev.ritz.spectral.LeadingEigenvectors;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Cosines of node features, as they are and after diffusion, in two forms. <i>Words</i> are the features with rows of
 * unit length; without negative entries they are weighted by inverse document frequency. <i>Topics</i> are their leading
 * singular directions (latent semantic analysis), without the first, which every row shares. Each node is also joined
 * to the few most like it, which gives surroundings to one that has no links.
 */
final class Content extends FeatureExtractor {
    /** The topics, which an index can search, find this many times the nodes wanted; the words help to choose. */
    private static final int SHORTLIST = 4;

    /** Words count for more than topics, which only approximate them. */
    private static final float WORDS_SHARE = 0.7f;

    /** A smaller cosine is taken for round-off. */
    private static final float LEAST_SIMILARITY = 1e-3f;

    Content() {
        super("content", Feature.Group.NODE_FEATURES, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.columns().vectors();
    }

    /**
     * Words are hashed together where a matrix of them would pass 64 MB. Topics fill whole vectors of 16 floats, up to
     * the hundred or so that are usual in latent semantic analysis. A dozen nearest nodes are about a node's worth of links;
     * a newcomer has nothing else, and gains from more.
     */
    @Override
    public Hyperparameters choose(Planning planning) {
        int room = planning.shareOf(1 << 24, 32, Integer.MAX_VALUE);
        int columns = planning.graph().featureColumns();
        return Sketches.noise(planning)
                .with("words", Math.min(columns, room))
                .with("topics", Math.min(columns, Math.min(128, room / 16 * 16)))
                .with("nearest", planning.newcomers() ? planning.shareOf(1 << 24, 12, 40) : 12);
    }

    @Override
    public List<TableSpec> tables(Hyperparameters chosen) {
        List<Integer> sizes = List.of(chosen.get("words"), chosen.get("topics"), chosen.get("nearest"));
        return List.of(new TableSpec("content", sizes, false, (view, job) -> {
            SparseMatrix weighted = weighted(view);
            Matrix topics =
                    topicsOf(weighted, chosen.get("topics"), view.graph().nodes(), job);
            SparseMatrix nearest = nearestOf(wordsOf(weighted, chosen), topics, chosen.get("nearest"), job);
            return Table.EMPTY.with("topics", topics).with("nearest", nearest);
        }));
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        long words = chosen.get("words");
        long width = chosen.get("width");
        return Memory.inTables(
                4 * words + 9L * chosen.get("topics") + 3 * width + 4L * chosen.get("nearest"),
                6,
                5 * Math.max(chosen.get("topics"), Math.max(words, width)) / 2);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Table table = out.table(tables(chosen).get(0));
        Adjacency around = out.graph().neighbours();
        SparseMatrix nearest = table.sparse("nearest");
        Supplier<SparseMatrix> weighted = Lazy.of(() -> weighted(out.view()));
        Supplier<Diffusion> alongLinks = Lazy.of(() -> Diffusion.along(around, out.job()));
        // Each range is two or three times the last. Topics are narrower than words, so they can afford to go further.
        addCosines(
                "words",
                out.keptMatrices(
                        "words", () -> alongLinks.get().directions(wordsOf(weighted.get(), chosen), 0, 1, 2, 5)),
                out);
        List<StoredMatrix> topics = out.keptMatrices(
                "topics",
                () -> alongLinks.get().directions(table.dense("topics").copy(), 0, 1, 3, 8));
        addCosines("topics", topics, out);
        out.proposeProduct("topics-0", topics.get(0)::row, topics.get(0));
        out.proposeProduct("topics-2", topics.get(2)::row, topics.get(2));

        // Hubness: a high cosine means less for a node that has many close to it, or is among the nearest of many.
        Supplier<SparseMatrix> sizes = Lazy.of(() -> weighted.get().map((node, word, value) -> Math.abs(value)));
        out.trait("similarity-sum", node -> nearest.rowSum(node));
        out.trait(
                "k-occurrence",
                node -> nearest.transpose().end(node) - nearest.transpose().start(node));
        out.trait("l1-norm", node -> sizes.get().rowSum(node));

        Supplier<Diffusion> joined = Lazy.of(() -> Diffusion.along(around, nearest, out.job()));
        // These go furthest, since they alone reach a node that has no links.
        List<StoredMatrix> sketches = out.keptMatrices(
                "joined-sketches",
                () -> joined.get().directions(Sketches.randomSigns(out.graph().nodes(), chosen), 2, 5, 14));
        for (int range = 0; range < sketches.size(); range++) {
            out.product("joined-sketches-" + range, Role.AFFINITY, sketches.get(range)::row, sketches.get(range));
        }
        List<StoredMatrix> smooth = out.keptMatrices(
                "joined-topics",
                () -> joined.get().directions(table.dense("topics").copy(), 3, 10));
        for (int range = 0; range < smooth.size(); range++) {
            out.product("joined-topics-" + range, Role.PLAIN, smooth.get(range)::row, smooth.get(range));
        }
    }

    private static void addCosines(String name, List<StoredMatrix> byRange, Extraction out) {
        StoredMatrix own = byRange.get(0);
        for (int range = 0; range < byRange.size(); range++) {
            StoredMatrix smooth = byRange.get(range);
            out.product(name + "-" + range, range % 2 == 0 ? Role.AFFINITY : Role.PLAIN, smooth::row, smooth);
            if (range % 2 == 1) {
                out.product(name + "-near-target-" + range, Role.PLAIN, own::row, smooth);
                out.product(name + "-near-source-" + range, Role.PLAIN, smooth::row, own);
            }
        }
        out.trait(name + "-shared", node -> byRange.get(2).dots(own.row(node), node)[0]);
    }

    private static Matrix topicsOf(SparseMatrix weighted, int count, Nodes nodes, Job job) {
        LeadingEigenvectors leading = LeadingEigenvectors.ofGram(weighted, count, nodes::key, job);
        return Diffusion.unitRows(Matrix.of(
                weighted.rows(),
                count,
                (node, k) -> k == 0 ? 0 : leading.vectors().get(node, k) * Math.sqrt(Math.abs(leading.values()[k]))));
    }

    private static SparseMatrix nearestOf(Matrix words, Matrix topics, int wanted, Job job) {
        VectorIndex index = new VectorIndex(topics, job);
        return NearestRows.of(words.rows(), job, node -> {
            BestNodes shortlist = new BestNodes(SHORTLIST * wanted, other -> other != node);
            index.search(topics.select(new int[] {node}).values(), /* secondSide= */ false, shortlist);
            BestNodes best = new BestNodes(wanted, other -> true);
            for (int other : shortlist.nodes()) {
                float similarity = WORDS_SHARE * words.dot(node, words, other)
                        + (1 - WORDS_SHARE) * topics.dot(node, topics, other);
                if (similarity > LEAST_SIMILARITY) {
                    best.offer(other, similarity);
                }
            }
            return best;
        });
    }

    private static SparseMatrix weighted(View view) {
        SparseMatrix features = Objects.requireNonNull(view.features());
        boolean counts = IntStream.range(0, features.entryCount()).allMatch(at -> features.value(at) >= 0);
        SparseMatrix x = counts ? tfIdf(features) : features;
        double[] squares = new double[x.rows()];
        for (int row = 0; row < x.rows(); row++) {
            for (int at = x.start(row); at < x.end(row); at++) {
                squares[row] += (double) x.value(at) * x.value(at);
            }
        }
        return x.map((row, column, value) -> value == 0 ? 0 : value / Math.sqrt(squares[row]));
    }

    /** With scikit-learn's smoothed inverse document frequency, 1 + ln((1 + n) / (1 + df)). */
    private static SparseMatrix tfIdf(SparseMatrix features) {
        int[] holders = new int[features.columns()];
        IntStream.range(0, features.entryCount()).forEach(at -> holders[features.column(at)]++);
        double[] rarity = IntStream.of(holders)
                .mapToDouble(held -> 1 + StrictMath.log((1.0 + features.rows()) / (1 + held)))
                .toArray();
        return features.map((node, word, count) -> count * rarity[word]);
    }

    /** Too many columns are added together with random signs, which keeps cosines (Weinberger et al., 2009). */
    private static Matrix wordsOf(SparseMatrix x, Hyperparameters chosen) {
        int width = chosen.get("words");
        if (x.columns() <= width) {
            return x.toDense();
        }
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
