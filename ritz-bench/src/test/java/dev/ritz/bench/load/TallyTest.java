package dev.ritz.bench.load;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TallyTest {
    @Test
    void percentilesAreOfTheRightAnswersAndRoundedUp() {
        Tally tally = new Tally();
        for (int milliseconds = 1; milliseconds <= 200; milliseconds++) {
            tally.addRight(milliseconds * 1_000_000L - 1);
            tally.addRefused();
        }

        assertThat(tally.right()).isEqualTo(200);
        assertThat(tally.milliseconds(0.5)).isEqualTo(100);
        assertThat(tally.milliseconds(0.99)).isEqualTo(198);
    }
}
