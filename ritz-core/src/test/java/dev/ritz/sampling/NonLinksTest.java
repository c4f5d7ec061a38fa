package dev.ritz.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.support.BadInputException;
import dev.ritz.testing.TestGraphs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NonLinksTest {
    private static final Graph TRIANGLE_AND_NODE = Graph.of(4, 0, 1, 1, 2, 0, 2);

    private static List<Long> packed(Pairs pairs) {
        return IntStream.range(0, pairs.size()).mapToObj(pairs::packed).toList();
    }

    @Test
    void aTriangleAndOneMoreNodeHaveThree() {
        assertThat(packed(NonLinks.draw(TRIANGLE_AND_NODE, 3, 0)))
                .containsExactlyInAnyOrderElementsOf(packed(Pairs.of(0, 3, 1, 3, 2, 3)));
    }

    @Test
    void aRequestForMoreThanExistIsRefusedWithTheirNumber() {
        assertThatThrownBy(() -> NonLinks.draw(TRIANGLE_AND_NODE, 4, 0))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("only 3");
        assertThat(NonLinks.drawUpTo(TestGraphs.complete(6), 10, 0).size()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1_000, 4_500})
    void drawsFromARingAreDistinctAndUniformAcrossSeeds(int wanted) {
        Graph ring = TestGraphs.ring(100);
        int seeds = 60;
        Map<Long, Integer> times = new HashMap<>();
        for (int seed = 0; seed < seeds; seed++) {
            List<Long> drawn = packed(NonLinks.draw(ring, wanted, seed));
            assertThat(drawn.stream().distinct().count()).isEqualTo(wanted);
            drawn.forEach(pair -> times.merge(pair, 1, Integer::sum));
        }
        assertThat(times).hasSize(4_850);
        // Each pair's count is binomial, so the mean squared standard score is 1, give or take √(2 / 4850) = 0.02.
        double chance = wanted / 4_850.0;
        double meanSquare = times.values().stream()
                .mapToDouble(count -> Math.pow(count - seeds * chance, 2) / (seeds * chance * (1 - chance)))
                .average()
                .orElseThrow();
        assertThat(meanSquare).isBetween(0.92, 1.08);
    }

    @ParameterizedTest
    @CsvSource({"false,false", "false,true", "true,false", "true,true"})
    void everyDrawCouldBeANewLink(boolean twoSided, boolean directed) {
        Graph graph = TestGraphs.random(twoSided ? Nodes.numbered(6, 9) : Nodes.numbered(12), directed, 20, 1);
        for (long wanted : new long[] {12, NonLinks.count(graph)}) {
            Pairs drawn = NonLinks.drawUpTo(graph, wanted, 0);
            assertThat(packed(graph.canonical(drawn))).hasSize((int) wanted).doesNotHaveDuplicates();
            assertThat(packed(drawn)).allMatch(pair -> graph.couldAdd(Pairs.sourceOf(pair), Pairs.targetOf(pair)));
        }
    }
}
