package dev.ritz.model.plus;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.catalog.Catalog;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Ranker;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PretrainedTest {
    private static final Job JOB = Job.SERIAL;

    /** Each node of a ring is joined to the next few. */
    private static Graph ring(int nodes, int reach) {
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(nodes), false);
        IntStream.range(0, nodes * reach).forEach(i -> builder.add(i / reach, (i / reach + 1 + i % reach) % nodes));
        return builder.build();
    }

    private static Trainer asPretrained() {
        return LlwlcPlus.defaults().with(Setting.EPOCHS, 0);
    }

    @Test
    void untrainedWeightsFindTheGapsOfARing() {
        Holdout holdout = View.of(ring(200, 4)).holdOut(0.1, 1);
        Trainer model = asPretrained();
        Ranker ranker = model.ranker(
                model.train(new TrainingData(holdout.visible(), Task.SUGGEST), JOB), holdout.visible(), JOB);
        Pairs hidden = holdout.hidden();
        long found = IntStream.range(0, hidden.size())
                .filter(i -> Arrays.stream(
                                ranker.top(hidden.source(i), 5, any -> true).targets())
                        .anyMatch(target -> target == hidden.target(i)))
                .count();
        // Chance would find one in forty.
        assertThat((double) found / hidden.size()).isGreaterThan(0.8);
    }

    @Test
    void trainingStartsFromThePretrainedWeightsAndLeavesThemAlone() {
        TrainingData data = new TrainingData(View.of(ring(60, 3)), Task.SCORE);
        Matrix shipped = requireNonNull(Pretrained.shipped().byTask().get(Task.SCORE))
                .get("pairs.second.weight")
                .copy();
        assertThat(LlwlcPlus.defaults().train(data, JOB).get("pairs.second.weight"))
                .isNotEqualTo(shipped);
        assertThat(asPretrained().train(data, JOB).get("pairs.second.weight")).isEqualTo(shipped);
    }

    @Test
    void aFeatureThatPretrainingHasNotSeenStartsWithNoEffect() {
        View view = View.of(ring(60, 3));
        TrainingSet set = examplesOf(LlwlcPlus.defaults(), view);
        List<Feature> renamed = new ArrayList<>(set.features());
        renamed.set(0, new Feature("new/feature", renamed.get(0).group(), Feature.Role.PLAIN));
        FeatureNetwork network = FeatureNetwork.load(
                "pairs", Pretrained.shipped().start(Task.SCORE, "pairs", view.graph(), renamed, set.pairs()), renamed);
        Matrix rows = Example.rowsOf(set.pairs().subList(0, 1));
        double before = network.score(rows).scores()[0];
        rows.set(0, 0, 1_000);
        assertThat(network.score(rows).scores()[0]).isEqualTo(before);
        rows.set(0, 1, 1_000);
        assertThat(network.score(rows).scores()[0]).isNotEqualTo(before);
    }

    /** If this fails, features have changed: run {@code ritz-bench/run pretrain}. */
    @ParameterizedTest
    @EnumSource(names = {"SCORE", "SUGGEST"})
    void theShippedWeightsReadEveryFeatureOfTheirExtractors(Task task) {
        Weights shipped = requireNonNull(Pretrained.shipped().byTask().get(task));
        Trainer known = new LlwlcPlus(
                asPretrained().settings(),
                Extractors.all().stream()
                        .filter(one -> shipped.list(Pretrained.EXTRACTORS).contains(one.id()))
                        .toList());
        Weights own = known.train(new TrainingData(View.of(ring(60, 3)), task), JOB);
        assertThat(shipped.list("pairs.inputs"))
                .containsAll(own.list("pairs.inputs"))
                .startsWith(GraphSummary.IDS.toArray(String[]::new));
        assertThat(shipped.list("pairs.terms")).containsAll(own.list("pairs.terms"));
    }

    @Test
    void theShippedFileIsUnderAMegabyteAndIsWhatWouldBeWritten() throws IOException {
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        PretrainedFile.write(Pretrained.shipped(), written);
        try (InputStream in = requireNonNull(Pretrained.class.getResourceAsStream("pretrained.bin"))) {
            assertThat(written.toByteArray()).isEqualTo(in.readAllBytes()).hasSizeLessThan(1_000_000);
        }
    }

    @Test
    void pretrainingOnSomeRingsServesAnother() {
        LlwlcPlus model = LlwlcPlus.defaults();
        Pretrained made = new Pretraining(model, JOB).on(List.of(View.of(ring(150, 3)), View.of(ring(250, 5))));
        View other = View.of(ring(200, 4));
        TrainingSet set = examplesOf(model, other);
        double[] scores = FeatureNetwork.load(
                        "pairs",
                        made.start(Task.SCORE, "pairs", other.graph(), set.features(), set.pairs()),
                        set.features())
                .score(Example.rowsOf(set.pairs()))
                .scores();
        long right = IntStream.range(0, scores.length)
                .filter(i -> (scores[i] > 0) == set.pairs().get(i).link())
                .count();
        // Calling every pair a non-link would get four in five.
        assertThat((double) right / scores.length).isGreaterThan(0.93);
    }

    @Test
    void otherModelsAndRepeatsRefuseZeroEpochs() {
        assertThatThrownBy(() -> Catalog.named("gcn").with(Setting.EPOCHS, 0)).isInstanceOf(BadInputException.class);
        assertThat(asPretrained().with(Setting.REPEATS, true).objection(View.of(ring(60, 3))))
                .isPresent();
    }

    private static TrainingSet examplesOf(LlwlcPlus model, View view) {
        TrainingData data = new TrainingData(view, Task.SCORE);
        ExampleCollector collector = new ExampleCollector(model, data, Rounds.FOLDS, JOB);
        return collector.collect(Effort.of(model, data, collector.plan()).rounds(collector.roundCount()), JOB);
    }
}
