package dev.ritz.model.gnn;

import static dev.ritz.nn.Activations.tanh;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Shapes.selectRows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.NormalisedAdjacency;
import dev.ritz.nn.Algebra;
import dev.ritz.nn.Gradients;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Shapes;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Workspace;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.subgraph.Subgraphs;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import dev.ritz.testing.TestGraphs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The fused pass against the same equations in general operations, with Ã made from the whole graph. */
class SortedConvolutionsTest {
    private static final Graph GRAPH = TestGraphs.random(90, 170, 1);
    private static final Pairs PAIRS = GRAPH.links().slice(0, 3).concat(NonLinks.draw(GRAPH, 3, 0));
    private static final SubgraphBatch BATCH = SubgraphBatch.of(Job.SERIAL.map(
            PAIRS.size(),
            i -> LabelledSubgraph.of(Subgraphs.whole(GRAPH, 2).around(PAIRS.source(i), PAIRS.target(i)), null)));

    private final Parameters parameters = Parameters.fresh(0);
    private final Parameter ofLabels = parameters.gaussian("labels", Dgcnn.LABELS, 32, 1);
    private final Parameter ofFeatures = parameters.gaussian("features", BATCH.nodes().length, 32, 1);
    private final List<Parameter> weights = IntStream.rangeClosed(2, 4)
            .mapToObj(t -> parameters.glorot("weight" + t, 32, t < 4 ? 32 : 1))
            .toList();
    private final List<Parameter> biases = IntStream.rangeClosed(1, 4)
            .mapToObj(t -> parameters.uniform("bias" + t, 1, t < 4 ? 32 : 1, 0.3))
            .toList();
    private final Workspace workspace = new Workspace();

    @Test
    void valuesAndGradientsAreThoseOfTheGeneralOperationsEvenInUsedMemory() {
        assertThat(BATCH.parts()).anyMatch(part -> part.nodes().length < 30).anyMatch(part -> part.nodes().length > 30);
        List<Matrix> expected = valueAndGradients(SortedConvolutionsTest::general);
        for (int pass = 0; pass < 2; pass++) {
            List<Matrix> found = valueAndGradients(inputs -> SortedConvolutions.apply(BATCH, inputs));
            for (int i = 0; i < expected.size(); i++) {
                assertThat(found.get(i).values())
                        .containsExactly(expected.get(i).values(), within(1e-4f));
            }
        }
    }

    private List<Matrix> valueAndGradients(Function<SortedConvolutions.Inputs, Tensor> forward) {
        Gradients gradients = new Gradients(parameters);
        Tape tape = Tape.forTraining(gradients, 0, Job.SERIAL, workspace);
        Tensor output = forward.apply(new SortedConvolutions.Inputs(
                tape.of(ofLabels),
                tape.of(ofFeatures),
                weights.stream().map(tape::of).toList(),
                biases.stream().map(tape::of).toList()));
        Matrix mixture = Matrix.of(output.rows(), output.columns(), (i, j) -> Math.sin(7 * i + j));
        tape.backward(Algebra.sum(Algebra.multiply(output, tape.constant(mixture))), 1);
        List<Matrix> results = new ArrayList<>(List.of(output.value().copy()));
        parameters.all().forEach(parameter -> results.add(gradients.of(parameter)));
        return results;
    }

    private static Tensor general(SortedConvolutions.Inputs inputs) {
        Tensor propagation = inputs.ofLabels().tape().constant(propagation());
        Tensor[] h = new Tensor[4];
        for (int t = 0; t < 4; t++) {
            Tensor mixed = t == 0
                    ? plus(selectRows(inputs.ofLabels(), BATCH.labels()), Objects.requireNonNull(inputs.ofFeatures()))
                    : times(h[t - 1], inputs.weights().get(t - 1));
            h[t] = tanh(plus(times(propagation, mixed), inputs.biases().get(t)));
        }
        int[] kept = new int[30 * PAIRS.size()];
        for (int pair = 0; pair < PAIRS.size(); pair++) {
            int first = BATCH.offsets()[pair];
            int[] order = Orders.descending(IntStream.range(first, BATCH.offsets()[pair + 1])
                    .mapToDouble(row -> h[3].values()[row])
                    .toArray());
            for (int place = 0; place < 30; place++) {
                kept[30 * pair + place] = place < order.length ? first + order[place] : -1;
            }
        }
        return selectRows(Shapes.sideBySide(h), kept);
    }

    /** For each pair a block: the normalised adjacency of its nodes, without its link. */
    private static Matrix propagation() {
        int[] nodes = BATCH.nodes();
        Matrix blocks = new Matrix(nodes.length, nodes.length);
        for (int pair = 0; pair < PAIRS.size(); pair++) {
            int first = BATCH.offsets()[pair];
            int end = BATCH.offsets()[pair + 1];
            BitSet inside = new BitSet();
            Arrays.stream(nodes, first, end).forEach(inside::set);
            Graph rest = View.of(GRAPH).without(PAIRS.slice(pair, pair + 1)).graph();
            Graph induced = rest.keep(link -> inside.get(rest.links().source(link))
                    && inside.get(rest.links().target(link)));
            Matrix whole = NormalisedAdjacency.of(induced).toDense();
            for (int row = first; row < end; row++) {
                for (int column = first; column < end; column++) {
                    blocks.set(row, column, whole.get(nodes[row], nodes[column]));
                }
            }
        }
        return blocks;
    }
}
