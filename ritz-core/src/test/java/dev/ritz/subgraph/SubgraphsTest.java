package dev.ritz.subgraph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.testing.TestGraphs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SubgraphsTest {
    @Property(seed = "1", tries = 200)
    void aLinkLeavesNoTraceInItsOwnSubgraph(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 70) int cap,
            @ForAll @IntRange(min = 1, max = 3) int hops,
            @ForAll @IntRange(min = 20, max = 1700) int links,
            @ForAll boolean directed) {
        Graph with = TestGraphs.random(Nodes.numbered(60), directed, links, seed);
        int asked = Math.floorMod(seed, links);
        int u = with.links().source(asked);
        int v = with.links().target(asked);
        Graph without = with.keep(link -> link != asked);

        assertThat(describe(new Subgraphs(with, hops, cap, seed).around(u, v)))
                .isEqualTo(describe(new Subgraphs(without, hops, cap, seed).around(u, v)));
    }

    @Property(seed = "2", tries = 100)
    void holdsExactlyTheLinksAmongItsNodes(@ForAll long seed, @ForAll @IntRange(min = 2, max = 12) int cap) {
        // Nodes 0, 100 and 299 are hubs, whose links are searched for and not read.
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(300), false);
        builder.addAll(TestGraphs.random(300, 600, seed).links());
        IntStream.of(0, 100, 299)
                .forEach(hub -> IntStream.range(0, 300).filter(x -> x != hub).forEach(x -> builder.add(hub, x)));
        Graph graph = builder.build();
        Subgraph subgraph = new Subgraphs(graph, 2, cap, seed).around(100, 101 + Math.floorMod(seed, 199));

        assertThat(subgraph.nodes()).hasSize(cap).doesNotHaveDuplicates();
        for (int place = 0; place < cap; place++) {
            int x = place;
            assertThat(neighbours(subgraph, x))
                    .containsExactlyInAnyOrder(IntStream.range(0, cap)
                            .filter(y -> Math.max(x, y) > 1 && graph.hasLink(subgraph.node(x), subgraph.node(y)))
                            .toArray());
        }
    }

    @Test
    void aSubgraphThatJustFitsIsNotSampled() {
        Graph graph = TestGraphs.random(200, 500, 3);
        Subgraph whole = Subgraphs.whole(graph, 2).around(5, 9);
        assertThat(describe(new Subgraphs(graph, 2, whole.size(), 1).around(9, 5)))
                .isEqualTo(describe(whole));
    }

    @Test
    void aSampleKeepsCommonNeighboursAndABoundary() {
        Graph graph = TestGraphs.random(500, 15_000, 4);
        int[] common = Arrays.stream(graph.neighbours().of(0))
                .filter(x -> graph.hasLink(1, x))
                .toArray();
        Subgraph sample = new Subgraphs(graph, 2, 32, 0).around(0, 1);

        assertThat(common).hasSizeBetween(3, 20);
        assertThat(sample.nodes()).hasSize(32).contains(common);
        assertThat(IntStream.range(0, 32)).anyMatch(sample::onBoundary).allMatch(x -> sample.hop(x) <= 2);
        assertThat(new Subgraphs(graph, 2, 32, 1).around(0, 1).nodes()).isNotEqualTo(sample.nodes());
    }

    @Test
    void aHubDoesNotCrowdOutTheOtherEnd() {
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(100_004), false);
        IntStream.rangeClosed(1, 100_000).forEach(leaf -> builder.add(0, leaf));
        builder.add(100_001, 100_002);
        builder.add(100_002, 100_003);
        Subgraph sample = new Subgraphs(builder.build(), 2, 48, 0).around(0, 100_001);

        assertThat(sample.size()).isBetween(36, 48);
        assertThat(sample.nodes()).contains(100_002, 100_003);
    }

    @Test
    void threadsShareOneInstance() {
        Subgraphs subgraphs = new Subgraphs(TestGraphs.random(300, 1500, 5), 2, 64, 0);
        assertThat(new Job(4, Progress.SILENT).map(299, v -> describe(subgraphs.around(v, 299))))
                .isEqualTo(Job.SERIAL.map(299, v -> describe(subgraphs.around(v, 299))));
    }

    @Test
    void labelsPastTheTableShareItsLastRow() {
        Subgraph ring = Subgraphs.whole(TestGraphs.ring(6), 2).around(0, 1);
        assertThat(ring.labels(7)).containsExactly(1, 1, 6, 6, 6, 6);
    }

    private static int[] neighbours(Subgraph subgraph, int place) {
        return IntStream.range(subgraph.start(place), subgraph.end(place))
                .map(subgraph::neighbour)
                .toArray();
    }

    private static List<String> describe(Subgraph subgraph) {
        List<String> rows = new ArrayList<>();
        for (int x = 0; x < subgraph.size(); x++) {
            rows.add(subgraph.node(x) + ":" + subgraph.label(x) + Arrays.toString(neighbours(subgraph, x)));
        }
        return rows;
    }
}
