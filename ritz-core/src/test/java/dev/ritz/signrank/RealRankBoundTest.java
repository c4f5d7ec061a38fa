package dev.ritz.signrank;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Graph;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RealRankBoundTest {
    private static boolean independent(Graph graph, int[] nodes) {
        return Arrays.stream(nodes).allMatch(u -> Arrays.stream(nodes).noneMatch(v -> graph.hasLink(u, v)));
    }

    @Property(seed = "1", tries = 30)
    void theWitnessesAreWhatTheyClaim(@ForAll @IntRange(min = 1, max = 2000) int links, @ForAll long seed) {
        Graph graph = TestGraphs.random(80, links, seed);
        RealRankBound bound = RealRankBound.of(graph);
        assertThat(independent(graph, bound.leaves())).isTrue();
        assertThat(Arrays.stream(bound.leaves()))
                .isNotEmpty()
                .doesNotHaveDuplicates()
                .allMatch(leaf -> graph.hasLink(bound.centre(), leaf));
        assertThat(independent(graph, bound.independentSet())).isTrue();
        assertThat(Arrays.stream(bound.independentSet()))
                .doesNotHaveDuplicates()
                .allMatch(node -> graph.degree(node) > 0);
    }

    @Property(seed = "2", tries = 30)
    void onFewNodesTheSetIsALargestOne(@ForAll @IntRange(min = 5, max = 35) int links, @ForAll long seed) {
        Graph graph = TestGraphs.random(10, links, seed);
        int largest = IntStream.range(0, 1 << 10)
                .mapToObj(set -> IntStream.range(0, 10)
                        .filter(node -> (set >> node & 1) == 1)
                        .toArray())
                .filter(nodes -> independent(graph, nodes))
                .mapToInt(nodes -> nodes.length)
                .max()
                .orElseThrow();
        assertThat(IndependentSets.among(
                        graph.neighbours(), IntStream.range(0, 10).toArray()))
                .hasSize(largest);
    }

    @Property(seed = "3", tries = 50)
    void aGraphDrawnInThreeDimensionsIsNeverSaidToNeedMore(@ForAll @IntRange(min = 1, max = 9999) int x) {
        assertThat(RealRankBound.of(TrigonometricForm.ofPrimes(12, 3).graph(x)).atLeast())
                .isBetween(1, 3);
    }

    @Test
    void aStarNeedsADimensionForEachLeaf() {
        for (int leaves : new int[] {1, 2, 3, 10, 100}) {
            RealRankBound bound = RealRankBound.of(TestGraphs.star(leaves));
            assertThat(bound.atLeast()).isEqualTo(leaves);
            assertThat(bound.provedByStar()).isTrue();
            assertThat(bound.corollaryBound()).isEqualTo((int) Math.ceil((leaves + 2) / 2.0));
        }
    }

    @Test
    void theGridNeedsTwentyOne() {
        RealRankBound bound = RealRankBound.of(Lattices.grid(3, 4));
        assertThat(bound.independentSet()).hasSize(41);
        assertThat(bound.atLeast()).isEqualTo(21);
        assertThat(bound.provedByStar()).isFalse();
        assertThat(bound.corollaryBound()).isEqualTo(5);
    }

    @Test
    void nodesWithoutLinksProveNothing() {
        assertThat(RealRankBound.of(Graph.of(50, 0, 1)).atLeast()).isEqualTo(1);
        assertThat(RealRankBound.of(Graph.of(50)).atLeast()).isZero();
    }
}
