package dev.ritz.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.sampling.View;
import dev.ritz.support.Orders;
import dev.ritz.testing.Named;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OverlayTest {
    @org.junit.jupiter.api.Test
    void anArcIsReturnedInAGraphWithoutWeights() {
        Network arcs =
                NetworkBuilder.directed().addLink("a", "b").addLink("b", "c").build();
        Graph changed = arcs.with(List.of(Change.addLink("b", "a"))).graph();
        assertThat(changed.linkCount()).isEqualTo(3);
        assertThat(changed.undirected().linkCount()).isEqualTo(2);
    }

    enum Shape {
        UNDIRECTED,
        DIRECTED,
        TWO_SIDED,
        TYPED
    }

    private record Row(String source, String type, String target, int weight, int time) {}

    private static Network build(Shape shape, Merge merge, List<Row> rows) {
        NetworkBuilder builder = (shape == Shape.TWO_SIDED
                        ? NetworkBuilder.twoSided()
                        : shape == Shape.UNDIRECTED ? NetworkBuilder.undirected() : NetworkBuilder.directed())
                .merge(merge)
                .dislikeBelow(2);
        for (Row row : rows) {
            if (row.type.isEmpty()) {
                builder.addLink(row.source, row.target, row.weight, row.time);
            } else {
                builder.addTriple(row.source, row.type, row.target, row.weight, row.time);
            }
        }
        return builder.build();
    }

    private static List<String> contentOf(Network network) {
        List<String> content = new ArrayList<>(network.names().on(Side.SOURCE));
        content.addAll(network.names().on(Side.TARGET));
        Stream.concat(Stream.of(network.links()), network.negatives().byKind().values().stream())
                .forEach(links -> {
                    content.add("then");
                    IntStream.range(0, links.size())
                            .forEach(link -> content.add(List.of(
                                            links.head(link),
                                            links.type(link),
                                            links.tail(link),
                                            links.values().weight(link),
                                            links.values().firstTime(link),
                                            links.values().lastTime(link))
                                    .toString()));
                });
        if (network.triples() == null) {
            content.add(
                    Arrays.toString(network.graph().values().history().weights().toArray()));
        }
        return content;
    }

    /** Each row has a moment of its own, and they come in any order. */
    @Property(tries = 150, seed = "1")
    void changesSettleToTheNetworkOfAllTheRows(@ForAll Shape shape, @ForAll boolean latest, @ForAll int seed) {
        Random random = new Random(seed);
        Merge merge = latest ? Merge.LATEST : Merge.SUM;
        int[] times = Orders.shuffled(90, new SplittableRandom(seed));
        IntFunction<Row> draw = i -> {
            int u = random.nextInt(i < 50 ? 9 : 13);
            int v = (u + 1 + random.nextInt(i < 50 ? 8 : 12)) % (i < 50 ? 9 : 13);
            return new Row("n" + u, shape == Shape.TYPED ? "t" + i % 2 : "", "n" + v, 1 + random.nextInt(4), times[i]);
        };
        List<Row> rows = new ArrayList<>(IntStream.range(0, 50).mapToObj(draw).toList());
        Network changed = build(shape, merge, rows);
        for (int i = 50; i < 90; i++) {
            Row row = draw.apply(i);
            if (random.nextInt(4) == 0) {
                rows.removeIf(old -> old.type.equals(row.type)
                        && ((old.source.equals(row.source) && old.target.equals(row.target))
                                || (shape == Shape.UNDIRECTED
                                        && old.source.equals(row.target)
                                        && old.target.equals(row.source))));
                changed = changed.with(
                        List.of(Change.removeLink(row.source, row.target).ofType(row.type)));
            } else {
                rows.add(row);
                changed = changed.with(List.of(Change.addLink(row.source, row.target)
                        .ofType(row.type)
                        .weighing(row.weight)
                        .at(row.time)));
            }
        }
        Network wanted = build(shape, merge, rows);
        assertThat(contentOf(changed.settled())).isEqualTo(contentOf(wanted));
        assertThat(changed.graph().linkCount()).isEqualTo(wanted.graph().linkCount());
        int[] places = wanted.names().placesIn(changed.names());
        for (int u = 0; u < places.length; u++) {
            assertThat(changed.graph().neighbours().of(places[u]))
                    .containsExactlyInAnyOrder(
                            Arrays.stream(wanted.graph().neighbours().of(u))
                                    .map(v -> places[v])
                                    .toArray());
            for (int v = 0; v < places.length; v++) {
                assertThat(changed.negatives().contains(places[u], 0, places[v]))
                        .isEqualTo(wanted.negatives().contains(u, 0, v));
            }
        }
    }

    @Example
    void aRefusedBatchLeavesTheNetworkAsItWas() {
        Network network = Named.links("a-b b-c");
        assertThatThrownBy(() -> network.with(List.of(
                        Change.addLink("a", "c"), Change.addLink("a", "d").ofType("likes"))))
                .hasMessageContaining("knows no types");
        assertThat(network.with(List.of(Change.addLink("x", "y")))
                        .settled()
                        .graph()
                        .linkCount())
                .isEqualTo(3);
    }

    @Example
    void aRemovedNodeComesBackWithoutItsLinks() {
        Network changed = Named.links("a-b b-c c-d d-e")
                .with(List.of(Change.removeNode(Side.SOURCE, "c"), Change.addLink("c", "a")));
        assertThat(changed.settled().graph().links())
                .isEqualTo(Named.links("a-b a-c d-e").graph().links());
    }

    @Example
    void groupsSettleToTheNetworkOfAllTheGroups() {
        Network changed = NetworkBuilder.undirected()
                .addGroup(List.of("a", "b", "c"), 5)
                .addGroup(List.of("c", "d"), 6)
                .build()
                .with(List.of(Change.addGroup(List.of("a", "b", "x")).at(3)));
        Graph wanted = NetworkBuilder.undirected()
                .addGroup(List.of("a", "b", "c"), 5)
                .addGroup(List.of("c", "d"), 6)
                .addGroup(List.of("a", "b", "x"), 3)
                .build()
                .graph();
        assertThat(changed.graph().linkCount()).isEqualTo(wanted.linkCount());
        assertThat(changed.settled().graph().values().weights().toArray())
                .containsExactly(wanted.values().weights().toArray());
        assertThat(changed.settled().graph().groups().times()).containsExactly(3, 5, 6);
    }

    @Example
    void aViewShowsNoRepeatAtTheMomentOfItsCut() {
        View view = View.of(NetworkBuilder.undirected()
                .addLink("a", "b", 1, 1)
                .addLink("a", "b", 1, 2)
                .addLink("a", "b", 1, 3)
                .addLink("b", "c", 1, 2)
                .addLink("c", "d", 1, 3)
                .build());
        LinkValues past = view.hide(0, 0.3, 0).visible().graph().values();
        assertThat(past.weights().toArray()).containsExactlyInAnyOrder(2, 1);
        assertThat(past.lastTimes().toArray()).containsOnly(2);
        assertThat(view.hide(0, 0.3, 0).hidden().size()).isOne();
        assertThat(view.withRepeats(true).hide(0, 0.3, 0).hidden().size()).isEqualTo(2);
    }
}
