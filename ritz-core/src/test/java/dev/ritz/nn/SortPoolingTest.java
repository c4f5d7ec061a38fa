package dev.ritz.nn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.kernel.Matrix;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SortPoolingTest {
    @Property(seed = "1", tries = 200)
    void agreesWithAStableSort(
            @ForAll long seed,
            @ForAll @IntRange(max = 400) int size,
            @ForAll @IntRange(min = 1, max = 32) int wanted,
            @ForAll @IntRange(min = 1, max = 300) int distinct) {
        SplittableRandom random = new SplittableRandom(seed);
        float[] keys = Matrix.of(1, size + 3, (row, column) -> random.nextInt(-distinct, distinct) / 7.0)
                .values();
        IntStream sorted = IntStream.range(3, size + 3)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -keys[i]))
                .mapToInt(i -> i);

        int kept = Math.min(wanted, size);
        int[] chosen = new int[1 + kept];

        new SortPooling().largest(keys, 3, size + 3, kept, chosen, 1);

        assertThat(chosen)
                .isEqualTo(IntStream.concat(IntStream.of(0), sorted.limit(kept)).toArray());
    }

    /** Training that diverges must get as far as its loss, which says so. */
    @Test
    void keysThatAreNotNumbersStillGiveIndicesInRange() {
        float[] keys = Matrix.of(1, 200, (row, i) -> i % 3 == 0 ? Double.NaN : Math.sin(i))
                .values();
        int[] chosen = new int[30];

        new SortPooling().largest(keys, 50, 200, 30, chosen, 0);

        assertThat(IntStream.of(chosen)).allMatch(index -> index >= 50 && index < 200);
    }
}
