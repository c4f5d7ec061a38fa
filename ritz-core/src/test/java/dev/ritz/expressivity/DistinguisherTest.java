package dev.ritz.expressivity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.graph.Components;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.subgraph.Laplacian;
import dev.ritz.subgraph.PairBasis;
import dev.ritz.subgraph.Start;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.subgraph.Subgraphs;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import dev.ritz.testing.TestGraphs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DistinguisherTest {
    private static final Distinguisher NONE = Distinguisher.of(ConstraintFamily.of(ConstraintRule.none()));
    private static final Distinguisher NEUMANN = Distinguisher.of(ConstraintFamily.of(ConstraintRule.neumann()));
    private static final Distinguisher POINTWISE =
            Distinguisher.of(ConstraintFamily.of(ConstraintRule.neumannPointwise()));
    private static final Distinguisher DELETION = Distinguisher.of(ConstraintFamily.everyDeletion(1));
    private static final Distinguisher LAYERS =
            new Distinguisher(ConstraintFamily.of(ConstraintRule.neumannLayers()), 10, 20);

    private interface Rule {
        boolean links(int u, int v);
    }

    /** The rule is asked for u < v. */
    private static Graph graph(int nodes, Rule rule) {
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(nodes), false);
        for (int v = 0; v < nodes; v++) {
            for (int u = 0; u < v; u++) {
                if (rule.links(u, v)) {
                    builder.add(u, v);
                }
            }
        }
        return builder.build();
    }

    private static Graph relabelled(Graph graph, long seed) {
        int[] order = Orders.shuffled(graph.nodeCount(), new SplittableRandom(seed));
        return graph(graph.nodeCount(), (u, v) -> graph.hasLink(order[u], order[v]));
    }

    private static Graph rings(int count, int length) {
        return graph(count * length, (u, v) -> u / length == v / length && (v - u == 1 || v - u == length - 1));
    }

    private static boolean apart(Distinguisher test, Graph first, Graph second) {
        boolean apart = test.groupInPairs(List.of(first, second), Job.SERIAL).apart(0, 1);
        assertThat(test.group(List.of(first, second), Job.SERIAL).apart(0, 1)).isEqualTo(apart);
        return apart;
    }

    private static boolean apartByWl(Graph first, Graph second) {
        return WeisfeilerLeman.group(List.of(first, second)).apart(0, 1);
    }

    @Test
    void theorem1NeumannValuesTellApartRegularGraphsThatWlConfuses() {
        Graph prism = graph(6, (u, v) -> u / 3 == v / 3 || v - u == 3);
        Graph utility = graph(6, (u, v) -> u / 3 != v / 3);
        for (List<Graph> pair : List.of(
                List.of(rings(1, 10), rings(2, 5)), List.of(rings(1, 6), rings(2, 3)), List.of(prism, utility))) {
            assertThat(apartByWl(pair.get(0), pair.get(1))).isFalse();
            assertThat(apart(NEUMANN, pair.get(0), pair.get(1))).isTrue();
        }
    }

    @Test
    void theorem1NeumannValuesFindTheThreeOrbitsOfPairsInARingOfSix() {
        Subgraphs subgraphs = Subgraphs.whole(TestGraphs.ring(6), 2);
        List<List<Long>> byDistance = new ArrayList<>();
        for (int distance = 1; distance <= 3; distance++) {
            byDistance.add(neumannValues(subgraphs.around(0, distance)));
            for (int u = 1; u < 6; u++) {
                assertThat(neumannValues(subgraphs.around(u, (u + distance) % 6)))
                        .isEqualTo(byDistance.get(distance - 1));
            }
        }
        assertThat(byDistance).containsExactly(List.of(1500L), List.of(1091L, 3524L), List.of(3000L));
    }

    /** In thousandths. */
    private static List<Long> neumannValues(Subgraph subgraph) {
        double[] values = new PairBasis(
                        subgraph,
                        Laplacian.COMBINATORIAL,
                        ConstraintRule.neumann().of(subgraph, 0))
                .from(Start.ANCHORED, 0, 10)
                .ritzValues();
        return IntStream.range(0, values.length)
                .mapToObj(i -> Math.round(1000 * values[i]))
                .toList();
    }

    @Test
    void onlyNeumannConstraintsTellTheRooksGraphFromShrikhandes() {
        Graph rooks = graph(16, (u, v) -> u / 4 == v / 4 || u % 4 == v % 4);
        Graph shrikhande = graph(
                16, (u, v) -> List.of(1, 3, 4, 12, 5, 15).contains(4 * (v / 4 - u / 4) + Math.floorMod(v - u, 4)));

        assertThat(apartByWl(rooks, shrikhande)).isFalse();
        assertThat(apart(NONE, rooks, shrikhande)).isFalse();
        assertThat(apart(DELETION, rooks, shrikhande)).isFalse();
        assertThat(apart(NEUMANN, rooks, shrikhande)).isTrue();
        assertThat(apart(POINTWISE, rooks, shrikhande)).isTrue();
        assertThat(apart(LAYERS, rooks, shrikhande)).isTrue();
    }

    @Test
    void theorem2SingleDeletionsFindThe21ConnectedGraphsOnFiveNodesButAllAtOnceDoNot() {
        List<Graph> labelled = IntStream.range(0, 1 << 10)
                .mapToObj(bits -> graph(5, (u, v) -> (bits >> (v * (v - 1) / 2 + u) & 1) == 1))
                .filter(graph -> Components.of(graph).count() == 1)
                .toList();

        Groups single = DELETION.group(labelled, Job.SERIAL);
        Groups atOnce = Distinguisher.of(ConstraintFamily.everyDeletion(5)).group(labelled, Job.SERIAL);

        assertThat(single.alike().size() + single.graphsAlone()).isEqualTo(21);
        assertThat(atOnce.alike().size() + atOnce.graphsAlone()).isLessThan(21);
    }

    @Test
    void theRitzValuesOfARelabelledCopyMatch() {
        for (int seed = 0; seed < 10; seed++) {
            Graph graph = TestGraphs.random(14, 15 + 3 * seed, seed);
            for (Distinguisher test : List.of(NONE, NEUMANN, POINTWISE, DELETION)) {
                Signature original = test.signature(graph);
                Signature copy = test.signature(relabelled(graph, seed));
                assertThat(original.listsMatch(copy)).isTrue();
                assertThat(original.fingerprint()).isEqualTo(copy.fingerprint());
            }
        }
    }

    @Test
    void aCopyIsNotToldApartEvenWhereRoundOffMovesItsRitzValues() {
        Graph half = TestGraphs.random(100, 60, 1);
        Graph mirroredHubs = graph(
                202,
                (u, v) -> v < 200
                        ? u / 100 == v / 100 && half.hasLink(u % 100, v % 100)
                        : u == 200 || (u / 100 == v - 200 && u % 5 > 0));
        Distinguisher longRun = new Distinguisher(ConstraintFamily.of(ConstraintRule.neumann()), 2, 16);

        Signature original = longRun.signature(mirroredHubs);
        Signature copy = longRun.signature(relabelled(mirroredHubs, 1));

        assertThat(original.listsMatch(copy)).isFalse();
        assertThat(original.matches(copy)).isTrue();
    }

    @Test
    void furtherLayersTellLongRingsApartButNoGraphFromItsCopy() {
        assertThat(apart(POINTWISE, rings(1, 24), rings(2, 12))).isFalse();
        assertThat(apart(LAYERS, rings(1, 24), rings(2, 12))).isTrue();
        for (int seed = 0; seed < 10; seed++) {
            Graph graph = TestGraphs.random(40, 45 + seed, seed);
            assertThat(apart(LAYERS, graph, relabelled(graph, seed))).isFalse();
        }
    }

    /** Six nodes are too few for round-off to matter, and many of their subgraphs are cospectral but not alike. */
    @Test
    void fingerprintsAreEqualJustWhenTheRitzValuesAre() {
        Map<Long, List<Long>> valuesOf = new HashMap<>();
        for (int bits = 0; bits < 1 << 15; bits += 7) {
            int chosen = bits;
            Subgraph subgraph = Subgraphs.whole(graph(6, (u, v) -> (chosen >> (v * (v - 1) / 2 + u) & 1) == 1), 2)
                    .around(0, 1);
            List<Long> values =
                    neumannValues(subgraph).stream().filter(value -> value != 0).toList();
            long fingerprint = Fingerprint.of(subgraph, ConstraintRule.neumann().of(subgraph, 0), 10);
            assertThat(valuesOf.computeIfAbsent(fingerprint, unseen -> values)).isEqualTo(values);
        }
        assertThat(valuesOf.values()).hasSizeGreaterThan(100).doesNotHaveDuplicates();
    }

    @Test
    void residuesFollowTheArithmeticOfFractions() {
        assertThat(Residues.times(Residues.of(-0.375), Residues.of(8))).isEqualTo(Residues.PRIME - 3);
        assertThat(Residues.of(0x1p70)).isEqualTo(512);
        assertThat(Residues.of(0)).isZero();
        assertThat(Residues.inverse(4)).isEqualTo(Residues.of(0.25));
        assertThat(Residues.times(Residues.PRIME - 1, Residues.PRIME - 1)).isEqualTo(1);
    }

    @Test
    void listsMatchAsAMultisetWithinTheTolerance() {
        Signature signature = new Signature(List.of(new double[] {3, 0}, new double[] {0, 1}, new double[] {0, 1}), 1);

        assertThat(signature.matches(new Signature(
                        List.of(new double[] {0, 1 - 1e-7}, new double[] {3, 1e-7}, new double[] {0, 1}), 2)))
                .isTrue();
        assertThat(signature.matches(
                        new Signature(List.of(new double[] {3, 0}, new double[] {3, 0}, new double[] {0, 1}), 2)))
                .isFalse();
        assertThat(signature.matches(new Signature(List.of(new double[] {3, 0}, new double[] {0, 1}), 2)))
                .isFalse();
    }

    @Test
    void wlTellsApartTreesWithOneDegreeSequenceAndRegularGraphsOfTwoDegrees() {
        Graph forkedNearTheEnd = Graph.of(9, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 2, 8);
        Graph forkedInTheMiddle = Graph.of(9, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 3, 8);

        assertThat(apartByWl(forkedNearTheEnd, forkedInTheMiddle)).isTrue();
        assertThat(apartByWl(forkedNearTheEnd, relabelled(forkedNearTheEnd, 1))).isFalse();
        assertThat(apartByWl(TestGraphs.ring(4), TestGraphs.complete(4))).isTrue();
        assertThat(apartByWl(Graph.of(2), Graph.of(3))).isTrue();
    }

    @Test
    void deletionsCoverEverySubsetOnce() {
        Subgraph subgraph = Subgraphs.whole(TestGraphs.complete(8), 2).around(0, 1);

        assertThat(ConstraintFamily.everyDeletion(3).of(subgraph)).hasSize(56).allMatch(set -> set.count() == 3);
        assertThat(ConstraintFamily.everyDeletion(99).of(subgraph)).hasSize(1).allMatch(set -> set.count() == 8);
        assertThatThrownBy(() -> ConstraintFamily.of(ConstraintRule.vertexDeleted(2)))
                .hasMessageContaining("depends on the numbering");
    }

    @Test
    void groupsCountTheirPairs() {
        Groups groups = NEUMANN.group(
                List.of(rings(1, 6), rings(2, 3), relabelled(rings(1, 6), 1), rings(1, 6), Graph.of(0), Graph.of(1)),
                Job.SERIAL);

        assertThat(groups.alike()).containsExactly(List.of(0, 2, 3), List.of(4, 5));
        assertThat(groups.pairsAlike()).isEqualTo(4);
        assertThat(groups.graphsAlone()).isEqualTo(1);
        assertThat(groups.inPairs().alike()).containsExactly(List.of(2, 3), List.of(4, 5));
    }
}
