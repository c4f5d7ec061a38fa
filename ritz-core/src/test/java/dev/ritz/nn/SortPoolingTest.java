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
            @ForAll @IntRange(min = 1, max = 40) int kept,
            @ForAll @IntRange(min = 1, max = 300) int distinct) {
        SplittableRandom random = new SplittableRandom(seed);
        float[] keys = Matrix.of(1, size + 3, (row, column) -> random.nextInt(-distinct, distinct) / 7.0)
                .values();
        IntStream sorted = IntStream.range(3, size + 3)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -keys[i]))
                .mapToInt(i -> i);

        assertThat(SortPooling.largest(keys, 3, size + 3, kept))
                .isEqualTo(IntStream.concat(sorted, IntStream.generate(() -> -1))
                        .limit(kept)
                        .toArray());
    }

    @Test
    void poolsEachGraphByItsLastColumn() {
        Matrix states = new Matrix(4, 2, new float[] {9, 1, 0, 3, 5, 2, 7, -4});
        assertThat(SortPooling.byLastColumn(states, new int[] {0, 3, 4}, 2)).containsExactly(1, 2, 3, -1);
    }
}
