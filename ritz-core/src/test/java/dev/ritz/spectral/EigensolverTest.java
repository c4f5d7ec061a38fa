package dev.ritz.spectral;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;

class EigensolverTest {
    private static final Eigensolver SOLVER = Eigensolver.defaults();

    private static SymmetricMatrix laplacian(Graph graph, double shift) {
        SymmetricMatrix.Builder builder = SymmetricMatrix.builder(graph.nodeCount());
        for (int node = 0; node < graph.nodeCount(); node++) {
            builder.add(node, node, shift);
            for (int other : graph.neighbours().of(node)) {
                builder.add(node, other, -1).add(node, node, 1);
            }
        }
        return builder.build();
    }

    private static SymmetricMatrix diagonal(int size, IntToDoubleFunction entry) {
        SymmetricMatrix.Builder builder = SymmetricMatrix.builder(size);
        IntStream.range(0, size).forEach(i -> builder.add(i, i, entry.applyAsDouble(i)));
        return builder.build();
    }

    private static Constraints sumIsZero(int size) {
        double[] ones = new double[size];
        Arrays.fill(ones, 1);
        return Constraints.dense(size, ones);
    }

    private static Eigenpairs unconstrained(SymmetricOperator matrix, int count) {
        return SOLVER.smallest(matrix, Constraints.none(matrix.size()), count);
    }

    private static void assertFound(Eigenpairs pairs, double... expected) {
        assertThat(pairs.converged()).isTrue();
        assertThat(pairs.values()).isSorted().containsExactly(expected, within(1e-9));
        DMatrixRMaj vectors = Dense.columns(pairs.vectors());
        assertThat(Dense.distance(
                        Dense.times(Dense.transpose(vectors), vectors), CommonOps_DDRM.identity(expected.length)))
                .isLessThan(1e-12);
    }

    @Property(seed = "1", tries = 60)
    void agreesWithADenseSolver(
            @ForAll @IntRange(min = 2, max = 120) int size, @ForAll boolean lsqr, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        DMatrixRMaj matrix = random.nextBoolean()
                ? Dense.randomSymmetric(size, random)
                : Dense.laplacian(TestGraphs.random(size, random.nextInt(size), seed));
        Constraints constraints =
                Dense.withDependentColumns(Dense.randomConstraints(size, 1 + random.nextInt(size / 2), 3, random));
        double[] all = Dense.constrainedValues(matrix, constraints);
        int count = 1 + random.nextInt(Math.min(12, all.length));

        Eigenpairs pairs = SOLVER.smallest(
                Dense.operator(matrix),
                constraints,
                lsqr ? Projector.lsqr(constraints) : Projector.qr(constraints),
                count,
                Progress.SILENT);

        assertFound(pairs, Arrays.copyOf(all, count));
        DMatrixRMaj restricted = Dense.times(Dense.projector(constraints), matrix);
        for (int i = 0; i < count; i++) {
            DMatrixRMaj x = Dense.column(pairs.vectors()[i]);
            double residual = Vectors.norm(Dense.plus(Dense.times(restricted, x), -pairs.values()[i], x).data);
            assertThat(pairs.residuals()[i]).isLessThan(1e-9).isCloseTo(residual, within(1e-12));
            assertThat(constraints.violation(x.data)).isLessThan(1e-12);
        }
    }

    @Test
    void findsBothCopiesOfEachEigenvalueOfALongRingAndNoZero() {
        for (double shift : new double[] {0, 50, -50}) {
            double[] expected = IntStream.of(1, 1, 2, 2, 3, 3, 4)
                    .mapToDouble(k -> shift + 2 - 2 * Math.cos(2 * Math.PI * k / 1000))
                    .toArray();
            assertFound(SOLVER.smallest(laplacian(TestGraphs.ring(1000), shift), sumIsZero(1000), 7), expected);
        }
    }

    @Test
    void findsEveryCopyThoughRoundOffBringsNoneIn() {
        assertFound(unconstrained(diagonal(500, i -> Math.max(0, i - 5)), 8), 0, 0, 0, 0, 0, 0, 1, 2);
        assertFound(unconstrained(diagonal(500, i -> Math.max(0, i - 99)), 3), 0, 0, 0);
        assertFound(SOLVER.smallest(laplacian(TestGraphs.star(300), 0), sumIsZero(301), 4), 1, 1, 1, 1);
        assertFound(unconstrained(diagonal(100, i -> 0), 2), 0, 0);
    }

