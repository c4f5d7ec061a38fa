package dev.ritz.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.StoredMatrix;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EvidenceTest {
    private static FeaturePlan plan(Graph graph, boolean suggesting) {
        return FeaturePlan.choose(Extractors.all(), Planning.of(View.of(graph), suggesting, 0));
    }

    private static Map<String, Double> about(Graph graph, boolean ranking, int source, int target) {
        PairFeatures evidence = plan(graph, ranking).on(View.of(graph), Job.SERIAL);
        Matrix row = evidence.from(source, from -> from.describe(new int[] {target}));
        Map<String, Double> named = new HashMap<>();
        IntStream.range(0, row.columns())
                .forEach(i -> named.put(evidence.features().get(i).id(), (double) row.get(0, i)));
        assertThat(named).hasSize(row.columns());
        return named;
    }

    @Test
    void overlapIsAsWorkedOutByHand() {
        // 0 and 1 share 2 (degree 2) and 3 (degree 3); 0 also has 4.
        Map<String, Double> found = about(Graph.of(6, 0, 2, 1, 2, 0, 3, 1, 3, 3, 5, 0, 4), false, 0, 1);
        assertThat(found).containsEntry("overlap/count", 2.0).containsEntry("overlap/rarest", 0.5);
        assertThat(found.get("overlap/resource-allocation")).isCloseTo(5 / 6.0, within(1e-6));
        assertThat(found.get("overlap/jaccard")).isCloseTo(2 / 3.0, within(1e-6));
    }

    @Test
    void theDecoderReproducesAGraphOfLowRankWithBothSigns() {
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(18), false);
        IntStream.range(0, 18 * 18).filter(at -> at / 18 % 3 != at % 3).forEach(at -> builder.add(at / 18, at % 18));
        Graph tripartite = builder.build();
        assertThat(about(tripartite, false, 0, 1).get("decoder/links")).isCloseTo(1, within(1e-3));
        Map<String, Double> samePart = about(tripartite, false, 0, 3);
        assertThat(samePart.get("decoder/links")).isCloseTo(0, within(1e-3));
        assertThat(samePart.get("decoder/links-negative")).isCloseTo(-2 / 3.0, within(1e-3));
    }

    @Test
    void theDecoderReproducesTwoSidedBlocks() {
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(6, 9), false);
        IntStream.range(0, 54).filter(at -> at / 9 % 2 == at % 9 % 2).forEach(at -> builder.add(at / 9, 6 + at % 9));
        assertThat(about(builder.build(), true, 6, 0).get("decoder/links")).isCloseTo(1, within(1e-3));
        assertThat(about(builder.build(), true, 0, 7).get("decoder/links")).isCloseTo(0, within(1e-3));
    }

    @Test
    void directionAndRecencyAreTold() {
        Graph graph = new GraphBuilder(Nodes.numbered(4), true)
                .add(0, 1, Float.NaN, 10, 10)
                .add(1, 2, Float.NaN, 20, 20)
                .add(2, 0, Float.NaN, 30, 30)
                .add(1, 3, Float.NaN, 40, 40)
                .build();
        assertThat(about(graph, true, 0, 2))
                .containsEntry("direction/reverse", 1.0)
                .containsEntry("direction/out-out", 0.5)
                .containsEntry("direction/in-in", 0.0)
                .containsEntry("recency/since-last.source", 0.375)
                .containsEntry("recency/since-first.source", 0.875);
    }

    @Test
    void weightsCountByRankSoThatSignAndScaleDoNotMatter() {
        Graph plain = TestGraphs.random(20, 50, 4);
        IntBinaryOperator weight = (u, v) -> (u * 7 + v * 3) % 5;
        assertThat(about(weighted(plain, (u, v) -> 100 * weight.applyAsInt(u, v) - 200), true, 1, 2))
                .isEqualTo(about(weighted(plain, weight), true, 1, 2))
                .isNotEqualTo(about(weighted(plain, (u, v) -> -weight.applyAsInt(u, v)), true, 1, 2));
    }

    private static Graph weighted(Graph graph, IntBinaryOperator weight) {
        GraphBuilder builder = new GraphBuilder(graph.nodes(), false);
        for (int link = 0; link < graph.linkCount(); link++) {
            int u = graph.links().source(link);
            int v = graph.links().target(link);
            builder.add(u, v, weight.applyAsInt(u, v), Double.NaN, Double.NaN);
        }
        return builder.build();
    }

    @Test
    void aStepOverItsBudgetKeepsTheMostMassPerLink() {
        // Node 0 has five links, node 6 two and node 9 one.
        Graph graph = Graph.of(11, 0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 6, 7, 6, 8, 9, 10);
        SparseVector from = new SparseVector();
        NodeVector to = new NodeVector(11);
        IntStream.of(0, 6, 9).forEach(node -> to.add(node, 1));
        to.moveTo(from);
        new WalkStep(Transitions.random(graph.neighbours()), 4).step(from, to);
        assertThat(IntStream.range(0, to.size()).map(to::node)).containsExactlyInAnyOrder(7, 8, 10);
        new WalkStep(Transitions.random(graph.neighbours()), 8).step(from, to);
        assertThat(IntStream.range(0, 11).mapToDouble(to::get).sum()).isCloseTo(3, within(1e-6));
    }

    @Test
    void theIndexFindsTheNearestOfManyVectors() {
        int count = 12_000;
        Matrix circle = Matrix.of(count, 2, (node, axis) -> Math.cos(2 * Math.PI * node / count + axis * Math.PI / 2));
        VectorIndex index = new VectorIndex(circle, Job.SERIAL);
        BestNodes best = new BestNodes(101, node -> true);
        index.search(StoredMatrix.of(circle).row(5_000), false, best);
        assertThat(Arrays.stream(best.nodes())).hasSize(101).allMatch(node -> Math.abs(node - 5_000) <= 51);
        BestNodes compared = new BestNodes(count, node -> true);
        index.search(StoredMatrix.of(circle).row(5_000), false, compared);
        assertThat(compared.nodes()).hasSizeLessThan(count / 3);
    }

    @Test
    void aModelOfTimesRefusesAGraphWithout() {
        Graph timed = new GraphBuilder(Nodes.numbered(2), false)
                .add(0, 1, Float.NaN, 1, 1)
                .build();

        assertThatThrownBy(() -> plan(timed, true).on(View.of(TestGraphs.ring(5)), Job.SERIAL))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'timeColumn'");
    }
}
