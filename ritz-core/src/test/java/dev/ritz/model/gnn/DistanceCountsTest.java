package dev.ritz.model.gnn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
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
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistanceCountsTest {
    private static final double SIZE_ERROR = 1.04 / Math.sqrt(Sketches.REGISTERS);
    private static final Graph GRAPH = TestGraphs.random(3000, 12_000, 1);

    private static BitSet ball(Graph graph, int centre, int hops) {
        BitSet reached = new BitSet();
        reached.set(centre);
        for (int hop = 0; hop < hops; hop++) {
            for (int node : reached.stream().toArray()) {
                Arrays.stream(graph.neighbours().of(node)).forEach(reached::set);
            }
        }
        return reached;
    }

    private static double rootMeanSquare(List<Double> errors) {
        return Math.sqrt(errors.stream().mapToDouble(e -> e * e).average().orElseThrow());
    }

    /** The balls grow from about 9 nodes to 2,200, through both of the size estimator's ranges. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void sizesAndIntersectionsAreWithinTheirStatedErrors(int hops) {
        List<Double> sizeErrors = new ArrayList<>();
        List<Double> intersectionErrors = new ArrayList<>();
        for (int seed = 0; seed < 10; seed++) {
            Sketches sketches = Sketches.ofSingleNodes(GRAPH.nodes(), seed);
            for (int hop = 0; hop < hops; hop++) {
                sketches = sketches.spread(GRAPH.neighbours(), Job.SERIAL);
            }
            for (int link = seed; link < GRAPH.linkCount(); link += 600) {
                int u = GRAPH.links().source(link);
                int v = GRAPH.links().target(link);
                BitSet both = ball(GRAPH, u, hops);
                BitSet other = ball(GRAPH, v, hops);
                int size = both.cardinality();
                both.and(other);
                double union = size + other.cardinality() - both.cardinality();
                double j = both.cardinality() / union;
                double stated = union * Math.sqrt(j * (1 - j) / Sketches.HASHES + Math.pow(SIZE_ERROR * j, 2));
                sizeErrors.add((sketches.size(u) - size) / (SIZE_ERROR * size));
                intersectionErrors.add((sketches.intersection(u, sketches, v) - both.cardinality()) / stated);
            }
        }
        for (List<Double> inStandardErrors : List.of(sizeErrors, intersectionErrors)) {
            assertThat(rootMeanSquare(inStandardErrors)).isLessThan(1.2);
            assertThat(inStandardErrors.stream().filter(error -> Math.abs(error) > 3))
                    .hasSizeLessThan(inStandardErrors.size() / 50);
        }
    }

    @Test
    void countsAverageToTheExactOnes() {
        Graph graph = TestGraphs.random(40, 70, 2);
        Pairs pairs = NonLinks.draw(graph, 20, 0);
        int seeds = 50;
        Matrix mean = new Matrix(pairs.size(), DistanceCounts.width(2));
        for (int seed = 0; seed < seeds; seed++) {
            mean.addScaled(1f / seeds, counts(graph, pairs, seed));
        }

        for (int i = 0; i < pairs.size(); i++) {
            int[][] exact = new int[4][4];
            for (int x = 0; x < graph.nodeCount(); x++) {
                exact[distance(graph, pairs.source(i), x)][distance(graph, pairs.target(i), x)]++;
            }
            float[] expected = {
                exact[1][1], exact[1][2], exact[1][3], exact[3][1], exact[2][1], exact[2][2], exact[2][3], exact[3][2]
            };
            assertThat(mean.select(new int[] {i}).values()).containsExactly(expected, within(0.5f));
        }
    }

    /** 1 for the node itself and its neighbours, 2, or 3 for all beyond. */
    private static int distance(Graph graph, int from, int to) {
        return ball(graph, from, 1).get(to) ? 1 : ball(graph, from, 2).get(to) ? 2 : 3;
    }

    private static Matrix counts(Graph graph, Pairs pairs, long seed) {
        return new DistanceCounts(Sketches.ofSingleNodes(graph.nodes(), seed), graph, 2, Job.SERIAL).of(pairs);
    }

    /**
     * The claim of the LLwLC paper's Figure 4, on the 4 x 4 rook's graph and the Shrikhande graph. Both are 6-regular,
     * so message passing tells no two of their nodes apart, and in both the same nodes are at the same distances from 0
     * and from 1, so even the sketches are equal.
     */
    @Test
    void ritzValuesTellApartTwoPairsWithTheSameCounts() {
        Graph rook = torus(0, 1, 0, 2, 0, 3, 1, 0, 2, 0, 3, 0);
        Graph shrikhande = torus(0, 1, 0, 3, 1, 0, 3, 0, 1, 1, 3, 3);
        Pairs pair = Pairs.of(0, 1);

        assertThat(counts(rook, pair, 0)).isEqualTo(counts(shrikhande, pair, 0));
        assertThat(counts(View.of(rook).without(pair).graph(), pair, 0))
                .isEqualTo(counts(View.of(shrikhande).without(pair).graph(), pair, 0));
        double[] ofRook = ritzValues(rook);
        double[] ofShrikhande = ritzValues(shrikhande);
        assertThat(IntStream.range(0, ofRook.length).mapToDouble(i -> Math.abs(ofRook[i] - ofShrikhande[i])))
                .anyMatch(gap -> gap > 0.1);
    }

    /** The Cayley graph of Z₄ x Z₄ with these steps. After 0 and 1, nodes are numbered by which of those they touch. */
    private static Graph torus(int... steps) {
        GraphBuilder cells = new GraphBuilder(Nodes.numbered(16), false);
        for (int cell = 0; cell < 16; cell++) {
            for (int i = 0; i < steps.length; i += 2) {
                cells.add(cell, (cell / 4 + steps[i]) % 4 * 4 + (cell + steps[i + 1]) % 4);
            }
        }
        Graph graph = cells.build();
        int[] order =
                Orders.ascending(16, x -> x < 2 ? -1 : (graph.hasLink(0, x) ? 2 : 0) + (graph.hasLink(1, x) ? 1 : 0));
        int[] number = Orders.ascending(16, place -> order[place]);
        return Graph.of(
                16,
                IntStream.range(0, graph.linkCount())
                        .flatMap(link -> IntStream.of(
                                number[graph.links().source(link)],
                                number[graph.links().target(link)]))
                        .toArray());
    }

    private static double[] ritzValues(Graph graph) {
        Subgraph subgraph = Subgraphs.whole(graph, 2).around(0, 1);
        return new PairBasis(
                        subgraph,
                        Laplacian.COMBINATORIAL,
                        ConstraintRule.neumann().of(subgraph, 0))
                .from(Start.ANCHORED, 0, 10)
                .ritzPairs()
                .values();
    }
}
