package dev.ritz.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BestNodesTest {
    @Property(seed = "1")
    void keepsTheHeadOfAFullSortOfTheEligible(@ForAll byte[] values, @ForAll @IntRange(max = 20) int capacity) {
        BestNodes best = new BestNodes(capacity, node -> node % 3 != 0);
        for (int node = values.length - 1; node >= 0; node--) {
            best.offer(node, values[node]);
        }
        assertThat(best.nodes())
                .isEqualTo(IntStream.range(0, values.length)
                        .filter(node -> node % 3 != 0)
                        .boxed()
                        .sorted(Comparator.comparingInt(node -> -values[node]))
                        .limit(capacity)
                        .mapToInt(node -> node)
                        .toArray());
    }
}
