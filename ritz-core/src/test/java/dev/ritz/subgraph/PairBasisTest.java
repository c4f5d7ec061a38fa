package dev.ritz.subgraph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.Lanczos;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class PairBasisTest {
    static Stream<Named<JsonNode>> references() {
        JsonNode cases = JsonMapper.shared().readTree(PairBasisTest.class.getResourceAsStream("/basis.json"));
        assertThat(cases.size()).isEqualTo(17);
        return cases.valueStream().map(one -> Named.of(one.get("name").asString(), one));
    }

    @ParameterizedTest
    @MethodSource("references")
    void matchesTheReference(JsonNode reference) {
        int[] ends = reference
                .get("edges")
                .valueStream()
                .flatMapToInt(link -> Arrays.stream(ints(link)))
                .toArray();
        int[] pair = ints(reference.get("pair"));
        Subgraph subgraph = Subgraphs.whole(Graph.of(reference.get("nodeCount").asInt(), ends), 2)
                .around(pair[0], pair[1]);
        int[] nodes = ints(reference.get("nodes"));
        assertThat(subgraph.nodes()).containsExactlyInAnyOrder(nodes);

        List<Integer> found = Arrays.stream(subgraph.nodes()).boxed().toList();
        int[] places = Arrays.stream(nodes).map(found::indexOf).toArray();
        Constraints neumann = ConstraintRule.neumann().of(subgraph, 0);
        assertThat(Arrays.stream(places).map(subgraph::hop).toArray()).isEqualTo(ints(reference.get("hops")));
        assertThat(Arrays.stream(places).map(subgraph::label).toArray()).isEqualTo(ints(reference.get("labels")));
        assertThat(Arrays.stream(places).mapToDouble(x -> neumann.column(0)[x]).toArray())
                .isEqualTo(doubles(reference.get("boundaryColumn")));
        assertThat(Arrays.stream(places).mapToDouble(x -> neumann.column(1)[x]).toArray())
                .isEqualTo(doubles(reference.get("degreeColumn")));
        assertThat(anchored(subgraph, neumann).ritzValues())
                .containsExactly(doubles(reference.get("neumannRitzValues")), within(1e-6));
        assertThat(anchored(subgraph, Constraints.none(subgraph.size())).ritzValues())
                .containsExactly(doubles(reference.get("unconstrainedRitzValues")), within(1e-6));
    }

    @Test
    void theTwoAnchoredStartsShareOutTheNormalisedSpectrumOfAPath() {
        // A ring of five without one link is a path, whose normalised Laplacian has eigenvalues 1 - cos(πk/4).
        Subgraph path = Subgraphs.whole(TestGraphs.ring(5), 2).around(0, 1);
        PairBasis basis = new PairBasis(path, Laplacian.NORMALISED, Constraints.none(5));
        assertThat(basis.from(Start.ANCHORED, 0, 10).ritzValues())
                .containsExactly(new double[] {0, 1, 2}, within(1e-9));
        assertThat(basis.from(Start.OPPOSED, 0, 10).ritzValues())
                .containsExactly(new double[] {1 - Math.sqrt(0.5), 1 + Math.sqrt(0.5)}, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"neumann", "neumann-pointwise", "neumann-layers", "vertex-deleted:4"})
    void everyVectorSatisfiesTheConstraints(String name) {
        ConstraintRule rule = ConstraintRule.parse(name);
        assertThat(rule).hasToString(name);
        Subgraph subgraph = Subgraphs.whole(TestGraphs.random(400, 1400, 1), 2).around(3, 4);
        Constraints constraints = rule.of(subgraph, 5);
        for (Start start : Start.values()) {
            Lanczos lanczos = new PairBasis(subgraph, Laplacian.COMBINATORIAL, constraints).from(start, 6, 10);
            assertThat(lanczos.steps()).isEqualTo(10);
            assertThat(Arrays.stream(lanczos.basis())).allMatch(q -> constraints.violation(q) < 1e-8);
        }
    }

    @Test
    void pointwiseColumnsAddUpToTheBoundaryColumn() {
        Subgraph subgraph = Subgraphs.whole(TestGraphs.random(60, 150, 2), 2).around(0, 1);
        Constraints pointwise = ConstraintRule.neumannPointwise().of(subgraph, 0);
        int boundary = (int)
                IntStream.range(0, subgraph.size()).filter(subgraph::onBoundary).count();
        double[] sum = new double[subgraph.size()];
        Arrays.setAll(
                sum,
                x -> IntStream.range(0, boundary)
                        .mapToDouble(i -> pointwise.column(i)[x])
                        .sum());

        assertThat(pointwise.count()).isEqualTo(boundary + 1);
        assertThat(sum).isEqualTo(ConstraintRule.neumann().of(subgraph, 0).column(0));
    }

    @Test
    void aDeletionLeavesTheDegreesOfTheRest() {
        Subgraph star = Subgraphs.whole(TestGraphs.star(4), 2).around(1, 2);
        Constraints columns = ConstraintRule.deleting(star, 2, 0);
        assertThat(star.nodes()).containsExactly(1, 2, 0, 3, 4);
        assertThat(columns.column(0)).containsExactly(0, 0, 0, 0, 0);
        assertThat(columns.column(1)).containsExactly(0, 1, 3, 1, 1);
    }

    @Test
    void atMostAThirdOfTheNodesAreDeletedAndTheSeedChoosesThem() {
        Subgraph subgraph = Subgraphs.whole(TestGraphs.complete(20), 2).around(0, 1);
        ConstraintRule rule = ConstraintRule.vertexDeleted(10);
        assertThat(rule.of(subgraph, 1).count()).isEqualTo(6);
        assertThat(rule.of(subgraph, 1).column(0))
                .isEqualTo(rule.of(subgraph, 1).column(0))
                .isNotEqualTo(rule.of(subgraph, 2).column(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dirichlet", "vertex-deleted", "vertex-deleted:0", "vertex-deleted:x"})
    void refusesOtherNames(String name) {
        assertThatIllegalArgumentException().isThrownBy(() -> ConstraintRule.parse(name));
    }

    private static Lanczos anchored(Subgraph subgraph, Constraints constraints) {
        return new PairBasis(subgraph, Laplacian.COMBINATORIAL, constraints).from(Start.ANCHORED, 0, 10);
    }

    private static int[] ints(JsonNode list) {
        return list.valueStream().mapToInt(JsonNode::asInt).toArray();
    }

    private static double[] doubles(JsonNode list) {
        return list.valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }
}
