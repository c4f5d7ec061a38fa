package dev.ritz.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SourceLanczosTest {
    private static final int NODES = 60;

    /** Twelve steps give a cubic exactly, and the ball holds every link that a path of three can take. */
    @Test
    void theCubicFilterSumsThePathsOfThreeLinks() {
        Graph graph =
                Graph.of(NODES, new SplittableRandom(0).ints(300, 0, NODES).toArray());
        View view = View.of(graph);
        Matrix rows = FeaturePlan.choose(List.of(new SourceLanczos(false)), Planning.of(view, true, 0))
                .on(view, Job.SERIAL)
                .from(0, source -> source.describe(IntStream.range(0, NODES).toArray()));

        float[] expected = new float[NODES];
        for (int a : graph.neighbours().of(0)) {
            for (int b : graph.neighbours().of(a)) {
                for (int v : graph.neighbours().of(b)) {
                    expected[v] += 1f / (graph.degree(a) * graph.degree(b));
                }
            }
        }
        assertThat(rows.transpose().select(new int[] {3}).values()).containsExactly(expected, within(1e-5f));
        assertThat(expected[graph.neighbours().neighbour(0, 0)]).isPositive();
    }
}
