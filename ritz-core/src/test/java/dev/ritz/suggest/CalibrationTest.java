package dev.ritz.suggest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.nn.Activations;
import dev.ritz.testing.TestGraphs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CalibrationTest {
    /**
     * Plays out what the correction describes. A pair is a true link with a known chance; a true link is missing from
     * the file with chance {@code lacking}, and otherwise held out with chance 5%.
     */
    private static List<Outcome> world(double lacking) {
        SplittableRandom random = new SplittableRandom(1);
        List<Outcome> outcomes = new ArrayList<>();
        while (outcomes.size() < 60_000) {
            double score = random.nextDouble(-3, 7);
            boolean link = random.nextDouble() < Activations.sigmoid(score);
            boolean inFile = link && random.nextDouble() >= lacking;
            if (!inFile || random.nextDouble() < 0.05) {
                outcomes.add(new Outcome(outcomes.size(), score, inFile, 1));
            }
        }
        return outcomes;
    }

    @Test
    void confidenceIsTheChanceOfAMissingLinkWhenATenthIsMissing() {
        List<Outcome> outcomes = world(0.1);
        HitRate rate = new HitRate(0.05, 1 / 9.0, false);
        Calibration calibration = CalibrationFit.of(outcomes, rate, true);
        assertThat(HitRate.missingBound(outcomes, 0.05)).isBetween(0.1, 0.14);
        for (double score = -2; score <= 6; score++) {
            // Bayes: the odds of a link, times the chance that the file lacks it. Near 1, the sample
            // leaves a standard error of about 0.025.
            assertThat(calibration.confidence(score))
                    .isCloseTo(Activations.sigmoid(score + Math.log(0.1)), within(0.05));
        }
    }

    @Test
    void aNearlyCompleteFileIsNotTakenToLackATenth() {
        double bound = HitRate.missingBound(world(0.01), 0.05);
        assertThat(bound).isBetween(0.01, 0.03);
        assertThat(MissingShare.within(bound)).isEqualTo(new MissingShare(bound / 2, MissingShare.Basis.BOUNDED));
        assertThat(MissingShare.within(0.2)).isEqualTo(MissingShare.USUAL);
    }

    @Test
    void aStatedShareGivesTheChanceInAFileThatLacksThatShare() {
        Calibration fitted = CalibrationFit.of(world(0.3), new HitRate(0.05, 1 / 9.0, false), true);
        for (double score = -2; score <= 3; score++) {
            assertThat(fitted.forMissing(0.3 / 0.7, false).confidence(score))
                    .isCloseTo(Activations.sigmoid(score + Math.log(0.3)), within(0.08));
        }
    }

    @Test
    void oneLuckyHitAtTheTopSupportsLittle() {
        List<Outcome> outcomes = IntStream.range(0, 2_000)
                .mapToObj(i -> new Outcome(i, -i, i == 0, 1))
                .toList();
        // Wilson's lower bound on 1 of 1, at 3.5 standard errors, is 1 / 13.25.
        assertThat(CalibrationFit.of(outcomes, new HitRate(0.1, 0.1, false), true)
                        .confidence(1e9))
                .isCloseTo(1 / 12.25, within(1e-4));
    }

    @Test
    void withTimesTwiceTheHorizonIsTwoChances() {
        assertThat(new HitRate(0.05, 0.1, true).at(0.75)).isCloseTo(0.5, within(1e-12));
    }

    @Test
    void theSlopeMatchesFiniteDifferences() {
        for (HitRate rate : List.of(new HitRate(0.05, 0.11, true), new HitRate(0.05, 0.11, false))) {
            double p = Activations.sigmoid(0.7);
            double rise = rate.at(Activations.sigmoid(0.7 + 1e-6)) - rate.at(Activations.sigmoid(0.7 - 1e-6));
            assertThat(rate.slope(p, rate.at(p))).isCloseTo(rise / 2e-6, within(1e-8));
        }
    }

    @Test
    void itRisesAndStaysInsideZeroAndOneWhateverTheOutcomes() {
        List<Outcome> backwards = IntStream.range(0, 900)
                .mapToObj(i -> new Outcome(i, i, i < 300, 1))
                .toList();
        List<Outcome> tied = IntStream.range(0, 900)
                .mapToObj(i -> new Outcome(i, 0, i < 300, 1))
                .toList();
        List<Outcome> oneMiss = List.of(new Outcome(0, 2, false, 1));
        for (List<Outcome> outcomes : List.of(List.<Outcome>of(), oneMiss, tied, backwards)) {
            for (boolean logOdds : List.of(true, false)) {
                Calibration calibration = CalibrationFit.of(outcomes, new HitRate(0.05, 1 / 9.0, false), logOdds);
                double[] confidences = DoubleStream.of(-1e300, -5, -0.0, 0, 1, 500, 1e300)
                        .map(calibration::confidence)
                        .toArray();
                assertThat(confidences).isSorted();
                assertThat(Arrays.stream(confidences)).allMatch(value -> value > 0 && value < 1);
            }
        }
    }

    @Test
    void theWeightsOfASampleAddUpToTheNodes() {
        Graph graph = TestGraphs.random(5_000, 15_000, 0);
        SourceSample sample = SourceSample.draw(graph, IntStream.range(0, 5_000).toArray(), 1_000, 0);
        assertThat(sample.nodes()).hasSize(1_000).doesNotHaveDuplicates();
        assertThat(Arrays.stream(sample.weights()).sum()).isCloseTo(5_000, within(400.0));
    }
}
