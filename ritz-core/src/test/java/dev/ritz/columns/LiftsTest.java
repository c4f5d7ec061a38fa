package dev.ritz.columns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.features.Attributes;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Graph;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LiftsTest {
    private static final Bins COLOURS = new Bins(new double[] {0, 0, 1, 1, Double.NaN}, 0);

    @Test
    void aMixingMatrixIsObservedOverExpectedWithItsPrior() {
        PairSample pairs = new PairSample(new int[] {0, 0, 0, 2, 2, 2, 0, 2, 4}, new int[] {1, 1, 1, 3, 3, 3, 2, 0, 0});
        Mixing mixing = Mixing.within(COLOURS, pairs);
        // Six of eight known pairs agree where four would: the priors are 7/5 and 3/5, and each cell expects 2.
        assertThat(mixing.lift(0, 1)).isCloseTo((3 + 2 * 7 / 5.0) / 4, within(1e-9));
        assertThat(mixing.lift(0, 3)).isCloseTo((1 + 2 * 3 / 5.0) / 4, within(1e-9));
        assertThat(mixing.lift(4, 4)).isEqualTo(1);
    }

    @Test
    void aProfileCountsOnlyTheNeighboursThatAreKnown() {
        Attributes table = new Attributes(5, Map.of("size", List.of("1", "2", "2", "", "2")));
        Graph star = Graph.of(5, 0, 1, 0, 2, 0, 3);
        Profile profile = new Profile(TableEncoding.fit(table).encode(table), new Variable(0, 0), star);
        int[] neighbours = Profile.neighbours(star, 0);
        assertThat(profile.lift(neighbours, profile.bins().of(4)))
                .isCloseTo((2 / (5 / 9.0) + 4) / (2 + 4), within(1e-9));
        assertThat(profile.rank(neighbours, 4)).isEqualTo(0.5);
        assertThat(profile.rank(neighbours, 0)).isCloseTo(0.5 / 3, within(1e-9));
        assertThat(profile.rank(neighbours, 3)).isNaN();
    }

    @Test
    void aLimitThatNoLinkPassesIsSharp() {
        Random random = new Random(0);
        int[] firsts = random.ints(4_000, 0, 1_000).toArray();
        int[] seconds = Arrays.stream(firsts)
                .map(first -> first + random.nextInt(7, 107))
                .toArray();
        LikelihoodRatio ratio = new LikelihoodRatio((u, v) -> v - u, new PairSample(firsts, seconds));
        // A tenth of random pairs are as close as all links are.
        assertThat(ratio.log(500, 550)).isCloseTo(Math.log(10), within(0.5));
        assertThat(ratio.log(500, 507)).isGreaterThan(1);
        assertThat(ratio.log(500, 506)).isLessThan(-5);
    }

    @Test
    void aValueThatFillsARangeHasItsOwnBin() {
        Bins bins = new Bins(new double[] {0, 0, 0, 0, 0, 0, 1, 2, 3}, 3);
        assertThat(IntStream.range(0, 9).map(bins::of)).containsExactly(0, 0, 0, 0, 0, 0, 1, 2, 2);
    }
}
