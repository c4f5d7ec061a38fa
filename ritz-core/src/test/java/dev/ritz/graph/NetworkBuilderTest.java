package dev.ritz.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NetworkBuilderTest {
    private record Row(String source, String target, double weight, double time) {}

    @Test
    void repeatsAddUpAndKeepTheFirstAndLastTime() {
        NetworkBuilder.Result built = NetworkBuilder.undirected()
                .addLink("a", "b", 1, 20)
                .addLink("b", "a", 2, 10)
                .addLink("a", "b", 4, 30)
                .addLink("c", "c", 8, 5)
                .buildCounting();
        LinkValues values = built.network().graph().values();
        assertThat(new double[] {values.weight(0), values.firstTime(0), values.lastTime(0)})
                .containsExactly(7, 10, 30);
        assertThat(built.counts()).isEqualTo(new MergeCounts(4, 1, 2, 0));
        assertThat(built.network().graph().nodeCount()).isEqualTo(3);
    }

    @Test
    void onlyALinkListedOnceEachWayWithOneWeightIsNotDoubled() {
        assertThat(weights(NetworkBuilder.undirected().addLink("a", "b", 2).addLink("b", "a", 2)))
                .containsExactly(2);
        assertThat(weights(NetworkBuilder.undirected().addLink("a", "b", 2).addLink("a", "b", 2)))
                .containsExactly(4);
        assertThat(weights(NetworkBuilder.undirected().addLink("a", "b", 2).addLink("b", "a", 3)))
                .containsExactly(5);
        assertThat(weights(NetworkBuilder.undirected().addLink("a", "b").addLink("b", "a")))
                .isEmpty();
        assertThat(weights(NetworkBuilder.directed().addLink("a", "b", 2).addLink("b", "a", 2)))
                .containsExactly(2, 2);
    }

    @Property(seed = "1", tries = 40)
    void theOrderOfRowsNeverShowsEvenInASum(@ForAll long seed) {
        Random random = new Random(seed);
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            double weight = (random.nextBoolean() ? 1 : -1) * (random.nextBoolean() ? 1e30 : random.nextDouble());
            rows.add(new Row("n" + random.nextInt(5), "n" + random.nextInt(5), weight, random.nextInt(100)));
        }
        Graph first = build(rows);
        Collections.shuffle(rows, random);
        Graph second = build(rows);
        assertThat(second.links()).isEqualTo(first.links());
        assertThat(second.values()).usingRecursiveComparison().isEqualTo(first.values());
    }

    private static Graph build(List<Row> rows) {
        NetworkBuilder builder = NetworkBuilder.undirected();
        rows.forEach(row -> builder.addLink(row.source, row.target, row.weight, row.time));
        return builder.build().graph();
    }

    private static float[] weights(NetworkBuilder builder) {
        return builder.build().graph().values().weights().toArray();
    }
}
