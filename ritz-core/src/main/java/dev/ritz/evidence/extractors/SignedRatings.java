package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Slice;
import dev.ritz.sampling.View;
import dev.ritz.storage.DoubleArray;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Links and dislikes as one matrix of ratings from -1 to 1: how kindly each end rates and is rated, the rating in reverse,
 * and the {@link SignedDecoder} of that matrix, whose sum has the sign of the link (Lee, Zhang and Kondor, 2024).
 */
final class SignedRatings extends FeatureExtractor {
    /** The weakest link counts this much, and the strongest 1. */
    private static final double WEAKEST = 0.25;

    /** A node is taken to have so many more ratings, just as usual. */
    private static final double SHRINKAGE = 2;

    private static final int SWEEPS = 6;

    SignedRatings() {
        super("signs", Feature.Group.NEGATIVES, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.negatives().contains(Negatives.Kind.DISLIKE);
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE.with(
                "rank",
                Math.max(1, Math.min(planning.graph().nodes() / 3, planning.shareOf(1 << 23, 16, 32) / 16 * 16)));
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(4L * chosen.get("rank") + 4, 8, chosen.get("rank"));
    }

    @Override
    public List<TableSpec> tables(Hyperparameters chosen) {
        int rank = chosen.get("rank");
        return List.of(new TableSpec("signs-decoder", List.of(rank), true, (view, job) -> {
            Graph ratings = ratingsOf(view);
            return SignedDecoder.table(ratings, ratings.directed(), ratings.values()::weight, rank, job);
        }));
    }

    /** Only the ranks of the weights count, among those of one sign. */
    private static Graph ratingsOf(View view) {
        Graph plus = view.graph();
        GraphBuilder ratings = new GraphBuilder(plus.nodes(), plus.directed());
        addRanked(plus, 1, ratings);
        addRanked(view.negatives(Negatives.Kind.DISLIKE).untyped(plus.directed()), -1, ratings);
        return ratings.build();
    }

    private static void addRanked(Graph graph, int sign, GraphBuilder ratings) {
        DoubleArray stronger = LinkStrengths.shareAbove(
                graph.linkCount(), link -> sign * graph.values().weight(link));
        for (int link = 0; link < stronger.size(); link++) {
            float rating = (float) (sign * (1 - (1 - WEAKEST) * stronger.get(link)));
            ratings.add(graph.links().source(link), graph.links().target(link), rating, Double.NaN, Double.NaN);
        }
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        SignedDecoder.addBands("ratings", out.table(tables(chosen).get(0)), /* indexed= */ true, out);
        Graph ratings = ratingsOf(out.view());
        addBiases(ratings, out);
        if (ratings.directed()) {
            out.measure("reverse", Role.PLAIN, (source, target) -> {
                int link = ratings.linkIndex(/* source= */ target, /* target= */ source);
                return link < 0 ? 0 : ratings.values().weight(link);
            });
            out.trait(
                    "worst-received",
                    node -> LinkStrengths.at(ratings.predecessors(), node, ratings.values()::weight)
                            .min()
                            .orElse(0));
        }
    }

    /** Fits rating(u, v) = mean + given(u) + received(v) by alternating least squares (Koren, 2008). */
    private static void addBiases(Graph ratings, Extraction out) {
        double mean = IntStream.range(0, ratings.linkCount())
                .mapToDouble(ratings.values()::weight)
                .average()
                .orElse(0);
        double[] given = new double[ratings.nodeCount()];
        double[] received = ratings.directed() ? new double[given.length] : given;
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            fit(received, ratings.predecessors(), ratings.values(), mean, given);
            fit(given, ratings.successors(), ratings.values(), mean, received);
        }
        out.trait("bias-given", node -> given[node]);
        if (ratings.directed()) {
            out.trait("bias-received", node -> received[node]);
        }
        out.measure("biases", Role.PLAIN, (source, target) -> given[source] + received[target]);
        // A node that rates, or is rated by, ill-rated nodes may be one of their ring.
        out.trait(
                "neighbours-bias",
                node -> Arrays.stream(ratings.neighbours().of(node))
                        .mapToDouble(other -> received[other])
                        .average()
                        .orElse(0));
    }

    private static void fit(double[] biases, Adjacency around, LinkValues ratings, double mean, double[] others) {
        for (int node = 0; node < biases.length; node++) {
            Slice row = around.row(node);
            double sum = 0;
            for (int i = 0; i < row.size(); i++) {
                sum += ratings.weight(row.link(i)) - mean - others[row.node(i)];
            }
            biases[node] = sum / (row.size() + SHRINKAGE);
        }
    }
}
