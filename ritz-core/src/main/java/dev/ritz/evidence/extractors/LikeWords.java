package dev.ritz.evidence.extractors;

import dev.ritz.columns.ColumnEvidence;
import dev.ritz.columns.Measure;
import dev.ritz.columns.PairSample;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.Transitions;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.SparseMatrix;
import java.util.List;
import java.util.stream.IntStream;

/**
 * For a newcomer that text or a vector describes: walks that start at the nodes most like it, and a cosine in which each
 * word counts as much as links keep to it.
 */
final class LikeWords extends FeatureExtractor {
    /** A word is taken to have been seen so many more times, with its partner having it this much more often than others. */
    private static final double PRIOR = 10;

    private static final double PRIOR_EXCESS = 0.1;

    private static final double LEAST_WEIGHT = 0.1;

    /** The neighbours of a target, and the words of a source, that are read. */
    private static final int NEIGHBOURS = 16;

    private static final int WORDS = 64;

    /** The share of a node's words that is taken to come from its partner's surroundings. */
    private static final double OWN_SHARE = 0.3;

    /** It finds the nearest nodes, and both read the one table. */
    private final Content content = new Content();

    LikeWords() {
        super("like-words", Feature.Group.NODE_FEATURES, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.newcomers() && content.suits(planning);
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return content.choose(planning).with("budget", planning.walkBudget());
    }

    @Override
    public List<TableSpec> tables(Hyperparameters chosen) {
        return content.tables(chosen);
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(2L * chosen.get("nearest"), 0, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        SparseMatrix nearest = out.table(tables(chosen).get(0)).sparse("nearest");
        SparseMatrix words = weighted(out.nodeFeatures().matrix(), out.graph());
        // A row without a word that links keep to has no cosine.
        Measure cosine = (u, v) -> {
            double value = words.cosine(u, v);
            return Double.isNaN(value) ? 0 : value;
        };
        out.measure("cosine", Role.AFFINITY, cosine);
        Transitions alike =
                Transitions.of(nearest.map((u, v, plain) -> cube((plain + Math.max(0, cosine.of(u, v))) / 2)));
        Adjacency around = out.graph().neighbours();
        out.measure(
                "nearest-neighbour",
                Role.AFFINITY,
                (u, v) -> around.first(v, NEIGHBOURS)
                        .mapToDouble(w -> cosine.of(u, w))
                        .max()
                        .orElse(0));
        SparseMatrix counts = out.nodeFeatures().matrix();
        out.measure(
                "likelihood",
                Role.PLAIN,
                (u, v) ->
                        logLikelihood(counts, u, v, around.first(v, NEIGHBOURS).toArray()));
        Transitions along = out.stored("balanced", around, Transitions.symmetric(around));
        Extraction.Walk peers = out.walk(alike, chosen.get("budget"));
        if (!out.graph().twoSided()) {
            peers.propose("0");
        }
        peers.then(out.counting()).propose("votes");
        peers.then(along).propose("1").then(along).propose("2").then(along).report("3");
    }

    /** Of the words of u under those of v and its neighbours, against the words of all (Ponte and Croft, 1998). */
    private static double logLikelihood(SparseMatrix rows, int u, int v, int[] neighbours) {
        SparseMatrix holders = rows.transpose();
        double sum = 0;
        for (int at = rows.start(u); at < Math.min(rows.end(u), rows.start(u) + WORDS); at++) {
            int word = rows.column(at);
            double count = rows.find(v, word) >= 0 ? 2 : 0;
            for (int neighbour : neighbours) {
                count += rows.find(neighbour, word) >= 0 ? 1 : 0;
            }
            double usual = (double) (holders.end(word) - holders.start(word)) / rows.rows();
            sum += StrictMath.log(1 - OWN_SHARE + OWN_SHARE * count / (2 + neighbours.length) / usual);
        }
        return sum;
    }

    /** It lets the very nearest lead. */
    private static double cube(double cosine) {
        return cosine * cosine * cosine;
    }

    /**
     * Each word times the logarithm of its lift: how much more often a node's partner has it, if the node does. With two
     * sides, the partners are the nodes that share a neighbour. A dense vector has no words, and stays as it is.
     */
    private static SparseMatrix weighted(SparseMatrix rows, Graph graph) {
        double[] ends = new double[rows.columns()];
        double[] shared = new double[rows.columns()];
        double[] shares = new double[rows.columns()];
        for (PairSample pairs : graph.twoSided()
                ? List.of(
                        PairSample.ofSiblings(graph, false, ColumnEvidence.LINKS),
                        PairSample.ofSiblings(graph, true, ColumnEvidence.LINKS))
                : List.of(PairSample.ofLinksBothWays(graph, ColumnEvidence.LINKS))) {
            for (int i = 0; i < pairs.size(); i++) {
                for (int at = rows.start(pairs.firsts()[i]); at < rows.end(pairs.firsts()[i]); at++) {
                    ends[rows.column(at)]++;
                    shares[rows.column(at)] += 1.0 / pairs.size();
                    shared[rows.column(at)] += rows.find(pairs.seconds()[i], rows.column(at)) >= 0 ? 1 : 0;
                }
            }
        }
        double least = 0.5 / Math.max(1, Math.min(graph.linkCount(), ColumnEvidence.LINKS));
        double[] weights = IntStream.range(0, rows.columns())
                .mapToDouble(word -> {
                    double chance = (shared[word] + PRIOR * (PRIOR_EXCESS + shares[word])) / (ends[word] + PRIOR);
                    return Math.max(LEAST_WEIGHT, StrictMath.log(chance / (shares[word] + least)));
                })
                .toArray();
        return rows.map((node, word, value) -> value * weights[word]);
    }
}
