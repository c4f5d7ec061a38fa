package dev.ritz.model.autoencoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Gradients;
import dev.ritz.nn.Losses;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.LabelledPairs;
import dev.ritz.sampling.NonLinks;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.testing.FiniteDifferences;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AutoencoderTest {
    private static final Graph GRAPH = TestGraphs.random(9, 14, 1);
    private static final Inputs INPUTS = Inputs.featureless(GRAPH);
    private static final Matrix Z = Matrix.of(9, 6, (node, k) -> Hashing.gaussian(Hashing.of(node, k)));

    /** Moves every parameter off its start, where ones and zeros could hide a fault. */
    private static Weights shake(Parameters parameters) {
        parameters.all().forEach(parameter -> {
            float[] values = parameter.value().values();
            for (int i = 0; i < values.length; i++) {
                values[i] += (float) (0.4 * Hashing.gaussian(Hashing.of(parameter.index(), i)));
            }
        });
        return parameters.snapshot();
    }

    private static void requireScores(Decoder decoder, ToDoubleBiFunction<Integer, Integer> formula) {
        RealForm form = decoder.decode(Tape.forScoring(Job.SERIAL).constant(Z));
        for (int u = 0; u < Z.rows(); u++) {
            for (int v = 0; v < Z.rows(); v++) {
                assertThat((double) form.scores(Pairs.of(u, v)).values()[0])
                        .isCloseTo(formula.applyAsDouble(u, v), within(1e-4));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void gradientsMatchFiniteDifferences(Architecture architecture) {
        Parameters parameters = Parameters.fresh(0);
        Autoencoder model = architecture.build(parameters, INPUTS, 5, 3, architecture.defaults());
        shake(parameters);
        LabelledPairs pairs = new LabelledPairs(GRAPH.links(), NonLinks.draw(GRAPH, 14, 0));
        float[] truths = pairs.truths(IntStream.range(0, pairs.size()).toArray());
        FiniteDifferences.check(
                parameters, tape -> model.loss(tape, form -> Losses.crossEntropy(form.scores(pairs.all()), truths), 1));
        assertThat(model.reconstruct(Job.SERIAL).vectors().columns())
                .isEqualTo(3 * architecture.columnsPerDimension(architecture.defaults()));
    }

    @Test
    void theEncoderIsATwoLayerGcn() {
        Parameters parameters = Parameters.fresh(0);
        Matrix z = new GcnEncoder(parameters, "gcn", INPUTS, 5, 3)
                .encode(Tape.forScoring(Job.SERIAL))
                .latent()
                .value();
        Matrix a = Matrix.of(
                9,
                9,
                (u, v) -> u == v || GRAPH.hasLink(u, v)
                        ? 1 / Math.sqrt((GRAPH.degree(u) + 1) * (GRAPH.degree(v) + 1))
                        : 0);
        Matrix inner = a.times(parameters.snapshot().get("gcn.first"), Job.SERIAL);
        Matrix expected = a.times(Matrix.of(9, 5, (i, j) -> Math.max(0, inner.get(i, j))), Job.SERIAL)
                .times(parameters.snapshot().get("gcn.second"), Job.SERIAL);
        assertThat(z.values()).containsExactly(expected.values(), within(1e-6f));
    }

    @Test
    void theVariationalEncoderDrawsFromItsGaussianOnlyInTraining() {
        Matrix moments = Matrix.of(4000, 2, (node, k) -> k == 0 ? 3 : Math.log(2));
        Encoder encoder = new GaussianEncoder(tape -> new Encoder.Encoding(tape.constant(moments), null));
        assertThat(encoder.encode(Tape.forScoring(Job.SERIAL)).latent().values())
                .containsOnly(3);

        Encoder.Encoding drawn = encoder.encode(Tape.forTraining(new Gradients(Parameters.fresh(0)), 0, Job.SERIAL));
        double[] offsets = IntStream.range(0, 4000)
                .mapToDouble(i -> drawn.latent().values()[i] - 3)
                .toArray();
        assertThat(Arrays.stream(offsets).sum() / 4000).isCloseTo(0, within(0.1));
        assertThat(Arrays.stream(offsets).map(x -> x * x).sum() / 4000).isCloseTo(4, within(0.3));
        assertThat(drawn.divergence().values()[0] / 4000.0).isCloseTo((9 + 4 - 1) / 2.0 - Math.log(2), within(1e-4));
    }

    @Test
    void theComplexDecoderDoesNotConjugate() {
        requireScores(
                Decoder.complex(3),
                (u, v) -> IntStream.range(0, 3)
                        .mapToDouble(k -> Math.hypot(Z.get(u, k), Z.get(u, k + 3))
                                * Math.hypot(Z.get(v, k), Z.get(v, k + 3))
                                * Math.cos(Math.atan2(Z.get(u, k + 3), Z.get(u, k))
                                        + Math.atan2(Z.get(v, k + 3), Z.get(v, k))))
                        .sum());
    }

    @Test
    void theAlternatingSumIsThePostersFormulaSymmetrised() {
        Parameters parameters = Parameters.fresh(0);
        Decoder decoder =
                new AlternatingSumDecoder(parameters, 3, 2, INPUTS.identity().get());
        Weights c = shake(parameters);
        ToDoubleBiFunction<Integer, Integer> printed = (u, v) -> IntStream.range(0, 6)
                .mapToDouble(k -> Math.pow(-1, Math.floorDiv(k, 2))
                        * (1 + c.get("outer.left").get(u, k / 2))
                        * Z.get(u, k)
                        * c.get("inner.left").get(0, k)
                        * c.get("inner.right").get(0, k)
                        * Z.get(v, k)
                        * (1 + c.get("outer.right").get(v, k / 2)))
                .sum();
        requireScores(decoder, (u, v) -> (printed.applyAsDouble(u, v) + printed.applyAsDouble(v, u)) / 2);
    }

    @Test
    void twoTermsWithoutNodeScalesAreADifferenceOfTwoDiagonalDecoders() {
        Parameters parameters = Parameters.fresh(0);
        Decoder decoder = new AlternatingSumDecoder(parameters, 2, 3, null);
        Weights c = shake(parameters);
        requireScores(decoder, (u, v) -> {
            double[] terms = IntStream.range(0, 6)
                    .mapToDouble(k -> Z.get(u, k)
                            * c.get("inner.left").get(0, k)
                            * c.get("inner.right").get(0, k)
                            * Z.get(v, k))
                    .toArray();
            return Arrays.stream(terms, 0, 3).sum() - Arrays.stream(terms, 3, 6).sum();
        });
    }
}
