package dev.ritz.model.heuristic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.jgrapht.alg.interfaces.LinkPredictionAlgorithm;
import org.jgrapht.alg.linkprediction.AdamicAdarIndexLinkPrediction;
import org.jgrapht.alg.linkprediction.CommonNeighborsLinkPrediction;
import org.jgrapht.alg.linkprediction.JaccardCoefficientLinkPrediction;
import org.jgrapht.alg.linkprediction.PreferentialAttachmentLinkPrediction;
import org.jgrapht.alg.linkprediction.ResourceAllocationIndexLinkPrediction;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HeuristicsTest {
    private static final Trainer EXACT_PPR =
            PersonalisedPageRank.defaults().with(PersonalisedPageRank.TOLERANCE, 1e-12);

    static List<Graph> graphs() {
        return List.of(
                TestGraphs.random(18, 22, 1),
                TestGraphs.random(16, 60, 2),
                TestGraphs.random(Nodes.numbered(14), true, 50, 3),
                TestGraphs.random(Nodes.numbered(7, 10), false, 28, 4),
                TestGraphs.random(Nodes.numbered(6, 8), true, 36, 5));
    }

    private static double[] scores(Trainer model, Graph graph, Pairs pairs) {
        return model.scorer(Weights.NONE, View.of(graph), Job.SERIAL).scoreAll(graph, pairs, Job.SERIAL);
    }

    private static DMatrixRMaj adjacency(Graph graph, DoubleUnaryOperator rowScaleOfDegree) {
        DMatrixRMaj a = new DMatrixRMaj(graph.nodeCount(), graph.nodeCount());
        for (int u = 0; u < graph.nodeCount(); u++) {
            for (int v : graph.neighbours().of(u)) {
                a.set(u, v, rowScaleOfDegree.applyAsDouble(graph.degree(u)));
            }
        }
        return a;
    }

    private static DMatrixRMaj times(DMatrixRMaj left, DMatrixRMaj right) {
        return CommonOps_DDRM.mult(left, right, null);
    }

    /** Compares all pairs with a formula, each on the graph without its link, or without its links either way. */
    private static void requireMatch(
            Trainer model, Graph graph, boolean bothWays, Function<Graph, DMatrixRMaj> formula, double error) {
        Pairs pairs = graph.links().concat(NonLinks.drawUpTo(graph, 200, 0));
        double[] scores = scores(model, graph, pairs);
        DMatrixRMaj whole = formula.apply(graph);
        for (int i = 0; i < scores.length; i++) {
            int u = pairs.source(i);
            int v = pairs.target(i);
            Pairs own = bothWays ? Pairs.of(u, v, v, u) : Pairs.of(u, v);
            boolean linked = graph.neighbours().contains(u, v);
            double expected =
                    (linked ? formula.apply(View.of(graph).without(own).graph()) : whole).get(u, v);
            assertThat(scores[i]).isCloseTo(expected, within(error + 1e-10 * expected));
        }
    }

    private static DMatrixRMaj paths(Graph graph, DoubleUnaryOperator weight) {
        DMatrixRMaj onward = adjacency(graph, degree -> degree < 2 ? 0 : weight.applyAsDouble(degree));
        DMatrixRMaj two = times(adjacency(graph, degree -> 1), onward);
        return graph.twoSided() ? times(two, onward) : two;
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void pathSumsMatchMatrixProducts(Graph graph) {
        requireMatch(CommonNeighbours.defaults(), graph, true, left -> paths(left, degree -> 1), 0);
        requireMatch(AdamicAdar.defaults(), graph, true, left -> paths(left, degree -> 1 / Math.log(degree)), 0);
        requireMatch(ResourceAllocation.defaults(), graph, true, left -> paths(left, degree -> 1 / degree), 0);
        requireMatch(Jaccard.defaults(), graph, true, HeuristicsTest::jaccard, 0);
    }

    private static DMatrixRMaj jaccard(Graph graph) {
        DMatrixRMaj shared = paths(graph, degree -> 1);
        for (int u = 0; u < graph.nodeCount(); u++) {
            for (int v = 0; v < graph.nodeCount(); v++) {
                long all = graph.twoSided()
                        ? (long) graph.degree(u) * graph.degree(v)
                        : IntStream.of(u, v)
                                .flatMap(end -> Arrays.stream(graph.neighbours().of(end)))
                                .distinct()
                                .count();
                shared.set(u, v, shared.get(u, v) / Math.max(1, all));
            }
        }
        return shared;
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void katzMatchesItsSeries(Graph graph) {
        Function<Graph, DMatrixRMaj> series = left -> {
            DMatrixRMaj step = adjacency(left, degree -> 0.005);
            DMatrixRMaj sum = step;
            for (int length = 2; length <= 5; length++) {
                sum = CommonOps_DDRM.add(step, times(sum, step), null);
            }
            return sum;
        };
        requireMatch(Katz.defaults(), graph, false, series, 0);
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void pageRankMatchesTheInverseWithinItsStatedError(Graph graph) {
        Function<Graph, DMatrixRMaj> inverse = left -> {
            DMatrixRMaj pi = CommonOps_DDRM.identity(left.nodeCount());
            CommonOps_DDRM.subtractEquals(pi, adjacency(left, degree -> 0.85 / degree));
            CommonOps_DDRM.invert(pi);
            return CommonOps_DDRM.add(0.15, pi, 0.15, CommonOps_DDRM.transpose(pi, null), null);
        };
        int mostLinks =
                IntStream.range(0, graph.nodeCount()).map(graph::degree).max().orElseThrow();
        requireMatch(EXACT_PPR, graph, false, inverse, 1e-10);
        requireMatch(PersonalisedPageRank.defaults(), graph, false, inverse, 1e-5 * 2 * mostLinks);
    }

    @Test
    void simRankMatchesItsRecursion() {
        Graph graph = TestGraphs.random(12, 16, 1);
        Pairs pairs = NonLinks.drawUpTo(graph, 20, 0);
        double[] expected = new double[pairs.size()];
        Arrays.setAll(expected, i -> simRank(graph, pairs.source(i), pairs.target(i), 5));
        assertThat(scores(SimRank.defaults(), graph, pairs)).containsExactly(expected, within(1e-6));
    }

    private static double simRank(Graph graph, int u, int v, int depth) {
        if (u == v || depth == 0) {
            return u == v ? 1 : 0;
        }
        double sum = 0;
        for (int a : graph.neighbours().of(u)) {
            for (int b : graph.neighbours().of(v)) {
                sum += 0.8 * simRank(graph, a, b, depth - 1) / graph.degree(u) / graph.degree(v);
            }
        }
        return sum;
    }

    @Test
    void fiveOfThemMatchJGraphT() {
        Graph graph = TestGraphs.random(40, 200, 6);
        SimpleGraph<Integer, DefaultEdge> peer = new SimpleGraph<>(DefaultEdge.class);
        IntStream.range(0, 40).forEach(peer::addVertex);
        IntStream.range(0, 200)
                .forEach(
                        i -> peer.addEdge(graph.links().source(i), graph.links().target(i)));
        Map<Trainer, LinkPredictionAlgorithm<Integer, DefaultEdge>> peers = Map.of(
                CommonNeighbours.defaults(), new CommonNeighborsLinkPrediction<>(peer),
                AdamicAdar.defaults(), new AdamicAdarIndexLinkPrediction<>(peer),
                ResourceAllocation.defaults(), new ResourceAllocationIndexLinkPrediction<>(peer),
                Jaccard.defaults(), new JaccardCoefficientLinkPrediction<>(peer),
                PreferentialAttachment.defaults(), new PreferentialAttachmentLinkPrediction<>(peer));
        Pairs pairs = NonLinks.drawUpTo(graph, 1_000, 0);
        peers.forEach((model, theirs) -> {
            double[] expected = new double[pairs.size()];
            Arrays.setAll(expected, i -> theirs.predict(pairs.source(i), pairs.target(i)));
            assertThat(scores(model, graph, pairs)).containsExactly(expected, within(1e-10));
        });
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void aRankingHasTheScoresOfItsPairs(Graph graph) {
        for (Trainer model : List.of(
                ResourceAllocation.defaults(),
                Jaccard.defaults(),
                PreferentialAttachment.defaults(),
                Katz.defaults(),
                EXACT_PPR,
                SimRank.defaults())) {
            Ranker ranker = model.ranker(Weights.NONE, View.of(graph), Job.SERIAL);
            for (int source = 0; source < graph.nodeCount(); source++) {
                Ranking ranking = ranker.top(source, 100, target -> true);
                assertThat(ranking.scores())
                        .as(model.name())
                        .containsExactly(scores(model, graph, Pairs.from(source, ranking.targets())), within(1e-9));
            }
        }
    }

    @Test
    void equalSumsOfOtherTermsTie() {
        assertThat(Tally.rounded(0.1 + 0.2)).isEqualTo(Tally.rounded(0.3));
    }

    @Test
    void aStepPastItsBudgetSkipsTheLargestHubs() {
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(53), false)
                .addAll(TestGraphs.star(50).links());
        Graph graph = builder.add(1, 51).add(51, 52).build();
        PathSums sums = new PathSums(ResourceAllocation.defaults(), graph);
        assertThat(sums.ranker(51).candidates(1)).containsExactly(52);
        assertThat(sums.ranker(52).candidates(1)).hasSize(50);
    }

    @Test
    void aHubWith100000LeavesIsScoredOrRefused() {
        Graph star = TestGraphs.star(100_000);
        Pairs pairs = star.links().concat(NonLinks.draw(star, 1_000, 0));
        double[] scores = scores(AdamicAdar.defaults(), star, pairs);
        assertThat(Arrays.stream(scores).distinct()).hasSize(2);
        assertThat(scores[100_000]).isCloseTo(1 / Math.log(100_000), within(1e-12));
        assertThat(SimRank.defaults().objection(View.of(star))).get().asString().contains("at most 8000 nodes");
    }
}
