package dev.ritz.model.plus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.SparseMatrix;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NearPairsTest {
    @Test
    void pairsAreDrawnAtTheStatedRate() {
        Graph graph = Graph.of(5, 0, 1);
        SparseMatrix near = new SparseMatrix(5, new int[] {0, 2, 3, 4, 4, 4}, new int[] {1, 2, 3, 0}, new float[4]);
        NearPairs pairs = new NearPairs(graph, List.of(near), 90_000);
        Pairs drawn = pairs.draw(0);
        for (int[] pair : new int[][] {{0, 2}, {1, 3}, {3, 4}}) {
            long count = IntStream.range(0, drawn.size())
                    .filter(i -> drawn.packed(i) == Pairs.pack(pair[0], pair[1]))
                    .count();
            // A uniform draw gives each of the nine non-links once in nine.
            assertThat(9.0 * count).isCloseTo(pairs.rate(pair[0], pair[1]), withinPercentage(3));
        }
        assertThat(IntStream.range(0, drawn.size())).noneMatch(i -> graph.hasLink(drawn.source(i), drawn.target(i)));
    }
}
