package dev.ritz.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ritz.LinkModel;
import dev.ritz.NodePair;
import dev.ritz.Ritz;
import dev.ritz.evaluate.Comparison;
import dev.ritz.evaluate.Evaluation;
import dev.ritz.evaluate.Protocol;
import dev.ritz.evaluate.Split;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Network;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.metrics.PairScores;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.model.Scorer;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.LabelledPairs;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.support.Spelling;
import dev.ritz.testing.Named;
import dev.ritz.testing.TestGraphs;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every model in the catalogue promises, apart from those that need types or events. */
@ParameterizedClass(name = "{0}")
@MethodSource("dev.ritz.testing.Knowledge#modelsOfPlainLinks")
class ModelContractTest {
    /** Models that look at the whole graph at once, so that their score of a known link may rest on that link. */
    private static final Set<String> SEE_KNOWN_LINKS = Set.of(
            "llwlc-plus",
            "gcn",
            "sage",
            "neo-gnn",
            "nbfnet",
            "buddy",
            "ncn",
            "ncnc",
            "gae",
            "vgae",
            "cgae",
            "dgae",
            "mgae",
            "simrank");

    private static final Job THREE_THREADS = new Job(3, Progress.SILENT);
    private static final Graph GRAPH = TestGraphs.communities(3, 12, 0.4, 0.04, 1);
    private static final View VIEW = new View(GRAPH, NodeFeatures.of(features(GRAPH.nodeCount())));
    private static final Pairs ASKED = GRAPH.links().slice(0, 10).concat(NonLinks.draw(GRAPH, 270, 0));
    private static final Map<String, Weights> TRAINED = new HashMap<>();

    private final Trainer model;

    ModelContractTest(String name) {
        model = withEpochs(Catalog.named(name), 1);
    }

    private static Trainer withEpochs(Trainer model, int epochs) {
        return model.settings().understands(Setting.EPOCHS.name()) ? model.with(Setting.EPOCHS, epochs) : model;
    }

    /** Five columns; every seventh node has no entry at all. */
    private static SparseMatrix features(int nodes) {
        SparseMatrix.Builder rows = new SparseMatrix.Builder(5);
        for (int node = 0; node < nodes; node++) {
            if (node % 7 != 0) {
                rows.add(node / 12 % 4, 1);
                rows.add(4, node % 3 - 0.5f);
            }
            rows.endRow();
        }
        return rows.build();
    }

    /** Whether each task has weights of its own. If not, those of one serve all. */
    private boolean learnsEachTask() {
        return model instanceof LlwlcPlus;
    }

    private Weights weights(Task task) {
        Task needed = learnsEachTask() ? task : Task.SCORE;
        return TRAINED.computeIfAbsent(
                model.name() + needed, key -> model.train(new TrainingData(VIEW, needed), Job.SERIAL));
    }

    private static double[] scores(Trainer model, Weights weights, View view, Pairs pairs, Job job) {
        return model.scorer(weights, view, job).scoreAll(view.graph(), pairs, job);
    }

    @Test
    void itsSettingsAsTextAndACopyOfItsWeightsAreTheWholeModel() {
        Trainer rebuilt = Catalog.named(model.name());
        for (Map.Entry<String, String> setting : model.settings().asText().entrySet()) {
            rebuilt = rebuilt.with(rebuilt.settings().choose(setting.getKey(), setting.getValue()));
        }
        Weights copy = new Weights(new TreeMap<>(), weights(Task.SCORE).lists());
        for (String name : weights(Task.SCORE).matrices().keySet()) {
            copy = copy.with(name, weights(Task.SCORE).get(name).copy());
        }
        assertThat(scores(rebuilt, copy, VIEW, ASKED, Job.SERIAL))
                .isEqualTo(scores(model, weights(Task.SCORE), VIEW, ASKED, Job.SERIAL));
        assertThat(copy.size() > 0).isEqualTo(model.learns());
    }

    @Test
    void aModelFileAnswersAsTheModelDid(@TempDir Path folder) {
        Network plain = Named.of(GRAPH);
        Network network = new Network(
                plain.graph(),
                plain.names(),
                List.of(),
                NodeFeatures.of(features(plain.graph().nodeCount())));
        LinkModel trained = Ritz.train(network, model.withSeed(7), Job.SERIAL);
        trained.save(folder.resolve("model.ritz"));
        LinkModel loaded = Ritz.load(folder.resolve("model.ritz"), Job.SERIAL);
        List<NodePair> pairs = IntStream.range(1, 20)
                .mapToObj(node -> new NodePair("n0", "n" + node))
                .toList();
        assertThat(loaded.name()).isEqualTo(model.name());
        assertThat(loaded.score(pairs)).isEqualTo(trained.score(pairs));
        assertThat(loaded.suggest("n0", 5)).hasSize(5).isEqualTo(trained.suggest("n0", 5));
    }

