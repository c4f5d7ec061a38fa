package dev.ritz.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Pairs;
import dev.ritz.testing.Named;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NearNonLinksTest {
    private static List<String> draw(Network network, int wanted, long seed) {
        Pairs pairs = NearNonLinks.draw(network, wanted, seed);
        return IntStream.range(0, pairs.size())
                .mapToObj(i -> pair(
                        network.names().name(pairs.source(i)), network.names().name(pairs.target(i))))
                .toList();
    }

    private static String pair(String one, String other) {
        return one.compareTo(other) < 0 ? one + "-" + other : other + "-" + one;
    }

    /** The axes differ in scale, and one node lies far out, so that standardised features would place them wrongly. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theyAreThePairsThatASearchOfAllFinds(boolean asMatrix) {
        SplittableRandom random = new SplittableRandom(0);
        float[][] at = new float[120][];
        NetworkBuilder builder = NetworkBuilder.undirected();
        for (int u = 0; u < at.length; u++) {
            at[u] = new float[] {u == 119 ? 90_000 : 3 * u - 100, random.nextInt(-9, 9), random.nextInt(40)};
            if (asMatrix) {
                builder.features("n" + u, at[u]);
            } else {
                builder.cells(
                        "n" + u, Map.of("X", "" + at[u][0], "y", "" + at[u][1], "z", "" + at[u][2], "age", "" + u));
            }
        }
        double sum = 0;
        double squares = 0;
        for (int u = 0; u < 100; u++) {
            builder.addLink("n" + u, "n" + (u + 1));
            double length =
                    Math.hypot(Math.hypot(at[u][0] - at[u + 1][0], at[u][1] - at[u + 1][1]), at[u][2] - at[u + 1][2]);
            sum += length;
            squares += length * length;
        }
        double reach = sum / 100 + 2 * Math.sqrt((squares - sum * sum / 100) / 99);
        List<String> expected = new ArrayList<>();
        for (int u = 0; u < at.length; u++) {
            for (int v = u + (u < 100 ? 2 : 1); v < at.length; v++) {
                float[] one = at[u];
                float[] other = at[v];
                if (IntStream.range(0, 3).allMatch(axis -> Math.abs(one[axis] - other[axis]) <= reach)) {
                    expected.add(pair("n" + u, "n" + v));
                }
            }
        }
        Network network = builder.build();

        assertThat(draw(network, expected.size(), 0))
                .hasSizeGreaterThan(500)
                .containsExactlyInAnyOrderElementsOf(expected);
        assertThatThrownBy(() -> draw(network, expected.size() + 1, 0)).hasMessageContaining("only " + expected.size());
    }

    /** From a or b the other comes with chance 1/2, and from c, d or e each other with 1/3: a-b has 1 part in 3. */
    @Test
    void theFirstEndIsUniformAndTheSecondUniformInItsCube() {
        NetworkBuilder builder = NetworkBuilder.undirected().addLink("p", "q");
        Map.of("p", 0f, "q", 1f, "a", 10f, "b", 10.5f, "c", 20f, "d", 20.3f, "e", 20.6f)
                .forEach((name, x) -> builder.features(name, x));
        Network network = builder.build();

        List<String> drawn = IntStream.range(0, 3000)
                .mapToObj(seed -> draw(network, 1, seed).get(0))
                .toList();

        assertThat(drawn).containsOnly("a-b", "c-d", "c-e", "d-e");
        assertThat(Collections.frequency(drawn, "a-b") / 3000.0).isCloseTo(1 / 3.0, within(0.03));
    }

    @Test
    void nodesWithoutAClearPlaceAreRefused() {
        NetworkBuilder builder = NetworkBuilder.undirected()
                .cells("a", Map.of("east", "1", "north", "5"))
                .cells("b", Map.of("east", "2", "north", "7"))
                .cells("c", Map.of("east", "4"));
        Network network = Named.links(builder, "a-b b-c");

        assertThatThrownBy(() -> draw(network, 1, 0)).hasMessageContaining("'c' has none");
        assertThatThrownBy(() -> draw(Named.links("a-b"), 1, 0)).hasMessageContaining("x, y");
    }
}
