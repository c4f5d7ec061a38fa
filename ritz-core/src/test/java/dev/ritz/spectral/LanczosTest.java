package dev.ritz.spectral;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;

class LanczosTest {
    private static RitzPairs tenSteps(DMatrixRMaj matrix, Constraints constraints, double... start) {
        return Lanczos.run(Dense.operator(matrix), Projector.of(constraints), start, 10)
                .ritzPairs();
    }

    private static RitzPairs unconstrained(Graph graph, double... start) {
        return tenSteps(Dense.laplacian(graph), Constraints.none(start.length), start);
    }

    private static void assertValues(RitzPairs pairs, double... expected) {
        assertThat(pairs.count()).isEqualTo(expected.length);
        assertThat(pairs.values()).containsExactly(Arrays.copyOf(expected, 10), within(1e-12));
        for (int i = expected.length; i < 10; i++) {
            assertThat(pairs.vectors()[i]).containsOnly(0);
        }
    }

    @Property(seed = "1", tries = 60)
    void aFullRunFindsTheConstrainedSpectrum(@ForAll @IntRange(min = 3, max = 12) int size, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        DMatrixRMaj matrix = Dense.randomSymmetric(size, random);
        Constraints constraints =
                Constraints.dense(size, Dense.randomVector(size, random), Dense.randomVector(size, random));
        double[] start = Dense.randomVector(size, random);

        RitzPairs pairs = tenSteps(matrix, constraints, start);

        assertValues(pairs, Dense.constrainedValues(matrix, constraints));
        DMatrixRMaj vectors = Dense.columns(pairs.vectors());
        assertThat(Dense.distance(Dense.restrict(matrix, vectors), CommonOps_DDRM.diag(pairs.values())))
                .isLessThan(1e-12);
        assertThat(Arrays.stream(pairs.vectors())).allMatch(vector -> Vectors.dot(vector, start) >= 0);
    }

    @Test
    void reversingTheRowsReversesTheVectorsAndKeepsTheirSigns() {
        SplittableRandom random = new SplittableRandom(3);
        DMatrixRMaj matrix = Dense.randomSymmetric(40, random);
        double[] column = Dense.randomVector(40, random);
        double[] start = Dense.randomVector(40, random);

        RitzPairs forwards = tenSteps(matrix, Constraints.dense(40, column), start);
        RitzPairs backwards = tenSteps(
                DMatrixRMaj.wrap(40, 40, reversed(matrix.data)),
                Constraints.dense(40, reversed(column)),
                reversed(start));

        assertValues(backwards, forwards.values());
        for (int i = 0; i < 10; i++) {
            assertThat(reversed(backwards.vectors()[i])).containsExactly(forwards.vectors()[i], within(1e-10));
        }
    }

    @Test
    void roundedPairsAreTheRitzPairsInSinglePrecision() {
        SplittableRandom random = new SplittableRandom(5);
        double[] scales = Dense.randomVector(53, random);
        SymmetricOperator diagonal = new SymmetricOperator() {
            @Override
            public int size() {
                return scales.length;
            }

            @Override
            public void apply(double[] x, double[] product) {
                Arrays.setAll(product, i -> scales[i] * x[i]);
            }
        };
        Lanczos lanczos = Lanczos.run(diagonal, Projector.of(Constraints.none(53)), Dense.randomVector(53, random), 10);

        RitzPairs exact = lanczos.ritzPairs();
        Lanczos.RoundedPairs rounded = Lanczos.roundedPairs(List.of(lanczos)).get(0);

        assertThat(rounded.values()).isEqualTo(exact.values());
        assertThat(rounded.vectors().values())
                .containsExactly(
                        Matrix.of(10, 53, (i, x) -> exact.vectors()[i][x]).values(), within(1e-6f));
    }

    private static double[] reversed(double[] x) {
        double[] result = new double[x.length];
        Arrays.setAll(result, i -> x[x.length - 1 - i]);
        return result;
    }

    @Test
    void stopsWhereTheKrylovSpaceEnds() {
        assertValues(unconstrained(Graph.of(3, 0, 1, 1, 2), 1, 0, 0), 0, 1, 3);
        assertValues(unconstrained(TestGraphs.star(5), 0, 1, 1, 0, 0, 0), 0, 1, 6);
        assertValues(unconstrained(TestGraphs.complete(5), 1, 2, 3, 4, 6), 0, 5);
        assertValues(unconstrained(Graph.of(2), 1, 1), 0);
    }

    @Test
    void aStartInTheKernelTakesOneStepThoughItsProductIsRoundOff() {
        double[] constant = new double[30];
        Arrays.fill(constant, 0.1);
        assertValues(unconstrained(TestGraphs.random(30, 200, 1), constant), 0);
    }

    @Test
    void breakdownDoesNotDependOnTheScaleOfTheMatrix() {
        for (double scale : new double[] {1e-12, 1e12}) {
            DMatrixRMaj matrix = Dense.laplacian(TestGraphs.star(5));
            CommonOps_DDRM.scale(scale, matrix);
            assertThat(tenSteps(matrix, Constraints.none(6), 0, 1, 1, 0, 0, 0).count())
                    .isEqualTo(3);
        }
    }

    @Test
    void aStartThatTheConstraintsForbidGivesOnlyPadding() {
        DMatrixRMaj matrix = Dense.laplacian(Graph.of(2, 0, 1));
        assertValues(tenSteps(matrix, Constraints.dense(2, new double[] {1, 2}, new double[] {3, 1}), 1, 1));
        assertValues(tenSteps(matrix, Constraints.dense(2, new double[] {3, 3}), 1, 1));
        assertValues(tenSteps(matrix, Constraints.none(2), 0, 0));
    }
}
