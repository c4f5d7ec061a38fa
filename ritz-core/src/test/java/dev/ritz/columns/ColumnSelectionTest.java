package dev.ritz.columns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.features.Coordinates;
import dev.ritz.graph.Network;
import dev.ritz.support.Hashing;
import dev.ritz.testing.Described;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ColumnSelectionTest {
    private static ColumnSelection select(Network network) {
        return ColumnSelection.of(network.graph(), network.nodeFeatures());
    }

    private static String nameOf(Network network, Variable variable) {
        return Objects.requireNonNull(network.nodeFeatures())
                .columns()
                .get(variable.column())
                .name();
    }

    @Test
    void aCodeIsTakenAsACategoryAndNoiseIsLeftOut() {
        Network network = Described.dormitories(1_500).build();
        ColumnSelection selection = select(network);
        assertThat(selection.matches())
                .containsExactly(new ColumnSelection.Match(new Variable(0, 0), new Variable(0, 0)));
        assertThat(selection.profiles()).containsExactly(new Variable(0, 0));
        assertThat(selection.place()).isEmpty();
    }

    @Test
    void theColumnsOfTwoSidesThatBelongTogetherAreFound() {
        Network network = Described.pollinators();
        assertThat(select(network).matches())
                .extracting(match -> nameOf(network, match.first()) + " " + nameOf(network, match.second()))
                .containsExactly("corolla tongue");
    }

    @Test
    void numbersAlongWhichLinksAreShortAreAxesWhateverTheirNamesAndUnits() {
        Network grid = Described.oneSide(
                        900,
                        node -> Map.of(
                                "p",
                                "" + node % 30,
                                "q",
                                "" + node / 30 * 1024,
                                "r",
                                "" + Hashing.uniform(Hashing.mix(node))),
                        (u, v) -> Math.abs(u % 30 - v % 30) + Math.abs(u / 30 - v / 30) == 1 ? 1 : 0,
                        0)
                .build();
        assertThat(select(grid).place()).contains(new Coordinates.Axes(List.of(0, 1), List.of(0, -10)));
    }

    /** The graph has hubs and dense blocks, which a careless test would take for evidence. */
    @Test
    void shuffledColumnsAreSeldomChosen() {
        long chosen = LongStream.range(0, 20)
                .mapToObj(seed -> {
                    Random random = new Random(seed);
                    return select(Described.oneSide(
                                    300,
                                    node -> Map.of(
                                            "x", "" + random.nextDouble(),
                                            "y", "" + random.nextDouble(),
                                            "code", "" + random.nextInt(40),
                                            "kind", "k" + random.nextInt(3),
                                            "size", "" + random.nextGaussian()),
                                    (u, v) -> u / 30 == v / 30 || v < 3 ? 0.4 : 0.005,
                                    seed)
                            .build());
                })
                .filter(ColumnSelection::comparesEnds)
                .count();
        assertThat(chosen).isLessThanOrEqualTo(3);
    }
}
