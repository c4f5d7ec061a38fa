package dev.ritz.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.testing.Spilling;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MergingTest {
    private static LinkValues rated(Merge merge) {
        return NetworkBuilder.twoSided()
                .merge(merge)
                .addLink("ann", "tea", 5, 10)
                .addLink("ann", "tea", 1, 30)
                .addLink("ann", "tea", 2, 30)
                .addLink("ann", "tea", 4, 20)
                .build()
                .graph()
                .values();
    }

    @Test
    void eachRuleGivesItsWeight() {
        assertThat(rated(Merge.SUM).weights().toArray()).containsExactly(12);
        assertThat(rated(Merge.MEAN).weights().toArray()).containsExactly(3);
        assertThat(rated(Merge.LATEST).weights().toArray()).containsExactly(1.5f);
        assertThat(rated(Merge.LATEST).history().weights().toArray()).containsExactly(5, 4);
    }

    @Test
    void aReplyIsASecondEvent() {
        Graph graph = NetworkBuilder.undirected()
                .addLink("a", "b", Double.NaN, 1)
                .addLink("b", "a", Double.NaN, 2)
                .build()
                .graph();
        assertThat(graph.values().weights().toArray()).containsExactly(2);
    }

    @Test
    void linksWithoutATimeAreTheOldest() {
        Graph graph = NetworkBuilder.undirected()
                .addLink("a", "b")
                .addLink("b", "c", 1, 5)
                .addLink("c", "d")
                .build()
                .graph();
        assertThat(graph.values().firstTimes().toArray()).containsExactlyInAnyOrder(4, 4, 5);
    }

    @Test
    void amongPositiveWeightsTheOthersAreKnownNonLinks() {
        NetworkBuilder mixed = NetworkBuilder.undirected()
                .addLink("a", "b", 0)
                .addLink("a", "c", -10)
                .addLink("b", "c", 1);
        NetworkBuilder.Result built = mixed.buildCounting();
        assertThat(built.network().graph().linkCount()).isEqualTo(1);
        assertThat(built.counts().dislikes()).isOne();
        assertThat(built.counts().nonLinks()).isOne();
        assertThat(mixed.ignoreSigns().build().graph().linkCount()).isEqualTo(3);
        Network logarithms = NetworkBuilder.undirected()
                .addLink("a", "b", -1)
                .addLink("b", "c", 0)
                .build();
        assertThat(logarithms.graph().linkCount()).isEqualTo(2);
    }

    @Test
    void weightsTooSmallForAFloatKeepTheirOrderAndTheirDigits() {
        double[] weights = {-1e-40, -1e-200, 0, Double.MIN_VALUE, 1e-180, 1.001e-180, 1e-50, 1e-30, 0.1};
        assertThat(IntStream.range(0, weights.length).mapToObj(i -> TinyWeights.toFloat(weights[i])))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(weights)
                .containsExactly(IntStream.range(0, weights.length)
                        .mapToDouble(i -> TinyWeights.toDouble(TinyWeights.toFloat(weights[i])))
                        .toArray());
    }

    @Property(seed = "1", tries = 30)
    void spilledRecordsGiveTheSameGraph(@ForAll long seed, @ForAll Merge merge) {
        Graph onHeap = randomLog(seed, merge);
        Graph spilled = Spilling.beyond(64, () -> randomLog(seed, merge));

        assertThat(spilled.values().history().times().isMapped()).isTrue();
        assertThat(spilled.links()).isEqualTo(onHeap.links());
        assertThat(spilled.values()).isEqualTo(onHeap.values());
        assertThat(spilled.successors()).isEqualTo(onHeap.successors());
    }

    private static Graph randomLog(long seed, Merge merge) {
        Random random = new Random(seed);
        NetworkBuilder builder =
                (random.nextBoolean() ? NetworkBuilder.directed() : NetworkBuilder.undirected()).merge(merge);
        for (int row = 0; row < 500; row++) {
            double time = random.nextInt(50) == 0 ? Double.NaN : random.nextInt(300);
            builder.addLink("n" + random.nextInt(6), "n" + random.nextInt(6), 1 + random.nextDouble(), time);
        }
        return builder.build().graph();
    }
}
