package dev.ritz.model.llwlc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.metrics.PairScores;
import dev.ritz.model.PairCache;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.spectral.Constraints;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.subgraph.FeatureSimilarity;
import dev.ritz.subgraph.Laplacian;
import dev.ritz.subgraph.Subgraphs;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LlwlcTest {
    private static final Graph GRAPH = TestGraphs.communities(6, 8, 0.7, 0.004, 1);
    private static final Holdout HOLDOUT = View.of(GRAPH).holdOut(0.15, 0);
    private static final View VIEW = HOLDOUT.visible();
    private static final TrainingData DATA = new TrainingData(VIEW, Task.SCORE);
    private static final Pairs ASKED = HOLDOUT.hidden().concat(NonLinks.draw(GRAPH, 60, 0));
    private static final Llwlc BRIEF = Llwlc.defaults().with(Setting.EPOCHS, 2).with(Setting.LEARNING_RATE, 0.01);
    private static final double[] USUAL_SCORES = scores(BRIEF);

    @ParameterizedTest
    @CsvSource({
        "constraints, neumann-pointwise",
        "constraints, vertex-deleted:3",
        "constraints, none",
        "start, random",
        "laplacian, normalised",
        "pooling, sort",
        "blocks, 2",
        "eigenpairs, 4",
        "hops, 1",
        "hops, 3",
        "max-nodes, 8",
        "train-share, 0.6"
    })
    void eachVariantDiffersAndLearns(String setting, String value) {
        double[] scores = scores(BRIEF.with(BRIEF.settings().choose(setting, value)));
        assertThat(scores).isNotEqualTo(USUAL_SCORES);
        assertThat(PairScores.of(scores, HOLDOUT.hidden().size()).auc()).isGreaterThan(0.8);
    }

    @Test
    void whatIsCachedChangesNothing() {
        Weights allKept = BRIEF.train(DATA, Long.MAX_VALUE, Job.SERIAL);
        assertThat(BRIEF.train(DATA, 50_000, new Job(3, Progress.SILENT))).isEqualTo(allKept);
    }

    @Test
    void deletionsAreRedrawnInEachEpochAndFixedInScoring() {
        Llwlc model = BRIEF.with(Llwlc.CONSTRAINTS, ConstraintRule.vertexDeleted(2));
        Pairs pair = VIEW.graph().links().slice(0, 1);
        IntFunction<Matrix> values = draw ->
                model.encoder(VIEW).examples(draw).get(pair, Job.SERIAL).get(0).values();
        assertThat(values.apply(0)).isNotEqualTo(values.apply(1));
        PairCache<Example> kept =
                model.encoder(VIEW).examples(Encoder.SCORING_DRAW).keeping(pair, Long.MAX_VALUE, Job.SERIAL);
        assertThat(kept.get(pair, Job.SERIAL).get(0).values()).isEqualTo(values.apply(Encoder.SCORING_DRAW));
    }

    @Test
    void aProgramSuppliesItsOwnConstraintsOrLaplacian() {
        assertThat(scores(BRIEF.withOwnConstraints((subgraph, seed) -> Constraints.none(subgraph.size()))))
                .isEqualTo(scores(BRIEF.with(Llwlc.CONSTRAINTS, ConstraintRule.none())));
        assertThat(scores(BRIEF.withOwnLaplacian(Laplacian.NORMALISED::of)))
                .isEqualTo(scores(BRIEF.with(Llwlc.LAPLACIAN, Laplacian.NORMALISED)));
    }

    @Test
    void ownConstraintsCannotPassForBuiltInOnes() {
        String text = BRIEF.withOwnConstraints(ConstraintRule.none())
                .settings()
                .asText()
                .get("constraints");
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> BRIEF.settings().choose("constraints", text));
    }

    @Test
    void settingsThatNameBuiltInConstraintsReplaceOwnOnes() {
        assertThat(scores(BRIEF.withOwnConstraints(ConstraintRule.none()).with(BRIEF.settings())))
                .isEqualTo(USUAL_SCORES);
    }

    @Test
    void constraintsThatLeaveNoBasisGiveFiniteScores() {
        ConstraintRule everything = (subgraph, seed) -> {
            double[][] identity = new double[subgraph.size()][subgraph.size()];
            for (int x = 0; x < identity.length; x++) {
                identity[x][x] = 1;
            }
            return Constraints.dense(subgraph.size(), identity);
        };
        assertThat(Arrays.stream(scores(BRIEF.with(Llwlc.BLOCKS, 2).withOwnConstraints(everything))))
                .allMatch(Double::isFinite);
    }

    @Test
    void scoresDoNotDependOnHowNodesAreNumbered() {
        int last = GRAPH.nodeCount() - 1;
        Pairs links = VIEW.graph().links();
        GraphBuilder mirror = new GraphBuilder(Nodes.numbered(last + 1), false);
        Pairs.Builder asked = new Pairs.Builder();
        for (int i = 0; i < links.size(); i++) {
            mirror.add(last - links.source(i), last - links.target(i));
        }
        for (int i = 0; i < ASKED.size(); i++) {
            asked.add(last - ASKED.source(i), last - ASKED.target(i));
        }
        View view = View.of(mirror.build());
        assertThat(BRIEF.scorer(BRIEF.train(DATA, Job.SERIAL), view, Job.SERIAL)
                        .scoreAll(view.graph(), asked.build(), Job.SERIAL))
                .containsExactly(USUAL_SCORES, within(1e-4));
    }

    @Test
    void similarityIsTenTimesACosineAndZeroForAnEmptyRow() {
        SparseMatrix features =
                new SparseMatrix(2, new int[] {0, 2, 3, 4, 4}, new int[] {0, 1, 0, 1}, new float[] {3, 4, 2, -5});
        Matrix signals = new FeatureSimilarity(features)
                .of(Subgraphs.whole(Graph.of(4, 1, 2, 1, 3), 2).around(0, 1));
        float[] expected = {6, 6, 0, 0, 0, 0, -8, 0, 0, 0, 0, 0, 0, 0, -4, 0};
        assertThat(signals.values()).containsExactly(expected, within(1e-5f));
    }

    @Test
    void aBasisNeedsNoFeatures() {
        assertThat(BRIEF.with(Setting.USE_FEATURES, true)
                        .basis(GRAPH, 0, 1)
                        .ritzPairs()
                        .values())
                .isEqualTo(BRIEF.basis(GRAPH, 0, 1).ritzPairs().values());
    }

    @Test
    void asksForFeaturesThatItLacks() {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> BRIEF.with(Setting.USE_FEATURES, true).train(DATA, Job.SERIAL))
                .withMessageContaining("'nodes'");
    }

    private static double[] scores(Llwlc model) {
        return model.scorer(model.train(DATA, Job.SERIAL), VIEW, Job.SERIAL).scoreAll(VIEW.graph(), ASKED, Job.SERIAL);
    }
}
