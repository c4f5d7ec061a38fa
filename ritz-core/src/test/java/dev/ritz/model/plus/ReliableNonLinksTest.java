package dev.ritz.model.plus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.graph.Graph;
import dev.ritz.testing.TestGraphs;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReliableNonLinksTest {
    /** 21 links and 189 non-links, so up to one non-link in 27 may be a missing link. */
    private static final Graph RING = TestGraphs.ring(21);

    /** A link with a high estimate, and 100 non-links of which some have one too. */
    private static TrainingSet withSuspects(int suspects, Role role) {
        List<Example> examples = IntStream.rangeClosed(0, 100)
                .mapToObj(i -> new Example(0, i, new float[] {i <= suspects ? 0.9f : 0.1f}, i == 0, 1, 1))
                .toList();
        return new TrainingSet(List.of(new Feature("x", Feature.Group.PATHS, role)), List.of(), examples, List.of());
    }

    @Test
    void aFewSuspectsAreLeftOutAndEveryLinkStays() {
        TrainingSet kept = ReliableNonLinks.keptIn(withSuspects(3, Role.ESTIMATE), RING);
        assertThat(kept.pairs()).extracting(Example::target).hasSize(98).startsWith(0, 4, 5);
        assertThat(kept.features()).extracting(Feature::role).containsExactly(Role.ESTIMATE);
    }

    @Test
    void tooManySuspectsStayAndTheEstimateIsNoLongerTrusted() {
        TrainingSet kept = ReliableNonLinks.keptIn(withSuspects(4, Role.ESTIMATE), RING);
        assertThat(kept.pairs()).hasSize(101);
        assertThat(kept.features()).extracting(Feature::role).containsExactly(Role.PLAIN);
    }

    @Test
    void noOtherFeatureMakesASuspect() {
        assertThat(ReliableNonLinks.keptIn(withSuspects(3, Role.AFFINITY), RING).pairs())
                .hasSize(101);
    }
}
