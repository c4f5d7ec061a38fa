package dev.ritz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.catalog.Catalog;
import dev.ritz.features.Attributes;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.model.Setting;
import dev.ritz.model.heuristic.ResourceAllocation;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.suggest.UnknownNodeException;
import dev.ritz.support.Job;
import dev.ritz.testing.Named;
import dev.ritz.testing.TestGraphs;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkModelTest {
    private static LinkModel ra(Network network) {
        return Ritz.train(network, ResourceAllocation.defaults(), Job.SERIAL);
    }

    private static Set<String> ends(Suggestion suggestion) {
        return Set.of(suggestion.source(), suggestion.target());
    }

    @Property(seed = "1", tries = 10)
    void theOverallListHasEveryNonLinkOnceAndEachShortListIsItsHead(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int top) {
        LinkModel model = ra(Named.of(TestGraphs.random(45, 120, seed)));
        Graph graph = model.network().graph();
        List<Suggestion> all = model.suggest(Query.forAll().overall().top(Integer.MAX_VALUE));
        assertThat(all.stream().map(LinkModelTest::ends).collect(Collectors.toSet()))
                .hasSameSizeAs(all)
                .hasSize((int) graph.possibleLinkCount() - graph.linkCount());
        assertThat(all)
                .isSortedAccordingTo(Comparator.comparingDouble(next -> -model.score(next.source(), next.target())));
        assertThat(model.suggest(Query.forAll().overall().top(top))).isEqualTo(all.subList(0, top));
    }

    @Test
    void filtersApplyBeforeTheCut() {
        LinkModel model = ra(Named.of(TestGraphs.random(400, 2_000, 0)));
        List<String> order =
                model.suggest("n0", 500).stream().map(Suggestion::target).toList();
        Query three = Query.forNode("n0").top(3);
        assertThat(model.suggest(three.among(order.subList(300, 350))))
                .extracting(Suggestion::target)
                .isEqualTo(order.subList(300, 303));
        assertThat(model.suggest(three.excluding(List.of(new NodePair(order.get(0), "n0")))))
                .extracting(Suggestion::target)
                .isEqualTo(order.subList(1, 4));
    }

    @Test
    void aNewNodeIsAnsweredAsIfItHadBeenInTheGraph() {
        String links = "a-b b-c c-d d-a a-e e-f";
        LinkModel model = ra(Named.links(links));
        assertThat(model.suggest(NewNode.named("x").linkedTo(List.of("b", "d")), 4))
                .isEqualTo(model.on(Named.links(links + " x-b x-d")).suggest("x", 4))
                .first()
                .extracting(Suggestion::why)
                .asString()
                .startsWith("2 shared neighbours");
        assertThatThrownBy(() -> model.with(NewNode.named("a"))).hasMessageContaining("already");
    }

    @Test
    void aNewTargetKeepsItsSide() {
        LinkModel model = ra(Named.links(NetworkBuilder.twoSided(), "1-1 2-1 3-2"));
        assertThat(model.suggest(NewNode.named("3").on(Side.TARGET).linkedTo(List.of("1")), 1))
                .extracting(next -> new NodePair(next.source(), next.target()))
                .containsExactly(new NodePair("2", "3"));
    }

    private static String club(String name) {
        return "club" + (char) ('a' + Integer.parseInt(name.substring(1)) / 10);
    }

    @Test
    void aSavedModelPlacesANewNodeByItsFeaturesAlone(@TempDir Path folder) {
        Network clubs = Named.of(TestGraphs.communities(10, 10, 0.3, 0, 0));
        List<String> cells =
                clubs.names().on(Side.SOURCE).stream().map(LinkModelTest::club).toList();
        Attributes table = new Attributes(cells.size(), Map.of("club", cells));
        TableEncoding encoding = TableEncoding.fit(table);
        Network described = clubs.withFeatures(encoding.encode(table));
        Ritz.train(described, LlwlcPlus.defaults().with(Setting.EPOCHS, 3), Job.SERIAL)
                .save(folder.resolve("clubs.ritz"));
        assertThat(Ritz.load(folder.resolve("clubs.ritz"))
                        .suggest(NewNode.named("new").withCells(Map.of("club", "clubc")), 3))
                .hasSize(3)
                .allMatch(next ->
                        club(next.target()).equals("clubc") && next.why().equals("same club"));
        assertThatThrownBy(() -> Ritz.load(folder.resolve("clubs.ritz"))
                        .with(NewNode.named("x").withCells(Map.of("age", "3"))))
                .hasMessageContaining("column 'age'");
    }

    @Test
    void unknownNamesAreSkippedOnRequest() {
        LinkModel model = ra(Named.links("a-b b-c c-d"));
        Query query = Query.forNodes(List.of("zz", "a"))
                .among(List.of("c", "d", "yy"))
                .excluding(List.of(new NodePair("a", "d"), new NodePair("a", "xx")));

        assertThat(model.suggest(query.unknown(Unknown.SKIP)))
                .extracting(LinkModelTest::ends)
                .containsExactly(Set.of("a", "c"));
        assertThatThrownBy(() -> model.suggest(query)).isInstanceOf(UnknownNodeException.class);
    }

    @Test
    void aTableOfPairsKeepsItsPlaces() {
        LinkModel model = ra(Named.links("a-b b-c c-d"));
        List<NodePair> pairs = List.of(
                new NodePair("a", "zz"), new NodePair("a", "a"), new NodePair("a", "c"), new NodePair("b", "a"));
        Scores scores = model.scores(pairs, Unknown.SKIP);

        assertThat(IntStream.range(0, 4).mapToDouble(scores::score).toArray())
                .containsExactly(Double.NaN, Double.NaN, 0.5, 0);
        assertThat(IntStream.range(0, 4).filter(scores::known)).containsExactly(3);
        assertThatThrownBy(() -> model.scores(pairs, Unknown.FAIL)).isInstanceOf(UnknownNodeException.class);
        assertThatThrownBy(() -> model.score("a", "a")).hasMessageContaining("itself");
    }

    @Test
    void trainingAgainKeepsTheChosenSettings() {
        LinkModel model = Ritz.train(Named.links("a-b b-c"), Catalog.named("aa").withSeed(5), Job.SERIAL)
                .trainAgain();

        assertThat(model.name()).isEqualTo("aa");
        assertThat(model.summary().seed()).isEqualTo(5);
    }

    @Test
    void theHeldOutFiguresAreThoseOfTheSentence() {
        LinkModel model =
                Ritz.train(Named.of(TestGraphs.communities(10, 20, 0.6, 0.01, 0)), Catalog.named("pa"), Job.SERIAL);
        HeldOutFigures figures = model.heldOut(Query.forAll().overall().top(50));

        assertThat(figures.raRecallAt10()).isGreaterThan(figures.recallAt10()).isLessThanOrEqualTo(100);
        assertThat(model.heldOut())
                .contains(
                        figures.links() + " links",
                        String.format(Locale.ROOT, "pa found %.1f%%", figures.recallAt10()),
                        String.format(Locale.ROOT, "ra found %.1f%%", figures.raRecallAt10()));
        assertThat(figures.sentence())
                .contains(figures.overallHits() + " of pa's top 50", "of ra's, " + figures.raOverallHits());
    }

    @Test
    void anotherGraphMustBeOfTheSameKind() {
        LinkModel weighted = ra(NetworkBuilder.undirected().addLink("a", "b", 2).build());
        assertThatThrownBy(() -> weighted.on(Named.links("a-b"))).hasMessageContaining("'weightColumn'");
        assertThatThrownBy(() -> weighted.on(Named.links(NetworkBuilder.directed(), "a-b")))
                .hasMessageContaining("without 'directed'");
    }

    @Test
    void aUniqueLabelNamesANodeAndAnUnknownNameGetsTheNearest() {
        Network network = Named.links("SFO-LAX LAX-PDX PDX-PWM");
        Map<String, String> cities =
                Map.of("SFO", "San Francisco", "LAX", "Los Angeles", "PDX", "Portland", "PWM", "Portland");
        LinkModel model = ra(network.withLabels(
                network.names().on(Side.SOURCE).stream().map(cities::get).toList()));
        assertThat(model.suggest("San Francisco", 2)).isEqualTo(model.suggest("SFO", 2));
        assertThat(model.label(Side.SOURCE, "LAX")).isEqualTo("Los Angeles");
        assertThatThrownBy(() -> model.suggest("Portland", 1)).hasMessageContaining("'PDX', 'PWM'");
        assertThatThrownBy(() -> model.suggest("los ang", 1))
                .isInstanceOfSatisfying(
                        UnknownNodeException.class, e -> assertThat(e.nearest()).startsWith("Los Angeles"));
    }
}
