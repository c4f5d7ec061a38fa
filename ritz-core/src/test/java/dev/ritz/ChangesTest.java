package dev.ritz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.catalog.Catalog;
import dev.ritz.evaluate.StreamEvaluation;
import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.graph.Change;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphEdits;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.model.Setting;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.testing.Camps;
import dev.ritz.testing.Knowledge;
import dev.ritz.testing.Named;
import dev.ritz.testing.TestGraphs;
import dev.ritz.testing.Visits;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangesTest {
    private static final Trainer QUICK = Catalog.named(Catalog.DEFAULT).with(Setting.EPOCHS, 2);
    private static final Graph GRAPH = TestGraphs.communities(4, 15, 0.5, 0.02, 1);
    private static final LinkModel MODEL = Ritz.train(build(List.of()), QUICK);

    private static Network build(List<Change> more) {
        NetworkBuilder builder = NetworkBuilder.undirected();
        IntStream.range(0, GRAPH.linkCount())
                .forEach(link -> builder.addLink(
                        "n" + GRAPH.links().source(link), "n" + GRAPH.links().target(link)));
        more.forEach(
                change -> builder.addLink(change.names().get(0), change.names().get(1)));
        return builder.build();
    }

    @Test
    void aChangeIsInForceAtOnceAndARefreshGivesTheAnswersOfAllTheLinks() {
        String best = MODEL.suggest("n0", 1).get(0).target();
        List<Change> changes = List.of(
                Change.addLink("n0", best),
                Change.addLink("new", "n50"),
                Change.addLink("n51", "new"),
                Change.addLink("new", "n52"));
        LinkModel changed = MODEL.with(changes);
        assertThat(changed.suggest("n0", 100))
                .hasSize(60 - GRAPH.degree(0) - 1)
                .noneMatch(next -> next.target().equals(best));
        assertThat(changed.suggest("new", 3))
                .allMatch(next -> Integer.parseInt(next.target().substring(1)) >= 45);
        assertThat(changed.score("new", "n53")).isGreaterThan(changed.score("new", "n3"));
        assertThat(changed.refreshed().suggest(Query.forAll()))
                .isEqualTo(MODEL.on(build(changes)).suggest(Query.forAll()));
        assertThat(MODEL.suggest("n0", 1).get(0).target()).isEqualTo(best);
    }

    /** The local features of a changed view must be those of a view that was prepared with the same links. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void localFeaturesFollowExactly(boolean suggesting) {
        Graph before = TestGraphs.random(Nodes.numbered(40), true, 150, 2);
        Graph fewer =
                GraphEdits.with(before, before.links().source(0), before.links().target(0), null);
        Graph changed = GraphEdits.withRow(GraphEdits.withRow(fewer, 1, 2, 1, 0), 7, 1, 1, 0);
        View view = View.of(before);
        FeaturePlan plan = FeaturePlan.choose(
                Stream.of("overlap", "path-spread", "meeting-walks", "direction")
                        .map(Extractors::withId)
                        .toList(),
                Planning.of(view, suggesting, 0));
        int[] targets = IntStream.range(2, 40).toArray();
        Function<PairFeatures, float[]> rows =
                features -> features.from(1, from -> from.describe(targets).values());
        assertThat(rows.apply(plan.on(view, Job.SERIAL).after(View.of(changed))))
                .containsExactly(
                        rows.apply(plan.on(
                                View.of(GraphEdits.settled(changed, before.nodes(), node -> node)), Job.SERIAL)),
                        within(1e-5f));
    }

    @Test
    void typedLinksAreFoundByTheirRulesAtOnce() {
        LinkModel changed = Ritz.train(Knowledge.pharmacy("").build(), QUICK)
                .with(List.of(
                        Change.addLink("pill", "g7").ofType("binds"),
                        Change.addLink("pill", "i8").ofType("worsens")));
        assertThat(changed.suggest(Query.forNode("pill").type("treats").top(1))
                        .get(0)
                        .target())
                .isEqualTo("i7");
    }

    @Test
    void aDislikeThatArrivesIsNeverSuggested() {
        LinkModel signed = Ritz.train(Camps.signed(NetworkBuilder.undirected()).build(), QUICK);
        String best = signed.suggest("n0", 1).get(0).target();
        LinkModel changed = signed.with(List.of(
                Change.addLink(best, "n0").weighing(-1),
                Change.addLink("n0", "new").weighing(1)));
        assertThat(changed.suggest("n0", Camps.NODES))
                .noneMatch(next -> next.target().equals(best));
        assertThat(changed.scores(List.of(new NodePair("n0", best)), Unknown.FAIL)
                        .positive(0))
                .isZero();
        assertThat(changed.explain("new", "n2").confidence()).isPositive();
    }

    @Test
    void aGraphOfTheLatestLinksAloneIsRefusedUnlessItIsMeant() {
        Network today = Named.links("n0-n1 n1-n2 n2-n3");
        assertThatThrownBy(() -> MODEL.on(today)).hasMessageContainingAll("ritz update", "replaceGraph");
        assertThat(MODEL.replaceGraph(today).suggest("n0", 5)).hasSize(2);
    }

    @Test
    void withRepeatsTheNextPageOfARoundIsFoundAndFollowsNewEvents() {
        LinkModel model = Ritz.train(Visits.over(30), QUICK.with(Setting.REPEATS, true));
        assertThat(model.suggest("u4", 3))
                .map(Suggestion::target)
                .containsExactlyInAnyOrder(Visits.page(4, 0), Visits.page(4, 1), Visits.page(4, 2))
                .first()
                .isEqualTo(Visits.page(4, 30));
        assertThat(model.suggest("u4", 1).get(0).why()).startsWith("10 times before, last ");
        LinkModel later = model.with(IntStream.range(0, Visits.USERS)
                .mapToObj(user ->
                        Change.addLink("u" + user, Visits.page(user, 30)).at(Visits.START + 30.0 * Visits.DAY + user))
                .toList());
        assertThat(later.suggest("u4", 1).get(0).target()).isEqualTo(Visits.page(4, 31));
        assertThat(model.heldOut()).contains("recency found", "which lately took 3 days");
    }

    @Test
    void theStreamOfARoundIsLearnedWhereRecencyIsAlwaysThird() {
        StreamEvaluation stream = new StreamEvaluation(Visits.over(30), 1);
        assertThat(stream.run(Catalog.named("recency"), Job.SERIAL).mrr()).isCloseTo(100 / 3.0, within(1e-9));
        assertThat(stream.run(QUICK, Job.onAllCores()).mrr()).isGreaterThan(90);
    }

    /** Of a top 10, one page comes true each day until all three have. */
    @Test
    void aHorizonGivesTheChanceWithinIt() {
        LinkModel model = Ritz.train(Visits.over(60), Catalog.named("recency"));
        HeldOutFigures oneDay = model.withHorizon("24h").heldOut(Query.forAll());
        assertThat(oneDay.span()).isEqualTo(Visits.DAY);
        assertThat(oneDay.cameTrue())
                .isNotEmpty()
                .allSatisfy(share -> assertThat(share).isCloseTo(0.1, within(0.04)));
        assertThat(model.withHorizon("1w").heldOut(Query.forAll()).cameTrue())
                .allSatisfy(share -> assertThat(share).isCloseTo(0.3, within(0.01)));
        ToDoubleFunction<String> promised = span -> model.withHorizon(span).suggest(Query.forAll()).stream()
                .mapToDouble(Suggestion::confidence)
                .average()
                .orElseThrow();
        assertThat(promised.applyAsDouble("1d")).isCloseTo(0.1, within(0.04));
        assertThat(promised.applyAsDouble("1w")).isCloseTo(0.3, within(0.04));
        assertThatThrownBy(() -> model.withHorizon("30")).hasMessageContaining("such as 30d");
        assertThatThrownBy(() -> MODEL.withHorizon("30d")).hasMessageContaining("needs links with times");
    }

    @Test
    void groupsThatMetAreListedAsBoughtTogether() {
        NetworkBuilder orders = NetworkBuilder.undirected();
        Random random = new Random(3);
        for (int order = 0; order < 400; order++) {
            int item = random.nextInt(20);
            orders.addGroup(List.of("box" + item, "lid" + item, "box" + (item + 1 + random.nextInt(19)) % 20));
        }
        Suggestion best = Ritz.train(orders.build(), QUICK.with(Setting.REPEATS, true))
                .suggest("lid3", 1)
                .get(0);
        assertThat(best.target()).isEqualTo("box3");
        assertThat(best.why()).matches("together in \\d\\d groups");
    }
}
