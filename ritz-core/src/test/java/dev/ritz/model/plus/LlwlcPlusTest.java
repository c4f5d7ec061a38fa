package dev.ritz.model.plus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.Quantiles;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.metrics.PairScores;
import dev.ritz.model.Ranker;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.testing.FiniteDifferences;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LlwlcPlusTest {
    private static final Job JOB = Job.onAllCores();
    private static final Trainer MODEL = LlwlcPlus.defaults();

    private static Ranker ranker(View view) {
        return MODEL.ranker(MODEL.train(new TrainingData(view, Task.SUGGEST), JOB), view, JOB);
    }

    @Test
    void theNetworkMatchesFiniteDifferences() {
        Parameters parameters = Parameters.fresh(1);
        Weights listed = Weights.NONE
                .with("pairs.scaling", Scaling.fit(List.of(), new int[] {0}))
                .with("pairs.inputs", List.of("a"))
                .with("pairs.terms", List.of("b", "c"))
                .with("pairs.priors", List.of("d"));
        FeatureNetwork network =
                new FeatureNetwork("pairs", new FeatureNetwork.Widths(4, 6, 5), listed, List.of(), parameters);
        Matrix rows = Matrix.of(5, 5, (i, j) -> Hashing.gaussian(Hashing.of(i, j)));
        FiniteDifferences.check(
                parameters, tape -> network.apply(tape.constant(rows)).logits());
    }

    @Test
    void scalingGivesQuantilesWhateverTheUnit() {
        List<Example> examples = IntStream.range(0, 3_200)
                .mapToObj(i -> new Example(0, 0, new float[] {i * i * 1e-9f}, false, 1, 1))
                .toList();
        Quantiles scaling = Quantiles.of(Scaling.fit(examples, new int[4]));
        float[] values =
                Arrays.copyOf(new float[] {1_600 * 1_600 * 1e-9f, -1, 1e30f, Float.MAX_VALUE}, scaling.width());
        float[] quantiles = new float[values.length];
        float[] logarithms = new float[values.length];
        Kernels.ACTIVE.scale(scaling, values, quantiles, logarithms);

        assertThat(quantiles[0]).isCloseTo(0, within(0.01f));
        assertThat(quantiles[1]).isEqualTo(-1.5f);
        assertThat(quantiles[2]).isEqualTo(1.5f);
        assertThat(logarithms[3]).isEqualTo(6);
    }

    @Test
    void tenRoundsHideEveryLinkOnceAndShowNoneThatTheyHide() {
        Graph graph = TestGraphs.random(50, 203, 2);
        Rounds rounds = new Rounds(View.of(graph), false, false, null, 10, 5);
        Pairs hidden = Pairs.NONE;
        for (int index = 0; index < 10; index++) {
            Holdout round = rounds.get(index);
            assertThat(round.hidden()
                            .filter(i -> round.visible()
                                    .graph()
                                    .hasLink(
                                            round.hidden().source(i),
                                            round.hidden().target(i)))
                            .size())
                    .isZero();
            hidden = hidden.concat(round.hidden());
        }
        assertThat(hidden.size()).isEqualTo(203);
        assertThat(new GraphBuilder(graph.nodes(), false).addAll(hidden).build().links())
                .isEqualTo(graph.links());
    }

    @Test
    void roundsOverYearsEachHideAnotherWholeYear() {
        Graph plain = TestGraphs.random(60, 400, 3);
        GraphBuilder dated = new GraphBuilder(plain.nodes(), false);
        for (int link = 0; link < 400; link++) {
            dated.add(
                    plain.links().source(link),
                    plain.links().target(link),
                    Float.NaN,
                    2001 + link % 8,
                    2001 + link % 8);
        }
        Graph graph = dated.build();
        Rounds rounds = new Rounds(View.of(graph), false, false, null, 7, 0);
        for (int round = 0; round < 7; round++) {
            int year = 2008 - round % 5;
            assertThat(rounds.get(round).hidden())
                    .isEqualTo(graph.links().filter(link -> graph.values().firstTime(link) == year));
            assertThat(rounds.get(round).visible().graph().linkCount()).isEqualTo(50 * (year - 2001));
        }
    }

    @Test
    void forwardPairsScoreAboveTheirReverses() {
        GraphBuilder layers = new GraphBuilder(Nodes.numbered(60), true);
        Pairs.Builder missing = new Pairs.Builder();
        SplittableRandom random = new SplittableRandom(1);
        for (int u = 0; u < 40; u++) {
            for (int v = (u / 20 + 1) * 20; v < (u / 20 + 2) * 20; v++) {
                if (random.nextDouble() < 0.4) {
                    layers.add(u, v);
                } else {
                    missing.add(u, v);
                }
            }
        }
        View view = View.of(layers.build());
        Pairs forward = missing.build();
        Pairs reverse = Pairs.wrap(IntStream.range(0, forward.size())
                .mapToLong(i -> Pairs.pack(forward.target(i), forward.source(i)))
                .toArray());
        double[] scores = MODEL.scorer(MODEL.train(new TrainingData(view, Task.SCORE), JOB), view, JOB)
                .scoreAll(view.graph(), forward.concat(reverse), JOB);
        assertThat(PairScores.of(scores, forward.size()).auc()).isGreaterThan(0.99);
    }

    @Test
    void aNodeWithOnlyFeaturesGetsTargetsLikeIt() {
        Graph linked = TestGraphs.communities(6, 20, 0.15, 0, 3);
        Graph graph = linked.keep(link -> linked.links().source(link) != 0);
        SparseMatrix.Builder topics = new SparseMatrix.Builder(6);
        for (int node = 0; node < graph.nodeCount(); node++) {
            topics.add(node / 20, 1);
            topics.endRow();
        }
        assertThat(Arrays.stream(ranker(new View(graph, NodeFeatures.of(topics.build())))
                        .top(0, 8, node -> true)
                        .targets()))
                .hasSize(8)
                .allMatch(node -> node < 20);
    }

    @Test
    void withTimesTheNodesThatAreActiveNowAreSuggested() {
        // Links form among a window of 30 nodes that slides from node 0 to node 149.
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(150), false);
        SplittableRandom random = new SplittableRandom(2);
        for (int time = 0; time < 600; time++) {
            builder.add(time / 5 + random.nextInt(30), time / 5 + random.nextInt(30), Float.NaN, time, time);
        }
        assertThat(Arrays.stream(ranker(View.of(builder.build()))
                        .top(122, 5, node -> true)
                        .targets()))
                .allMatch(node -> node > 115);
    }
}
