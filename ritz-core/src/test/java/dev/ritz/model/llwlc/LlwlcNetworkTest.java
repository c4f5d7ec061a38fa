package dev.ritz.model.llwlc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.Setting;
import dev.ritz.nn.Activations;
import dev.ritz.nn.Algebra;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import dev.ritz.testing.FiniteDifferences;
import dev.ritz.testing.TestGraphs;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LlwlcNetworkTest {
    private static final Graph GRAPH = TestGraphs.random(90, 170, 1);

    /** Links and non-links, with more and with fewer nodes than are pooled. */
    private static final Pairs PAIRS = GRAPH.links().slice(0, 3).concat(Pairs.of(5, 80, 7, 33, 11, 12));

    @Test
    void hasTheParametersThatThePaperCounts() {
        Parameters parameters = Parameters.fresh(0);
        Llwlc.defaults().network(parameters, Llwlc.defaults().encoder(View.of(GRAPH)));
        assertThat(parameters.snapshot().size()).isEqualTo(19_179);
    }

    @Test
    void eachProductWithTheBasesMatchesFiniteDifferences() {
        List<Example> examples = examples(Llwlc.defaults().encoder(View.of(GRAPH)));
        Bases bases = new Bases(examples);
        Parameters parameters = Parameters.fresh(0);
        Parameter table = parameters.gaussian("table", Signals.LABELS, 3, 0.1);
        Parameter bias = parameters.gaussian("bias", 1, 3, 0.1);
        // Keys this far apart are not reordered by a small step.
        Matrix keys = Matrix.of(PAIRS.size() * 10, 3, (row, column) -> column == 2 ? 10 * Math.sin(row) : 0);
        FiniteDifferences.check(parameters, tape -> {
            Tensor states = Activations.tanh(bases.synthesise(bases.embed(tape.of(table))));
            Tensor spectrum = Algebra.plus(bases.analyse(states), tape.constant(keys));
            return PooledStates.of(examples, spectrum, tape.of(bias), Pooling.SORT);
        });
    }

    /** On small subgraphs: the output jumps where two nodes swap ranks, and among many some two are always that near. */
    @ParameterizedTest
    @CsvSource({"1, 10, false", "2, 4, true"})
    void gradientsMatchFiniteDifferences(int blocks, int eigenpairs, boolean features) {
        Llwlc model = Llwlc.defaults()
                .with(Llwlc.BLOCKS, blocks)
                .with(Llwlc.EIGENPAIRS, eigenpairs)
                .with(Setting.MAX_NODES, 7)
                .with(Setting.USE_FEATURES, features);
        Encoder encoder = model.encoder(new View(GRAPH, NodeFeatures.of(features())));
        Parameters parameters = Parameters.fresh(3);
        LlwlcNetwork network = model.network(parameters, encoder);
        List<Example> examples = examples(encoder);
        FiniteDifferences.check(parameters, tape -> network.logits(tape, examples));
    }

    @ParameterizedTest
    @CsvSource({"1, SORT", "3, SORT", "1, ENDS_FIRST"})
    void equalsTheEquationOnWholeMatrices(int blocks, Pooling pooling) {
        Llwlc model = Llwlc.defaults().with(Llwlc.BLOCKS, blocks).with(Llwlc.POOLING, pooling);
        Encoder encoder = model.encoder(View.of(GRAPH));
        Parameters parameters = Parameters.fresh(1);
        List<Example> examples = examples(encoder);
        Matrix logits = model.network(parameters, encoder)
                .logits(Tape.forScoring(Job.SERIAL), examples)
                .value();

        assertThat(examples)
                .anyMatch(example -> IntStream.of(example.counts()).sum() < 30)
                .anyMatch(example -> example.classes() > 30)
                .anyMatch(example -> IntStream.of(example.counts()).anyMatch(twins -> twins > 1));
        for (int i = 0; i < PAIRS.size(); i++) {
            Llwlc.Basis basis = model.basis(GRAPH, PAIRS.source(i), PAIRS.target(i));
            assertThat(logits.get(i, 0))
                    .isCloseTo(denseLogit(parameters.snapshot(), blocks, pooling, basis), within(1e-5f));
        }
    }

    private static float denseLogit(Weights weights, int blocks, Pooling pooling, Llwlc.Basis basis) {
        Subgraph subgraph = basis.subgraph();
        Matrix vectors =
                Matrix.of(10, subgraph.size(), (i, x) -> basis.ritzPairs().vectors()[i][x]);
        Matrix values =
                Matrix.of(1, 10, (row, i) -> Math.log1p(basis.ritzPairs().values()[i]));
        Matrix states = weights.get("embedding").select(subgraph.labels(64));
        for (int block = 1; block <= blocks; block++) {
            Matrix gains = mlp(weights, "block" + block + ".filter", values);
            Matrix filter = Matrix.of(
                    subgraph.size(),
                    subgraph.size(),
                    (x, y) -> IntStream.range(0, vectors.rows())
                            .mapToDouble(i -> vectors.get(i, x) * gains.get(0, i) * vectors.get(i, y))
                            .sum());
            states = leaky(linear(weights, "block" + block, filter.times(states, Job.SERIAL)));
        }
        Matrix last = states;
        int[] order = Orders.descending(IntStream.range(0, last.rows())
                .mapToDouble(x -> last.get(x, 31) + (pooling == Pooling.ENDS_FIRST && x < 2 ? 1e3 : 0))
                .toArray());
        Matrix pooled =
                Matrix.of(1, 30 * 32, (row, at) -> at / 32 < order.length ? last.get(order[at / 32], at % 32) : 0);
        return mlp(weights, "head", pooled).get(0, 0);
    }

    private static Matrix mlp(Weights weights, String name, Matrix x) {
        return linear(weights, name + ".2", leaky(linear(weights, name + ".1", x)));
    }

    private static Matrix linear(Weights weights, String name, Matrix x) {
        Matrix product = x.times(weights.get(name + ".weight"), Job.SERIAL);
        return Matrix.of(
                product.rows(),
                product.columns(),
                (i, j) -> product.get(i, j) + weights.get(name + ".bias").get(0, j));
    }

    private static Matrix leaky(Matrix x) {
        return Matrix.of(x.rows(), x.columns(), (i, j) -> Math.max(x.get(i, j), 0.01 * x.get(i, j)));
    }

    private static List<Example> examples(Encoder encoder) {
        return encoder.examples(0).get(PAIRS, Job.SERIAL);
    }

    private static SparseMatrix features() {
        SparseMatrix.Builder rows = new SparseMatrix.Builder(7);
        for (int node = 0; node < GRAPH.nodeCount(); node++) {
            rows.add(node % 3, 1);
            rows.add(3 + node % 4, node % 5 - 2);
            rows.endRow();
        }
        return rows.build();
    }
}
