package dev.ritz.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RanksTest {
    @Property(seed = "1")
    void theChosenAreARangeOfAStableSort(
            @ForAll long[] hashes, @ForAll @IntRange(max = 10) int from, @ForAll @IntRange(max = 10) int length) {
        double start = from / 20.0;
        double end = (from + length) / 20.0;
        int[] sorted = IntStream.range(0, hashes.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> hashes[i]))
                .mapToInt(i -> i)
                .toArray();

        assertThat(Ranks.between(start, end, hashes.length, i -> hashes[i]).stream()
                        .toArray())
                .containsExactlyInAnyOrder(Arrays.copyOfRange(
                        sorted, (int) Math.round(start * hashes.length), (int) Math.round(end * hashes.length)));
    }
}
