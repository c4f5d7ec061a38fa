package dev.ritz.signrank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.graph.Graph;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.testing.TestGraphs;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EmbedderTest {
    private static final Embedder SIGNED = Embedder.named("signed");

    /** Counts wrong pairs by the definition, and holds the fit to its own count. */
    private static Fit fit(Embedder embedder, Graph graph) {
        Fit fit = embedder.embed(graph, Job.SERIAL).fit();
        double[] c = fit.embedding().diagonal();
        long wrong = 0;
        for (int u = 0; u < graph.nodeCount(); u++) {
            for (int v = 0; v < u; v++) {
                double[] a = fit.embedding().vector(u);
                double[] b = fit.embedding().vector(v);
                double score = IntStream.range(0, c.length)
                        .mapToDouble(k -> a[k] * c[k] * b[k])
                        .sum();
                wrong += (score > 0) == graph.undirected().hasLink(u, v) ? 0 : 1;
            }
        }
        assertThat(fit.wrongPairs()).isEqualTo(wrong);
        return fit;
    }

    private static Fit faithful(Embedder embedder, Graph graph) {
        Fit fit = fit(embedder, graph);
        assertThat(fit.wrongPairs()).isZero();
        return fit;
    }

    @ParameterizedTest
    @MethodSource("dev.ritz.signrank.Embedder#modelNames")
    void everyModelReproducesARingATreeAndGraphsWithLoneNodes(String model) {
        Embedder embedder = Embedder.named(model).with(Embedder.TRIES, 1);
        faithful(embedder, TestGraphs.ring(7));
        faithful(embedder, Graph.of(7, 0, 1, 0, 2, 1, 3, 1, 4, 2, 5, 2, 6));
        assertThat(faithful(embedder, Graph.of(4, 1, 3)).embedding().vector(2)).containsOnly(0);
        assertThat(faithful(embedder, Graph.of(3)).latentDimension()).isEqualTo(1);
    }

    @Test
    void theSearchReachesKnownLeastSizes() {
        assertThat(faithful(SIGNED, TestGraphs.complete(6)).latentDimension()).isEqualTo(1);
        assertThat(faithful(SIGNED, TestGraphs.star(40)).embedding().diagonal()).containsExactly(-1);
        assertThat(faithful(Embedder.named("gae"), TestGraphs.star(9)).latentDimension())
                .isEqualTo(9);
        Fit complex = faithful(Embedder.named("cgae"), TestGraphs.star(20));
        assertThat(complex.latentDimension()).isEqualTo(1);
        assertThat(complex.embedding().diagonal()).containsExactly(1, -1);
    }

    @Test
    void theSearchGoesUpWhenItsFirstSizeFails() {
        Fit fit = faithful(SIGNED.with(Embedder.TRIES, 1), TestGraphs.random(70, 1200, 1));
        assertThat(fit.latentDimension()).isBetween(9, 24);
    }

    @Test
    void theGridTakesSixSignedDimensionsAndDefeatsTwentyPlainOnes() {
        Graph grid = Lattices.grid(3, 4);
        faithful(Embedder.named("dgae").with(Embedder.DIMENSION, 6), grid);
        Embedder plain = Embedder.named("gae").with(Embedder.TRIES, 1).with(Embedder.MAX_DIMENSION, 20);
        assertThat(fit(plain, grid).wrongPairs()).isPositive();
    }

    @Test
    void aChosenSizeIsKeptWhetherOrNotItSuffices() {
        Graph ring = TestGraphs.ring(12);
        Fit small = fit(SIGNED.with(Embedder.DIMENSION, 1), ring);
        assertThat(small.embedding().dimension()).isEqualTo(1);
        assertThat(small.faithful()).isFalse();
        assertThat(faithful(SIGNED.with(Embedder.DIMENSION, 20), ring)
                        .embedding()
                        .dimension())
                .isEqualTo(20);
    }

    @Test
    void threadsAndCompanyChangeNoNumber() {
        // Above 512 nodes, the loss is cut into several tasks.
        Graph large = TestGraphs.random(600, 900, 2);
        Embedder embedder = SIGNED.with(Embedder.DIMENSION, 24);
        Embedding alone = embedder.embed(large, Job.SERIAL).fit().embedding();
        Embedding together = embedder.embedAll(List.of(TestGraphs.ring(9), large), new Job(3, Progress.SILENT))
                .get(1)
                .fit()
                .embedding();
        assertThat(together).usingRecursiveComparison().isEqualTo(alone);
    }

    @Test
    void aGraphPastTheLimitIsRefusedBeforeAnyIsFitted() {
        assertThatThrownBy(() -> SIGNED.embedAll(List.of(TestGraphs.ring(9), TestGraphs.ring(10_001)), Job.SERIAL))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("at most 10000 nodes with links, not 10001");
    }

    @Test
    void aScoreThatRoundingWouldDecideIsWorkedOutExactly() {
        // In binary, 0.1 + 0.2 - 0.3 is above zero.
        Embedding cancelling = new Embedding(new double[][] {{0.1, 0.2, 0.3}, {1, 1, 1}}, new double[] {1, 1, -1});
        assertThat(cancelling.links(0, 1)).isFalse();
        Embedding absorbed = new Embedding(new double[][] {{1e20, 1, 1e20}, {1, 1, 1}}, new double[] {1, 1, -1});
        assertThat(absorbed.links(0, 1)).isTrue();
    }
}
