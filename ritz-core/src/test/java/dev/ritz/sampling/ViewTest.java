package dev.ritz.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewTest {
    @Test
    void aLinkListedThreeTimesIsHiddenFromEitherEnd() {
        Graph left = View.of(Graph.of(3, 0, 1, 1, 0, 0, 1, 1, 2))
                .without(Pairs.of(1, 0, 0, 2))
                .graph();
        assertThat(left.links()).isEqualTo(Pairs.of(1, 2));
        assertThat(left.degree(0)).isZero();
    }

    @Test
    void hidingAnArcKeepsItsReverse() {
        Graph both =
                new GraphBuilder(Nodes.numbered(2), true).add(0, 1).add(1, 0).build();
        assertThat(View.of(both).without(Pairs.of(0, 1)).graph().links()).isEqualTo(Pairs.of(1, 0));
    }

    @Test
    void rangesThatDoNotOverlapHideEachLinkOnce() {
        View whole = View.of(TestGraphs.random(40, 100, 1));
        View left = whole;
        for (int round = 0; round < 4; round++) {
            Holdout holdout = whole.hide(round / 4.0, (round + 1) / 4.0, 7);
            assertThat(holdout.hidden().size()).isEqualTo(25);
            assertThat(holdout.visible().graph().links())
                    .isEqualTo(whole.without(holdout.hidden()).graph().links());
            left = left.without(holdout.hidden());
        }
        assertThat(left.graph().linkCount()).isZero();
        assertThat(whole.holdOut(0.25, 7).hidden())
                .isNotEqualTo(whole.holdOut(0.25, 8).hidden());
    }

    @Test
    void withTimesTheViewIsThePastOfTheHiddenLinks() {
        GraphBuilder star = new GraphBuilder(Nodes.numbered(5), false);
        star.add(0, 1, Float.NaN, 10, 99).add(0, 2, Float.NaN, 20, 25);
        star.add(0, 3, Float.NaN, 30, 30).add(0, 4, Float.NaN, 40, 40);
        Holdout holdout = View.of(star.build()).hide(0.25, 0.5, 0);
        assertThat(holdout.hidden()).isEqualTo(Pairs.of(0, 3));
        assertThat(holdout.visible().graph().links()).isEqualTo(Pairs.of(0, 1, 0, 2));
        assertThat(holdout.visible().graph().values().lastTimes().toArray()).containsExactly(10, 25);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aViewOfThePastIsTheGraphOfTheEarlierRowsAlone(boolean directed) {
        View view = View.of(messagesBefore(Double.POSITIVE_INFINITY, directed));
        // Training keeps links back from a view that is already one of the past.
        for (int cuts = 0; cuts < 3; cuts++) {
            Graph whole = view.graph();
            Holdout holdout = view.holdOut(0.2, 0);
            Pairs hidden = holdout.hidden();
            double cut = Arrays.stream(whole.values().firstTimes().toArray())
                    .sorted()
                    .toArray()[whole.linkCount() - hidden.size()];
            view = holdout.visible();
            Graph past = messagesBefore(cut, directed);
            assertThat(view.graph().links()).isEqualTo(past.links());
            assertThat(view.graph().values().weights().toArray())
                    .isEqualTo(past.values().weights().toArray());
            assertThat(view.graph().values().lastTimes().toArray())
                    .isEqualTo(past.values().lastTimes().toArray());
        }
    }

    private static Graph messagesBefore(double cut, boolean directed) {
        NetworkBuilder log = directed ? NetworkBuilder.directed() : NetworkBuilder.undirected();
        SplittableRandom random = new SplittableRandom(0);
        for (int row = 0; row < 600; row++) {
            String from = "n" + random.nextInt(20);
            String to = "n" + random.nextInt(20);
            int weight = random.nextInt(1, 3);
            double time = random.nextDouble();
            log.addNode(from).addNode(to);
            if (time < cut) {
                log.addLink(from, to, weight, time);
            }
        }
        return log.build().graph();
    }

    @Property(seed = "1")
    void noCutFallsInsideAMoment(
            @ForAll @IntRange(min = 2, max = 12) int moments, @ForAll @IntRange(min = 1, max = 90) int percent) {
        Graph plain = TestGraphs.random(30, 120, moments);
        GraphBuilder dated = new GraphBuilder(plain.nodes(), false);
        for (int link = 0; link < 120; link++) {
            // Every link is repeated in the last moment.
            dated.add(plain.links().source(link), plain.links().target(link), Float.NaN, link % moments, moments - 1);
        }
        Graph graph = dated.build();
        Holdout holdout = View.of(graph).holdOut(percent / 100.0, 0);
        LinkValues past = holdout.visible().graph().values();
        double last = Arrays.stream(past.lastTimes().toArray()).max().orElseThrow();
        assertThat(holdout.hidden())
                .isEqualTo(graph.links().filter(link -> graph.values().firstTime(link) > last));
        assertThat(holdout.hidden().size())
                .isPositive()
                .isEqualTo(120 - past.firstTimes().toArray().length);
    }

    @Test
    void whereAllTimesAreEqualThereAreNone() {
        Graph graph = NetworkBuilder.undirected()
                .addLink("a", "b", 1, 2020)
                .addLink("b", "c", 1, 2020)
                .build()
                .graph();
        assertThat(graph.values().timed()).isFalse();
    }
}
