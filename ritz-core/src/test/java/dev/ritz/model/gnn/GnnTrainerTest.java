package dev.ritz.model.gnn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.NodeInputs;
import dev.ritz.model.Scorer;
import dev.ritz.model.Settings;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Shapes;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.testing.FiniteDifferences;
import dev.ritz.testing.TestGraphs;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GnnTrainerTest {
    private static final Graph GRAPH = TestGraphs.random(14, 30, 1);
    private static final View WITH_FEATURES = new View(
            GRAPH,
            NodeFeatures.of(
                    TestGraphs.random(14, 40, 2).neighbours().toMatrix((node, other, link) -> 1 + Math.sin(link))));
    private static final Pairs ASKED = GRAPH.links().slice(0, 2).concat(NonLinks.draw(GRAPH, 2, 0));

    static Stream<GnnTrainer> models() {
        return Stream.of(
                Gcn.defaults(),
                Sage.defaults(),
                Seal.defaults(),
                NeoGnn.defaults(),
                NbfNet.defaults(),
                Buddy.defaults(),
                Ncn.defaults());
    }

    @ParameterizedTest
    @MethodSource("models")
    void gradientsMatchFiniteDifferences(GnnTrainer model) {
        checkGradients(model, WITH_FEATURES);
    }

    @Test
    void gradientsMatchWithEmbeddingsAndLinkWeights() {
        GraphBuilder weighted = new GraphBuilder(GRAPH.nodes(), false);
        for (int link = 0; link < GRAPH.linkCount(); link++) {
            weighted.add(GRAPH.links().source(link), GRAPH.links().target(link), link - 3, 0, 0);
        }
        checkGradients(NeoGnn.defaults(), View.of(weighted.build()));
    }

    private static void checkGradients(GnnTrainer model, View view) {
        Parameters parameters = Parameters.fresh(4);
        PairNetwork network = model.network(parameters, model.describe(view), view, Job.SERIAL);
        // Biases start at 0, which puts a node without input exactly on a ReLU's kink.
        for (Parameter parameter : parameters.all()) {
            Matrix value = parameter.value();
            value.addScaled(
                    0.1f,
                    Matrix.of(
                            value.rows(),
                            value.columns(),
                            (i, j) -> Hashing.gaussian(Hashing.of(parameter.index(), i, j))));
        }
        FiniteDifferences.check(
                parameters, tape -> network.encode(tape, view.graph()).logits(tape, ASKED));
    }

    /** The chances are held still, since no gradient is meant to pass through them. */
    @Test
    void gradientsOfCompletionMatchFiniteDifferences() {
        Parameters parameters = Parameters.fresh(4);
        NcnNetwork network = new NcnNetwork(
                parameters, NodeInputs.of(NodeInputs.describe(WITH_FEATURES), WITH_FEATURES, Progress.SILENT));
        SparseMatrix chances = Ncnc.completed(GRAPH, ASKED, everyPair(Ncnc.EVEN_LOGIT), Job.SERIAL);

        FiniteDifferences.check(parameters, tape -> network.logits(network.encode(tape, GRAPH), ASKED, chances));
    }

    private static Scorer everyPair(double logit) {
        return pairs ->
                IntStream.range(0, pairs.size()).mapToDouble(pair -> logit).toArray();
    }

    @Test
    void completionCountsANeighbourOfOneEndByTheChanceOfItsOtherLink() {
        Graph graph = Graph.of(6, 0, 1, 0, 2, 1, 2, 0, 3, 1, 4, 4, 5);
        Scorer sureOnlyOf0And4 = pairs -> IntStream.range(0, pairs.size())
                .mapToDouble(i -> pairs.packed(i) == Pairs.pack(0, 4) ? 1000 : Ncnc.EVEN_LOGIT)
                .toArray();

        assertThat(Ncn.commonNeighbours(graph.neighbours(), Pairs.of(0, 1))
                        .toDense()
                        .values())
                .containsExactly(0, 0, 1, 0, 0, 0);
        assertThat(Ncnc.completed(graph, Pairs.of(0, 1), sureOnlyOf0And4, Job.SERIAL)
                        .toDense()
                        .values())
                .containsExactly(0, 0, 1, 0.5f, 1, 0);
    }

    @Test
    void aFewOfAHubsNeighboursStandForAllInCompletion() {
        Graph star = TestGraphs.star(1001).keep(link -> link > 0);

        SparseMatrix row = Ncnc.completed(star, Pairs.of(0, 1), everyPair(1000), Job.SERIAL);

        assertThat(row.entryCount()).isLessThan(20);
        assertThat(IntStream.range(0, row.entryCount()).mapToDouble(row::value).sum())
                .isEqualTo(1000);
    }

    @Test
    void overlapsMatchTheDenseFormula() {
        Matrix a = GRAPH.neighbours().toMatrix((node, other, link) -> 1).toDense();
        Matrix c = a.copy();
        c.addScaled(0.25f, a.times(a, Job.SERIAL));

        assertThat(new Overlaps(GRAPH.neighbours(), 0.25f).of(ASKED).toDense())
                .isEqualTo(
                        Matrix.of(ASKED.size(), 14, (i, k) -> c.get(ASKED.source(i), k) * c.get(ASKED.target(i), k)));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 1_000_000})
    void aPassNeverSeesItsOwnLinksAndSeesMostOthersAtAnyBatchSize(int batchSize) {
        Spy spy = new Spy(GnnTrainer.defaults(2, 1, 0.01).choose("batch-size", Integer.toString(batchSize)));

        spy.train(new TrainingData(View.of(GRAPH), Task.SCORE), Job.SERIAL);

        assertThat(spy.linksAsked).isEqualTo(2 * GRAPH.linkCount());
    }

    @Test
    void onlyModelsThatHideALinkPairByPairOrSeeItInTheirPapersKeepItInView() {
        assertThat(Stream.concat(models(), Stream.of(Ncnc.defaults())))
                .filteredOn(model -> !model.hidesAskedLinks())
                .extracting(GnnTrainer::name)
                .containsExactly("gcn", "sage", "seal");
    }

    @Test
    void objectionsNameTheModelAndTheCause() {
        View hub = View.of(TestGraphs.star(20_000));

        assertThat(NeoGnn.defaults().objection(hub).orElseThrow().toString())
                .startsWith("neo-gnn")
                .contains("400,020,000");
        assertThat(Ncn.defaults().objection(hub)).isEmpty();
        assertThat(NbfNet.defaults()
                        .objection(View.of(TestGraphs.ring(25_001)))
                        .orElseThrow()
                        .toString())
                .contains("25,000 nodes");
        assertThat(Buddy.defaults()
                        .objection(View.of(TestGraphs.random(Nodes.numbered(5), true, 6, 0)))
                        .orElseThrow()
                        .toString())
                .contains("'directed'");
        assertThat(Ncn.defaults()
                        .objection(View.of(TestGraphs.random(Nodes.numbered(3, 3), false, 4, 0)))
                        .orElseThrow()
                        .toString())
                .contains("two sides");
    }

    private static final class Spy extends GnnTrainer {
        private int linksAsked;

        Spy(Settings settings) {
            super(settings);
        }

        @Override
        public String name() {
            return "spy";
        }

        @Override
        public String summary() {
            return "Checks what it is shown";
        }

        @Override
        public Trainer with(Settings settings) {
            return new Spy(settings);
        }

        @Override
        PairNetwork network(Parameters parameters, Weights described, View view, Job job) {
            Parameter logit = parameters.filled("logit", 1, 1, 0);
            return (encoding, graph) -> (tape, pairs) -> {
                assertThat(graph.linkCount()).isGreaterThanOrEqualTo(GRAPH.linkCount() / 2);
                for (int i = 0; i < pairs.size(); i++) {
                    assertThat(graph.hasLink(pairs.source(i), pairs.target(i))).isFalse();
                    linksAsked += GRAPH.hasLink(pairs.source(i), pairs.target(i)) ? 1 : 0;
                }
                return Shapes.selectRows(tape.of(logit), new int[pairs.size()]);
            };
        }
    }
}
