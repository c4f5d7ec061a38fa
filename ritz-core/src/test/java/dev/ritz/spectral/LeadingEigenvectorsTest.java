package dev.ritz.spectral;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.junit.jupiter.api.Test;

class LeadingEigenvectorsTest {
    private static SparseMatrix adjacency(Graph graph) {
        return graph.successors().toMatrix((u, v, link) -> 1);
    }

    private static double[] singularValues(SparseMatrix matrix) {
        float[] entries = matrix.toDense().values();
        DMatrixRMaj dense = new DMatrixRMaj(matrix.rows(), matrix.columns());
        Arrays.setAll(dense.data, at -> entries[at]);
        return SingularOps_DDRM.singularValues(dense);
    }

    @Test
    void leadingPairsMatchADenseSolver() {
        SparseMatrix matrix = adjacency(TestGraphs.communities(5, 30, 0.4, 0.02, 1));
        LeadingEigenvectors found = LeadingEigenvectors.of(matrix, 24, Hashing::mix, Job.SERIAL);
        double[] exact = singularValues(matrix);
        Matrix product = matrix.times(found.vectors(), Job.SERIAL);
        for (int k = 0; k < 10; k++) {
            // The five communities stand clear of the rest, which lie close together and are only roughly resolved.
            assertThat(Math.abs(found.values()[k])).isCloseTo(exact[k], within(k < 5 ? 1e-3 : 0.1));
        }
        for (int row = 0; row < matrix.rows(); row++) {
            assertThat((double) product.get(row, 3))
                    .isCloseTo(found.values()[3] * found.vectors().get(row, 3), within(1e-3));
        }
        assertThat(Arrays.stream(found.values()).min().orElseThrow()).isNegative();
    }

    @Test
    void singularValuesOfADirectedGraphMatchADenseSolver() {
        SparseMatrix matrix = adjacency(TestGraphs.random(Nodes.numbered(80), true, 500, 2));
        double[] squares =
                LeadingEigenvectors.ofGram(matrix, 30, Hashing::mix, Job.SERIAL).values();
        double[] exact = singularValues(matrix);
        IntStream.range(0, 8).forEach(k -> assertThat(Math.sqrt(squares[k])).isCloseTo(exact[k], within(3e-2)));
    }

    @Test
    void pastTheRankEverythingIsZero() {
        double[] star = LeadingEigenvectors.of(adjacency(TestGraphs.star(25)), 5, Hashing::mix, Job.SERIAL)
                .values();
        Arrays.sort(star);
        assertThat(star).containsExactly(new double[] {-5, 0, 0, 0, 5}, within(1e-4));
        assertThat(LeadingEigenvectors.of(adjacency(Graph.of(6)), 3, Hashing::mix, Job.SERIAL)
                        .vectors()
                        .values())
                .containsOnly(0f);
    }
}
