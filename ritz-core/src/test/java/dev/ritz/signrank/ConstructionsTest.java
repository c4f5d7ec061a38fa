package dev.ritz.signrank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.support.Job;
import dev.ritz.testing.TestGraphs;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConstructionsTest {
    private static final MathContext DIGITS = new MathContext(40);

    private static int matrixRank(Graph graph) {
        DMatrixRMaj adjacency = new DMatrixRMaj(graph.nodeCount(), graph.nodeCount());
        for (int u = 0; u < graph.nodeCount(); u++) {
            for (int v : graph.neighbours().of(u)) {
                adjacency.set(u, v, 1);
            }
        }
        return MatrixFeatures_DDRM.rank(adjacency, 1e-9);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 30})
    void aStarFitsOneComplexDimensionAndARealOneForEachLeaf(int leaves) {
        assertThat(Stars.complex(leaves).wrongPairs(TestGraphs.star(leaves))).isZero();
        assertThat(Stars.complex(leaves).diagonal()).containsExactly(1, -1);
        assertThat(Stars.real(leaves).wrongPairs(TestGraphs.star(leaves))).isZero();
        assertThat(Stars.real(leaves).diagonal()).hasSize(leaves).containsOnly(1);
    }

    @Test
    void theGridHasMatrixRank62() {
        assertThat(Lattices.grid(3, 4).linkCount()).isEqualTo(216);
        assertThat(matrixRank(Lattices.grid(3, 4))).isEqualTo(62);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aFittedEmbeddingGivesFrequenciesThatGiveTheGraphBack(int rank) {
        Graph ring = TestGraphs.ring(rank == 2 ? 5 : 7);
        Fit fit = Embedder.named("gae")
                .with(Embedder.DIMENSION, rank)
                .with(Embedder.TRIES, 20)
                .embed(ring, Job.SERIAL)
                .fit();
        assertThat(fit.faithful()).isTrue();
        for (double x : new double[] {1, -0.3, 40}) {
            assertThat(TrigonometricForm.of(fit.embedding(), x).graph(x).links())
                    .isEqualTo(ring.links());
        }
    }

    @Test
    void theVectorsAreThoseOfTheTheorems() {
        assertThat(TrigonometricForm.ofPrimes(5, 2).vector(4, 2))
                .containsExactly(
                        new double[] {Math.cos(2 * Math.sqrt(11)), Math.sin(2 * Math.sqrt(11))}, within(1e-12));
        double half = Math.sqrt(3) / 2;
        assertThat(new TrigonometricForm(new double[][] {{1, 2}}).vector(0, Math.PI / 6))
                .containsExactly(new double[] {half * half, half / 2, 0.5}, within(1e-12));
    }

    @Test
    void aRingOfEightNeedsItsRightAnglesToCountAsNonLinks() {
        double[][] compass = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
        Embedding embedding = new Embedding(compass, new double[] {1, 1});
        assertThat(embedding.wrongPairs(TestGraphs.ring(8))).isZero();
        assertThat(TrigonometricForm.of(embedding, 3).graph(3).links())
                .isEqualTo(TestGraphs.ring(8).links());
    }

    @Test
    void signsAndZeroVectorsHaveNoFrequencies() {
        assertThatIllegalArgumentException().isThrownBy(() -> TrigonometricForm.of(Stars.complex(3), 1));
        Embedding lone = new Embedding(new double[][] {{1, 0}, {0, 0}}, new double[] {1, 1});
        assertThatIllegalArgumentException().isThrownBy(() -> TrigonometricForm.of(lone, 1));
    }

    @Test
    void theTheoremsFailIfRankMeansMatrixRank() {
        Graph claw = TestGraphs.star(3);
        assertThat(matrixRank(claw)).isEqualTo(2);
        assertThat(RealRankBound.of(claw).atLeast()).isEqualTo(3);
        Graph book = Graph.of(6, 0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 1, 2, 1, 3, 1, 4, 1, 5);
        assertThat(matrixRank(book)).isEqualTo(3);
        assertThat(RealRankBound.of(book).atLeast()).isEqualTo(4);
    }

    @Test
    void theFrequenciesOfLemma1ComeAsCloseAsLemma2SaysWithoutMeeting() {
        int[] primes = {2, 3, 5, 7, 11};
        TrigonometricForm form = TrigonometricForm.ofPrimes(primes.length, 2);
        List<Double> periods = new ArrayList<>();
        List<BigDecimal> exactPeriods = new ArrayList<>();
        BigDecimal turn = new BigDecimal("6.283185307179586476925286766559005768394");
        for (int u = 0; u < primes.length; u++) {
            for (int v = 0; v < u; v++) {
                periods.add(2 * Math.PI / (form.frequencies()[u][0] - form.frequencies()[v][0]));
                exactPeriods.add(turn.divide(root(primes[u]).subtract(root(primes[v])), DIGITS));
            }
        }
        for (double epsilon : new double[] {100, 1, 1e-2, 1e-5}) {
            IntStream.range(0, periods.size())
                    .forEach(i -> IntStream.range(0, periods.size())
                            .filter(j -> j != i)
                            .forEach(j -> {
                                NearCoincidence counts = NearCoincidence.of(periods.get(i), periods.get(j), epsilon);
                                BigDecimal gap = exactPeriods
                                        .get(i)
                                        .multiply(BigDecimal.valueOf(counts.first()))
                                        .subtract(exactPeriods.get(j).multiply(BigDecimal.valueOf(counts.second())));
                                assertThat(Math.min(counts.first(), counts.second()))
                                        .isPositive();
                                assertThat(gap.abs().doubleValue()).isStrictlyBetween(1e-20, epsilon);
                            }));
        }
    }

    private static BigDecimal root(int prime) {
        return BigDecimal.valueOf(prime).sqrt(DIGITS);
    }

    @Test
    void commensuratePeriodsMeet() {
        assertThat(NearCoincidence.of(6, 4, 1e-9)).isEqualTo(new NearCoincidence(2, 3));
    }
}
