package dev.ritz.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Job;
import dev.ritz.testing.FiniteDifferences;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class GradientsTest {
    private static final int[] FIRST = {0};

    /** The operation gets two 3 x 19 tensors. */
    private static DynamicTest checking(String name, BinaryOperator<Tensor> operation) {
        return dynamicTest(name, () -> check(operation));
    }

    private static void check(BinaryOperator<Tensor> operation) {
        Parameters parameters = Parameters.fresh(1);
        Parameter a = parameters.gaussian("a", 3, 19, 1);
        Parameter b = parameters.gaussian("b", 3, 19, 1);
        FiniteDifferences.check(parameters, tape -> operation.apply(tape.of(a), tape.of(b)));
    }

    @TestFactory
    Stream<DynamicTest> everyOperationMatchesFiniteDifferences() {
        SparseMatrix sparse = new SparseMatrix(3, new int[] {0, 2, 3}, new int[] {0, 2, 2}, new float[] {2, -1, 3});
        return Stream.of(
                checking("times", (a, b) -> Algebra.times(Shapes.selectColumns(a, 0, 3), b)),
                checking("sparse times", (a, b) -> Algebra.times(sparse, a)),
                checking("plus", Algebra::plus),
                checking("minus a row", (a, b) -> Algebra.minus(a, Shapes.selectRows(b, FIRST))),
                checking("multiply", Algebra::multiply),
                checking("multiply by itself", (a, b) -> Algebra.multiply(a, a)),
                checking("multiply by a row", (a, b) -> Algebra.multiply(a, Shapes.selectRows(b, FIRST))),
                checking("scaleRows", (a, b) -> Algebra.scaleRows(a, Shapes.selectColumns(b, 4, 5))),
                checking("scale, sum", (a, b) -> Algebra.sum(Algebra.scale(a, -2))),
                checking("rowDots", Algebra::rowDots),
                checking("rowDots with a row", (a, b) -> Algebra.rowDots(a, Shapes.selectRows(b, FIRST))),
                checking("relu", (a, b) -> Activations.relu(a)),
                checking("leakyRelu", (a, b) -> Activations.leakyRelu(a)),
                checking("tanh", (a, b) -> Activations.tanh(a)),
                checking("sigmoid", (a, b) -> Activations.sigmoid(a)),
                checking("dropout", (a, b) -> Activations.dropout(a, 0.3)),
                checking("selectRows", (a, b) -> Shapes.selectRows(a, new int[] {2, -1, 2, 0})),
                checking("sumRowsBy", (a, b) -> Shapes.sumRowsBy(a, new int[] {1, 3, 1}, 4)),
                checking("sideBySide, reshape", (a, b) -> Shapes.reshape(Shapes.sideBySide(a, b, a), 19, 9)),
                checking(
                        "crossEntropy",
                        (a, b) -> Losses.crossEntropy(
                                Shapes.selectColumns(a, 0, 1), new float[] {1, 0, 0.3f}, new float[] {1, 2, 3})));
    }

    @Test
    void anMlpMatchesFiniteDifferences() {
        Parameters parameters = Parameters.fresh(2);
        Parameter input = parameters.gaussian("input", 5, 7, 1);
        Mlp mlp = new Mlp(parameters, "mlp", Activations::leakyRelu, 0.1, 7, 17, 3, 1);
        FiniteDifferences.check(parameters, tape -> mlp.apply(tape.of(input)));
    }

    @Test
    void aWrongDerivativeIsCaught() {
        assertThatThrownBy(() -> check((a, b) -> Activations.map(a, x -> x * x, x -> 2.1 * x)))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void crossEntropyIsExactAtExtremeLogits() {
        Tensor logits = Tape.forScoring(Job.SERIAL).constant(new Matrix(3, 1, new float[] {0, 200, -200}));
        assertThat(Losses.crossEntropy(logits, new float[] {1, 1, 1}).values()[0])
                .isCloseTo(200.69315f, within(1e-4f));
    }

    @Test
    void dropoutKeepsTheMeanAndIsOffWhenScoring() {
        Matrix ones = Matrix.of(100, 100, (i, j) -> 1);
        Tape training = Tape.forTraining(new Gradients(Parameters.fresh(0)), 3, Job.SERIAL);
        float[] kept = Activations.dropout(training.constant(ones), 0.2).values();
        assertThat(kept).containsOnly(0f, 1.25f);
        assertThat(IntStream.range(0, kept.length).mapToDouble(i -> kept[i]).sum())
                .isCloseTo(10_000, within(150.0));
        assertThat(Activations.dropout(Tape.forScoring(Job.SERIAL).constant(ones), 0.2)
                        .value())
                .isEqualTo(ones);
    }
}