    @Test
    void threadsChangeNeitherWeightsNorScores() {
        for (Task task : learnsEachTask() ? List.of(Task.values()) : List.of(Task.SCORE)) {
            assertThat(model.train(new TrainingData(VIEW, task), THREE_THREADS)).isEqualTo(weights(task));
        }
        assertThat(scores(model, weights(Task.SCORE), VIEW, ASKED, THREE_THREADS))
                .isEqualTo(scores(model, weights(Task.SCORE), VIEW, ASKED, Job.SERIAL));
    }

    @Test
    void aPairScoresTheSameAloneAmongOthersAndReversed() {
        Scorer scorer = model.scorer(weights(Task.SCORE), VIEW, Job.SERIAL);
        double[] together = scorer.scoreAll(GRAPH, ASKED, Job.SERIAL);
        for (int i = 0; i < ASKED.size(); i += 9) {
            assertThat(scorer.scoreAll(GRAPH, Pairs.of(ASKED.target(i), ASKED.source(i)), Job.SERIAL))
                    .containsExactly(together[i]);
        }
    }

    @Test
    void aKnownLinkScoresAsIfItWereAbsentUnlessTheModelSeesTheWholeGraph() {
        assumeFalse(SEE_KNOWN_LINKS.contains(model.name()), "it sees the whole graph, and so the known link");

        for (int link = 0; link < GRAPH.linkCount(); link += 11) {
            Pairs pair = GRAPH.links().slice(link, link + 1);
            assertThat(scores(model, weights(Task.SCORE), VIEW, pair, Job.SERIAL))
                    .containsExactly(
                            scores(model, weights(Task.SCORE), VIEW.without(pair), pair, Job.SERIAL), within(1e-9));
        }
    }

    @Test
    void featuresChangeItsScoresExactlyIfItSaysThatItUsesThem() {
        View plain = View.of(GRAPH);
        double[] without =
                scores(model, model.train(new TrainingData(plain, Task.SCORE), Job.SERIAL), plain, ASKED, Job.SERIAL);

        assertThat(Arrays.equals(without, scores(model, weights(Task.SCORE), VIEW, ASKED, Job.SERIAL)))
                .isNotEqualTo(model.usesFeatures());
    }

    @Test
    void validationPairsTeachItNothingWhenTheEpochsAreChosen() {
        LabelledPairs validation = new LabelledPairs(ASKED.slice(10, 40), ASKED.slice(40, 70));
        assertThat(model.train(new TrainingData(VIEW, validation, Task.SCORE), Job.SERIAL))
                .isEqualTo(weights(Task.SCORE));
    }

    @Test
    void rankingsKeepTheirRules() {
        requireRankingRules(model.ranker(weights(Task.SUGGEST), VIEW, Job.SERIAL), GRAPH);
    }

    private static void requireRankingRules(Ranker ranker, Graph graph) {
        for (int source : new int[] {0, graph.nodeCount() - 1}) {
            int[] possible = IntStream.range(0, graph.nodeCount())
                    .filter(target -> graph.couldAdd(source, target))
                    .toArray();
            Ranking all = ranker.top(source, 500, target -> true);
            assertThat(all.targets()).containsExactlyInAnyOrder(possible);
            assertThat(Arrays.stream(all.scores()).map(score -> -score))
                    .allMatch(Double::isFinite)
                    .isSorted();

            Ranking head = ranker.top(source, 3, target -> true);
            assertThat(head.targets()).isEqualTo(Arrays.copyOf(all.targets(), Math.min(3, possible.length)));
            assertThat(head.scores()).isEqualTo(Arrays.copyOf(all.scores(), head.size()));
            assertThat(ranker.top(source, 4, target -> target % 3 == 1).targets())
                    .isEqualTo(Arrays.stream(all.targets())
                            .filter(target -> target % 3 == 1)
                            .limit(4)
                            .toArray());
            assertThat(Arrays.stream(ranker.candidates(source)))
                    .doesNotHaveDuplicates()
                    .allMatch(target -> graph.couldAdd(source, target));
        }
    }

    @Test
    void itCopesWithATree() {
        GraphBuilder tree = new GraphBuilder(Nodes.numbered(17), false);
        IntStream.range(1, 16).forEach(node -> tree.add(node, (node - 1) / 2));
        requireAnswers(View.of(tree.build()));
    }

