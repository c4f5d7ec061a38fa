package dev.ritz.suggest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.model.Ranking;
import org.junit.jupiter.api.Test;

class DriftTest {
    private static Ranking listOf(double... scores) {
        return new Ranking(new int[scores.length], scores);
    }

    @Test
    void scoresAreMatchedByRankAcrossNodes() {
        Drift drift = new Drift(new double[][] {{8, 2, -5}, {4, 1}}, new Ranking[] {listOf(6, 3), listOf(12, 1.5, 0)});
        assertThat(new double[] {drift.apply(1), drift.apply(2), drift.apply(4), drift.apply(8)})
                .containsExactly(1.5, 3, 6, 12);
        assertThat(drift.apply(10)).isEqualTo(14);
        assertThat(drift.apply(0)).isEqualTo(0.5);
    }

    @Test
    void tiedScoresMoveAsTheMiddleOne() {
        assertThat(new Drift(new double[][] {{2, 2, 2}}, new Ranking[] {listOf(9, 3, 2)}).apply(2))
                .isEqualTo(3);
    }

    @Test
    void withoutListsNothingMoves() {
        assertThat(new Drift(new double[][] {{}}, new Ranking[] {listOf()}).apply(7))
                .isEqualTo(7);
    }
}