    @Test
    void separatesACloseClusterFromAnOutlier() {
        assertFound(unconstrained(diagonal(400, i -> i == 0 ? -50 : i < 4 ? i * 1e-7 : i / 40.0), 3), -50, 1e-7, 2e-7);
    }

    @Test
    void findsTheWholeSpectrumOfASmallMatrix() {
        assertFound(unconstrained(diagonal(1, i -> -7), 1), -7);
        assertFound(SOLVER.smallest(laplacian(Graph.of(3, 0, 1, 1, 2), 0), sumIsZero(3), 2), 1, 3);
    }

    @Test
    void theScaleOfTheMatrixDoesNotMatter() {
        for (double scale : new double[] {1e-200, 1e200}) {
            Eigenpairs pairs = unconstrained(diagonal(200, i -> scale * (i + 1)), 2);
            Vectors.scale(1 / scale, pairs.values());
            assertFound(pairs, 1, 2);
        }
    }

    @Test
    void saysSoWhenTheProductsRunOut() {
        Eigenpairs pairs = new Eigensolver(SOLVER.tolerance(), 100, 0)
                .smallest(laplacian(TestGraphs.ring(5000), 0), sumIsZero(5000), 4);

        assertThat(pairs.converged()).isFalse();
        assertThat(pairs.values()).hasSize(4);
        assertThat(pairs.residuals()[3]).isGreaterThan(1e-6);
        assertThat(pairs.products()).isLessThan(500);
    }

    @Test
    void saysSoSoonWhenTheProjectorIsTooRough() {
        Constraints constraints = Dense.randomConstraints(200, 60, 5, new SplittableRandom(1));
        Projector rough = new LsqrProjector(constraints, 1e-4);

        Eigenpairs pairs = new Eigensolver(SOLVER.tolerance(), 30_000, 0)
                .smallest(laplacian(TestGraphs.ring(200), 0), constraints, rough, 2, Progress.SILENT);

        assertThat(pairs.converged()).isFalse();
        assertThat(pairs.products()).isLessThan(20_000);
    }

    @Test
    void refusesConstraintsThatLeaveTooFewDimensions() {
        SplittableRandom random = new SplittableRandom(1);
        for (int columns : new int[] {57, 60, 70}) {
            Constraints constraints = Dense.withDependentColumns(Dense.randomConstraints(60, columns, 12, random));
            for (Projector projector : new Projector[] {Projector.qr(constraints), Projector.lsqr(constraints)}) {
                assertThatThrownBy(
                                () -> SOLVER.smallest(diagonal(60, i -> i), constraints, projector, 4, Progress.SILENT))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContaining("leave " + Math.max(0, 60 - columns) + " of the 60 dimensions");
            }
        }
    }

    @Test
    void refusesAMatrixThatIsNotSymmetricOrFinite() {
        assertThatThrownBy(() -> SymmetricMatrix.builder(3).add(0, 2, 5).build())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("entry (1, 3) is 5.0 but entry (3, 1) is 0.0");
        assertThatThrownBy(() -> diagonal(2, i -> 1.0 / i)).hasMessageContaining("(1, 1) is Infinity");
        assertThatThrownBy(() -> unconstrained(Dense.operator(DMatrixRMaj.wrap(2, 2, new double[] {1, 2, 3, 4})), 1))
                .hasMessageContaining("not symmetric");
        assertThatThrownBy(() -> unconstrained(Dense.operator(CommonOps_DDRM.diag(1, Double.NaN)), 1))
                .hasMessageContaining("not finite");
    }

    @Test
    void refusesACountOrConstraintsThatDoNotFit() {
        assertThatThrownBy(() -> unconstrained(diagonal(3, i -> i), 0)).hasMessageContaining("from 1 to the 3 rows");
        assertThatThrownBy(() -> unconstrained(diagonal(3, i -> i), 4)).hasMessageContaining("from 1 to the 3 rows");
        assertThatThrownBy(() -> SOLVER.smallest(diagonal(3, i -> i), sumIsZero(4), 1))
                .hasMessageContaining("4 rows, but the matrix has 3");
        assertThatThrownBy(
                        () -> unconstrained(SymmetricMatrix.builder(1_000_000).build(), 500_000))
                .hasMessageContaining("MB of memory");
    }
}