    @Test
    void itCopesWithSeparateTrianglesThoughItMayFindTwoTooFew() {
        requireAnswersUnlessItObjects(triangles(2), "at least \\d+ links");
        requireAnswers(triangles(4));
    }

    private static View triangles(int count) {
        return View.of(TestGraphs.communities(count, 3, 1, 0, 0));
    }

    @Test
    void itCopesWithTwoSidesOrObjects() {
        requireAnswersUnlessItObjects(
                View.of(TestGraphs.random(Nodes.numbered(7, 11), false, 28, 2)), "two sides|--bipartite");
    }

    @Test
    void itCopesWithDirectionOrObjects() {
        requireAnswersUnlessItObjects(View.of(TestGraphs.random(Nodes.numbered(14), true, 40, 3)), "--directed");
    }

    @Test
    void itCopesWithTimesAndWeightsOfEitherSign() {
        Pairs links = TestGraphs.random(16, 36, 4).links();
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(16), false);
        for (int link = 0; link < links.size(); link++) {
            double time = 1.7e9 + link % 5;
            builder.add(links.source(link), links.target(link), link % 4 - 1, time, time + link % 2);
        }
        requireAnswers(View.of(builder.build()));
    }

    private void requireAnswersUnlessItObjects(View view, String cause) {
        model.objection(view)
                .ifPresentOrElse(
                        sentence -> assertThat(sentence.spelled(Spelling.OPTION))
                                .containsIgnoringCase(model.name())
                                .containsPattern(cause)
                                .endsWith("."),
                        () -> requireAnswers(view));
    }

    private void requireAnswers(View view) {
        assertThat(model.objection(view)).isEmpty();
        Weights weights = model.train(new TrainingData(view, Task.SCORE), Job.SERIAL);
        requireFiniteScores(weights, view);
        Weights ranking = learnsEachTask() ? model.train(new TrainingData(view, Task.SUGGEST), Job.SERIAL) : weights;
        requireRankingRules(model.ranker(ranking, view, Job.SERIAL), view.graph());
    }

    private void requireFiniteScores(Weights weights, View view) {
        Pairs pairs = view.graph().links().concat(NonLinks.drawUpTo(view.graph(), 30, 0));
        assertThat(Arrays.stream(scores(model, weights, view, pairs, Job.SERIAL)))
                .allMatch(Double::isFinite);
    }

    @Test
    void trainedOnANearCliqueItScoresALongPath() {
        Graph clique = TestGraphs.complete(12).keep(link -> link % 9 != 0);
        Weights weights = model.train(new TrainingData(View.of(clique), Task.SCORE), Job.SERIAL);
        requireFiniteScores(weights, View.of(TestGraphs.ring(12).keep(link -> link > 0)));
        requireFiniteScores(weights, View.of(TestGraphs.ring(40).keep(link -> link > 0)));
    }

    /** With half of its usual epochs, which is enough to learn something. */
    private Trainer brief() {
        Trainer usual = Catalog.named(model.name());
        return usual.settings().understands(Setting.EPOCHS.name())
                ? withEpochs(usual, Math.min(60, (usual.settings().get(Setting.EPOCHS) + 1) / 2))
                : usual;
    }

    /** Nothing predicts a random graph. With 120 links and as many non-links, chance has a standard error of 3.7. */
    @Test
    void itFindsNothingInARandomGraph() {
        assumeTrue(model.learns(), "it learns nothing");
        Split split = Protocol.NCN.split(Named.of(TestGraphs.random(200, 600, 0)), 0);

        Comparison table = Evaluation.of(brief()).withSeeds(0, 1).run(split, Job.SERIAL);

        assertThat(table.result(model.name()).test("auc").mean()).isBetween(39.0, 61.0);
    }

    @Test
    void itFindsHiddenLinksInCommunities() {
        Graph dense = TestGraphs.communities(5, 18, 0.9, 0.002, 5);
        // A community's later nodes lose most of their links, so that degrees have something to say too.
        Graph graph = dense.keep(
                link -> dense.links().source(link) % 18 + dense.links().target(link) % 18 < 15);
        Holdout holdout = View.of(graph).holdOut(0.15, 0);
        Pairs pairs = holdout.hidden().concat(NonLinks.draw(graph, 200, 0));
        Trainer brief = brief();
        Weights weights = brief.train(new TrainingData(holdout.visible(), Task.SCORE), Job.SERIAL);
        double[] scores = scores(brief, weights, holdout.visible(), pairs, Job.SERIAL);
        assertThat(PairScores.of(scores, holdout.hidden().size()).auc()).isGreaterThan(0.65);
    }
}
