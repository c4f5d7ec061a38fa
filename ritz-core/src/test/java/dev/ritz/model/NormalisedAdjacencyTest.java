package dev.ritz.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import org.junit.jupiter.api.Test;

class NormalisedAdjacencyTest {
    @Test
    void aPathAndALoneNodeHaveTheEntriesOfTheFormula() {
        float across = (float) (1 / Math.sqrt(6));
        float[] expected = {
            1 / 2f, across, 0, 0, //
            across, 1 / 3f, across, 0, //
            0, across, 1 / 2f, 0, //
            0, 0, 0, 1
        };

        assertThat(NormalisedAdjacency.of(Graph.of(4, 0, 1, 1, 2)).toDense().values())
                .containsExactly(expected, within(1e-7f));
    }
}
