package dev.ritz.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Job;
import dev.ritz.testing.FiniteDifferences;
import dev.ritz.testing.TestGraphs;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final Tape SCORING = Tape.forScoring(Job.SERIAL);

    @Test
    void layerNormStandardisesEachRow() {
        Matrix x = new Matrix(2, 4, new float[] {1, 3, 1, 3, 7, 7, 7, 7});

        Tensor y = new LayerNorm(Parameters.fresh(0), "norm", 4).apply(SCORING.constant(x));

        assertThat(y.values()).containsExactly(new float[] {-1, 1, -1, 1, 0, 0, 0, 0}, within(1e-4f));
    }

    @Test
    void layerNormHasTheGradientsOfItsValues() {
        Parameters parameters = Parameters.fresh(1);
        Parameter x = parameters.gaussian("x", 3, 19, 2);
        LayerNorm norm = new LayerNorm(parameters, "norm", 19);
        LayerNorm again = new LayerNorm(parameters, "again", 19);

        FiniteDifferences.check(parameters, tape -> again.apply(Activations.tanh(norm.apply(tape.of(x)))));
    }

    @Test
    void poolingAndWindowsStayWithinEachSequence() {
        Matrix x = new Matrix(12, 1, new float[] {1, 2, 4, 3, -5, -6, 7, 7, 0, 9, 8, 1});

        Tensor pooled = Sequences.maxOfPairs(SCORING.constant(x));

        assertThat(pooled.values()).containsExactly(2, 4, -5, 7, 9, 8);
        assertThat(Sequences.windows(pooled, 3, 2).value())
                .isEqualTo(new Matrix(4, 2, new float[] {2, 4, 4, -5, 7, 9, 9, 8}));
    }

    @Test
    void poolingAndWindowsHaveTheGradientsOfTheirValues() {
        Parameters parameters = Parameters.fresh(2);
        Parameter x = parameters.gaussian("x", 16, 3, 1);

        FiniteDifferences.check(parameters, tape -> Sequences.windows(Sequences.maxOfPairs(tape.of(x)), 4, 3));
    }

    @Test
    void sparseDropoutKeepsTheMeanAndOnlyActsInTraining() {
        SparseMatrix ones = TestGraphs.complete(100).neighbours().toMatrix((node, other, link) -> 1);
        Tape training = Tape.forTraining(new Gradients(Parameters.fresh(0)), 3, Job.SERIAL);

        SparseMatrix dropped = SparseDropout.apply(training, ones, 0.75);

        assertThat(dropped.entryCount() / (double) ones.entryCount()).isCloseTo(0.25, within(0.02));
        assertThat(dropped.toDense().values()).containsOnly(0, 4);
        assertThat(SparseDropout.apply(SCORING, ones, 0.75)).isSameAs(ones);
    }
}
