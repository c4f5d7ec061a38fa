package dev.ritz.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.Ritz;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Ranking;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.suggest.Predictor;
import dev.ritz.support.Job;
import dev.ritz.testing.Named;
import dev.ritz.testing.TestGraphs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A model answers by the plan that it was trained with, whatever the code would choose now. */
class SavedPlanTest {
    private static final LlwlcPlus TODAY = (LlwlcPlus) LlwlcPlus.defaults().with(Setting.EPOCHS, 1);

    /** An extractor of a later release, with a feature, a trait and a candidate source. */
    private static final class PathCounts extends FeatureExtractor {
        PathCounts() {
            super("path-counts", Feature.Group.PATHS, Scope.LOCAL);
        }

        @Override
        public Memory memory(Hyperparameters chosen) {
            return new Memory(1, 0, 0);
        }

        @Override
        public void extract(Hyperparameters chosen, Extraction out) {
            out.trait("leaf", node -> out.graph().degree(node) == 1 ? 1 : 0);
            out.walk(out.counting(), 1_000)
                    .then(out.counting())
                    .then(out.counting())
                    .propose("3");
        }
    }

    /** An extractor whose defaults have changed. It notes the sizes that it is run with. */
    private static final class Retuned extends FeatureExtractor {
        private final FeatureExtractor inner;
        private final UnaryOperator<Hyperparameters> change;
        private final Set<Hyperparameters> used = ConcurrentHashMap.newKeySet();

        Retuned(String id, UnaryOperator<Hyperparameters> change) {
            super(id, named(id).group(), named(id).scope());
            this.inner = named(id);
            this.change = change;
        }

        @Override
        public Hyperparameters choose(Planning planning) {
            return change.apply(inner.choose(planning));
        }

        @Override
        public List<TableSpec> tables(Hyperparameters chosen) {
            return inner.tables(chosen);
        }

        @Override
        public Memory memory(Hyperparameters chosen) {
            return inner.memory(chosen);
        }

        @Override
        public void extract(Hyperparameters chosen, Extraction out) {
            used.add(chosen);
            inner.extract(chosen, out);
        }
    }

    private static FeatureExtractor named(String id) {
        return TODAY.extractors().stream()
                .filter(extractor -> extractor.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Today's model with these extractors first, in the place of any with their ids. */
    private static LlwlcPlus with(FeatureExtractor... changed) {
        List<String> ids = Stream.of(changed).map(FeatureExtractor::id).toList();
        return new LlwlcPlus(
                TODAY.settings(),
                Stream.concat(Stream.of(changed), TODAY.extractors().stream().filter(old -> !ids.contains(old.id())))
                        .toList());
    }

    /** Some scores and the top 10 of some nodes, with every table computed anew. */
    private static List<Object> answers(Trainer trainer, Predictor saved) {
        View view = View.of(saved.network());
        List<Object> answers = new ArrayList<>();
        answers.add(trainer.scorer(saved.fit().weights(Task.SCORE), view, Job.SERIAL)
                .score(Pairs.from(0, new int[] {1, 2, 3, 4, 5})));
        Ranking top = trainer.ranker(saved.fit().weights(Task.SUGGEST), view, Job.SERIAL)
                .top(7, 10, target -> true);
        answers.addAll(List.of(top.targets(), top.scores()));
        return answers;
    }

    @Test
    void aNewExtractorAndNewDefaultsDoNotMoveASavedModel(@TempDir Path folder) {
        // Above 400 nodes only what the candidate sources find is scored.
        Network network = Named.of(TestGraphs.communities(14, 30, 0.2, 0.001, 1));
        Path file = folder.resolve("saved.ritz");
        Ritz.train(network, TODAY.with(Setting.TRAIN_SHARE, 0.1), Job.SERIAL).save(file);
        Predictor saved = ModelFile.read(file);
        LlwlcPlus later = with(
                new PathCounts(),
                new Retuned("decoder", chosen -> chosen.with("rank", 4)),
                new Retuned("sketches", chosen -> chosen.with("steps", 3, 9)));

        assertThat(answers(later, saved))
                .usingRecursiveComparison()
                .isEqualTo(answers(saved.fit().trainer(), saved));

        Weights anew = later.train(new TrainingData(View.of(TestGraphs.random(20, 50, 1)), Task.SUGGEST), Job.SERIAL);
        assertThat(anew.list("pairs.inputs")).contains("path-counts/3").doesNotContain("sketches/range-2");
        assertThat(anew.list("candidates")).contains("path-counts/3");
        assertThat(anew.list("extractors")).contains("decoder arcs-rank=0 index=1 rank=4 recent-rank=0");
    }

    @Test
    void roundsThatAreSparserThanTheGraphTrainOnTheFeaturesThatAnswer() {
        // 4.2 links a node, where a round has 3.8: sketches would take other steps for that.
        View view = View.of(TestGraphs.random(50, 210, 2));
        Retuned sketches = new Retuned("sketches", chosen -> chosen);
        LlwlcPlus model = with(sketches);
        Weights weights = model.train(new TrainingData(view, Task.SUGGEST), Job.SERIAL);
        model.ranker(weights, view, Job.SERIAL);
        model.ranker(weights, View.of(TestGraphs.ring(20)), Job.SERIAL);
        assertThat(sketches.used)
                .singleElement()
                .satisfies(chosen -> assertThat(chosen.getAll("steps")).containsExactly(1, 2, 4, 8));
    }
}
