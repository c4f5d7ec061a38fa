package dev.ritz.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Pairs;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairCacheTest {
    private record Target(int node, long bytes) implements PairCache.Entry {}

    private final List<Integer> computed = new ArrayList<>();

    private final PairCache<Target> empty = new PairCache<>(pairs -> {
        IntStream.of(pairs.targets()).forEach(computed::add);
        return IntStream.of(pairs.targets())
                .mapToObj(node -> new Target(node, 100))
                .toList();
    });

    @Test
    void itKeepsTheFirstPairsThatFitAndComputesTheRestInPlace() {
        PairCache<Target> cache =
                empty.keeping(Pairs.from(0, IntStream.range(1, 30).toArray()), 1_000, Job.SERIAL);
        computed.clear();

        assertThat(cache.get(Pairs.from(0, new int[] {11, 10, 40, 1}), Job.SERIAL))
                .extracting(Target::node)
                .containsExactly(11, 10, 40, 1);
        assertThat(computed).containsExactly(11, 40);
    }

    @Test
    void itStopsComputingSoonAfterTheBudgetIsSpent() {
        empty.keeping(Pairs.from(0, IntStream.range(1, 100_000).toArray()), 1_000, Job.SERIAL);
        assertThat(computed).hasSizeLessThan(1_000);
    }
}
