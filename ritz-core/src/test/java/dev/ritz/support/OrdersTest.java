package dev.ritz.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OrdersTest {
    private static int[] sortedStably(int count, Comparator<Integer> order) {
        return IntStream.range(0, count).boxed().sorted(order).mapToInt(i -> i).toArray();
    }

    @Property(seed = "1")
    void ascendingIsAStableSort(@ForAll long[] keys) {
        assertThat(Orders.ascending(keys.length, i -> keys[i]))
                .isEqualTo(sortedStably(keys.length, Comparator.comparingLong(i -> keys[i])));
    }

    @Property(seed = "1")
    void descendingIsAStableSortOfEitherSign(@ForAll double[] values) {
        assertThat(Orders.descending(values))
                .isEqualTo(sortedStably(values.length, (i, j) -> Double.compare(values[j], values[i])));
    }
}
