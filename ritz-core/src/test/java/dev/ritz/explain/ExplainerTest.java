package dev.ritz.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.LinkModel;
import dev.ritz.NodePair;
import dev.ritz.Query;
import dev.ritz.Ritz;
import dev.ritz.Suggestion;
import dev.ritz.catalog.Catalog;
import dev.ritz.explain.Explanation.Effect;
import dev.ritz.explain.Explanation.Removal;
import dev.ritz.explain.Explanation.Removals;
import dev.ritz.features.Attributes;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.model.Setting;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.testing.Named;
import dev.ritz.testing.TestGraphs;
import dev.ritz.testing.Visits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExplainerTest {
    private static final Network SMALL = Named.of(TestGraphs.communities(3, 12, 0.5, 0.04, 1));

    private static LinkModel train(Network network, String model, int epochs) {
        Trainer trainer = Catalog.named(model);
        boolean hasEpochs = trainer.settings().asText().containsKey(Setting.EPOCHS.name());
        return Ritz.train(network, hasEpochs ? trainer.with(Setting.EPOCHS, epochs) : trainer, Job.SERIAL);
    }

    private static LinkModel ra(Network network) {
        return train(network, "ra", 0);
    }

    private static double logit(double chance) {
        return Math.log(chance / (1 - chance));
    }

    private static List<NodePair> named(Removals removals) {
        return removals.links().stream()
                .map(link -> new NodePair(link.source().name(), link.target().name()))
                .toList();
    }

    /** By the public way: a network without the links, and the pair's row of {@code suggest}. */
    private static double confidenceWithout(List<NodePair> links, LinkModel model, String source, String target) {
        Network network = model.network();
        Pairs gone = Pairs.of(links.stream()
                .flatMap(link -> Stream.of(link.source(), link.target()))
                .mapToInt(name -> network.names().find(Side.SOURCE, name))
                .toArray());
        return model.on(network.withGraph(View.of(network).without(gone).graph()))
                .suggest(Query.forNode(source).among(List.of(target)))
                .get(0)
                .confidence();
    }

    @ParameterizedTest
    @MethodSource("dev.ritz.testing.Knowledge#modelsOfPlainLinks")
    void everyModelStatesTheConfidencesThatSuggestGives(String name) {
        LinkModel model = train(SMALL, name, 1);
        Suggestion best = model.suggest("n0", 1).get(0);
        Explanation why = model.explain("n0", best.target());

        assertThat(why.confidence()).isEqualTo(best.confidence());
        double sum =
                why.evidence().effects().stream().mapToDouble(Effect::logOdds).sum();
        assertThat(1 / (1 + Math.exp(-why.evidence().baselineLogOdds() - sum)))
                .isCloseTo(best.confidence(), within(1e-4));
        assertThat(why.removals().exact()).isTrue();
        for (Removal link : why.removals().links()) {
            NodePair pair = new NodePair(link.source().name(), link.target().name());
            assertThat(link.confidenceWithout())
                    .isEqualTo(confidenceWithout(List.of(pair), model, "n0", best.target()))
                    .isLessThanOrEqualTo(why.confidence());
        }
    }

    /**
     * With 30 communities the graph is too large to prepare for each link, and the falls are estimated. They are summed
     * over pairs, because a community's links are independent and one pair may rightly have no link to name.
     */
    @ParameterizedTest
    @CsvSource({"llwlc-plus,4,true", "llwlc-plus,30,false", "ra,30,true"})
    @Tag("slow")
    void removingTheNamedLinksLowersTheConfidenceMoreThanRemovingOthersNearby(
            String name, int communities, boolean exact) {
        Network network = Named.of(TestGraphs.communities(communities, 15, 0.5, 0.1 / communities, 2));
        LinkModel model = train(network, name, 3);
        double namedFall = 0;
        double otherFall = 0;
        for (int node = 0; node < 3; node++) {
            String source = "n" + 15 * node;
            String target = model.suggest(source, 1).get(0).target();
            Explanation why = model.explain(source, target, Side.SOURCE, 3);
            List<NodePair> named = named(why.removals());
            List<NodePair> others = new ArrayList<>(linksOf(network, source));
            others.addAll(linksOf(network, target));
            others.removeIf(link -> named.contains(link) || named.contains(new NodePair(link.target(), link.source())));
            Collections.shuffle(others, new Random(node));

            assertThat(why.removals().exact()).isEqualTo(exact);
            namedFall += logit(why.confidence()) - logit(confidenceWithout(named, model, source, target));
            otherFall += logit(why.confidence())
                    - logit(confidenceWithout(others.subList(0, named.size()), model, source, target));
        }
        assertThat(namedFall).isGreaterThan(Math.max(0, otherFall));
    }

    private static List<NodePair> linksOf(Network network, String name) {
        return Arrays.stream(network.graph().neighbours().of(network.names().find(Side.SOURCE, name)))
                .mapToObj(other -> new NodePair(name, network.names().name(other)))
                .toList();
    }

    @Test
    void namesSharedNeighboursAndPathsByStrength() {
        Explanation why = ra(Named.links("a-x x-b a-hub hub-b hub-p hub-q hub-r a-c c-d d-b a-p"))
                .explain("a", "b");

        assertThat(why.sharedNeighbours().first()).extracting(Node::name).containsExactly("x", "hub");
        assertThat(why.paths().first())
                .extracting(ExplanationText::route)
                .containsExactly("a — c — d — b", "a — p — hub — b");
        assertThat(why.paths().first()).extracting(Explanation.Route::strength).containsExactly(0.25, 0.1);
        assertThat(named(why.removals()))
                .as("one link of each path, the stronger first")
                .hasSize(2);
        assertThat(named(why.removals()).get(0)).isIn(new NodePair("a", "x"), new NodePair("x", "b"));
        assertThat(named(why.removals()).get(1)).isIn(new NodePair("a", "hub"), new NodePair("hub", "b"));
        assertThat(why.evidence().effects().get(0).kind()).isEqualTo("shared neighbours");
        assertThat(why.evidence().effects().get(1).logOdds()).isZero();
        assertThat(why.evidence().effects().get(2).kind()).isEqualTo("the limit of what was tested");
    }

    @Test
    void theNamedLinksDependOnTheModel() {
        Network network = Named.links("a-x x-b a-p a-q b-r b-s r-t s-t t-u u-p");

        assertThat(ra(network).explain("a", "b").removals().links()).hasSize(1);
        assertThat(train(network, "pa", 0).explain("a", "b").removals().links()).hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void findsALongPathOrSaysThatThereIsNone() {
        LinkModel model = ra(Named.links("a-b b-c c-d d-e e-f x-y"));

        assertThat(model.explain("a", "f").paths().first())
                .extracting(ExplanationText::route)
                .containsExactly("a — b — c — d — e — f");
        assertThat(ExplanationText.lines(model.explain("a", "x"))).contains("No other path joins them.");
    }

    @Test
    void aKnownLinkIsExplainedAsIfItWereMissing() {
        LinkModel model = ra(SMALL);
        NodePair link = linksOf(SMALL, "n0").get(0);
        Explanation why = model.explain(link.source(), link.target());

        assertThat(why.known()).isTrue();
        assertThat(why.confidence()).isEqualTo(confidenceWithout(List.of(link), model, link.source(), link.target()));
    }

    @Test
    void showsDirection() {
        Explanation why = ra(Named.links(NetworkBuilder.directed(), "a-c d-c d-b b-d b-a"))
                .explain("a", "b");

        assertThat(why.known()).isFalse();
        assertThat(why.paths().first()).extracting(ExplanationText::route).containsExactly("a → c ← d ↔ b");
    }

    @Test
    void aLinkThatIsReturnedIsRemovedWithItsReverse() {
        LinkModel model = ra(Named.links(NetworkBuilder.directed(), "a-x x-a x-b b-x b-c c-d"));

        assertThat(model.explain("a", "b").removals().links()).singleElement().satisfies(link -> {
            NodePair there = new NodePair(link.source().name(), link.target().name());
            NodePair back = new NodePair(there.target(), there.source());
            assertThat(link.arrow()).isEqualTo("↔");
            assertThat(link.confidenceWithout()).isEqualTo(confidenceWithout(List.of(there, back), model, "a", "b"));
        });
    }

    @Test
    void keepsTwoSidesApartAndExplainsTheListOfEither() {
        LinkModel model = train(Named.links(NetworkBuilder.twoSided(), "1-2 2-2 2-1 3-1 3-3 2-3"), "katz", 0);
        Suggestion best = model.suggest(Query.forNode("1").on(Side.TARGET)).get(0);
        Explanation why = model.explain(best.source(), best.target(), Side.TARGET, 5);

        assertThat(why.confidence()).isEqualTo(best.confidence());
        assertThat(why.paths().first().get(0).nodes())
                .extracting(Node::side)
                .containsExactly("source", "target", "source", "target");
        assertThat(why.removals().links())
                .isNotEmpty()
                .allMatch(link -> link.source().side().equals("source"));
    }

    @Test
    void namesFeaturesInTheWordsOfTheTable() {
        Network bare = Named.links("a-c b-c c-d d-e e-f");
        Map<String, List<String>> cells = Map.of(
                "a",
                List.of("red", "10", "1"),
                "b",
                List.of("red", "11", "50"),
                "c",
                List.of("blue", "80", "2"),
                "d",
                List.of("blue", "60", "30"),
                "e",
                List.of("blue", "70", "60"),
                "f",
                List.of("blue", "90", "20"));
        IntFunction<List<String>> column = i -> bare.names().on(Side.SOURCE).stream()
                .map(name -> cells.get(name).get(i))
                .toList();
        Attributes table =
                new Attributes(6, Map.of("colour", column.apply(0), "age", column.apply(1), "size", column.apply(2)));
        TableEncoding encoding = TableEncoding.fit(table);
        Network network = bare.withFeatures(encoding.encode(table));
        ToIntFunction<String> node = name -> network.names().find(Side.SOURCE, name);

        assertThat(CommonFeatures.of(network, node.applyAsInt("a"), node.applyAsInt("b"), 10)
                        .first())
                .containsExactlyInAnyOrder("colour: red", "age: 10 and 11");
        assertThat(CommonFeatures.of(network, node.applyAsInt("a"), node.applyAsInt("d"), 10)
                        .first())
                .isEmpty();
    }

    @Test
    void theDrawnVectorsMeetTheNeumannConstraints() {
        Explanation.Drawing drawing =
                ra(SMALL).explain("n0", "n20", Side.SOURCE, 0).subgraph();

        assertThat(drawing.nodes()).extracting(Node::name).startsWith("n0", "n20");
        assertThat(drawing.hops()).startsWith(0, 0).contains(1, 2);
        assertThat(drawing.ritzVectors()).isNotEmpty().hasSameSizeAs(drawing.ritzValues());
        for (List<Double> f : drawing.ritzVectors()) {
            double flux = drawing.links().stream()
                    .filter(link ->
                            drawing.hops().get(link.get(0)) + drawing.hops().get(link.get(1)) == 3)
                    .mapToDouble(link -> (f.get(link.get(0)) - f.get(link.get(1)))
                            * (drawing.hops().get(link.get(1)) - drawing.hops().get(link.get(0))))
                    .sum();
            assertThat(flux).isCloseTo(0, within(1e-9));
        }
    }

    @Test
    void anExcerptAroundHubsIsBoundedAndHoldsBoth() {
        NetworkBuilder builder = NetworkBuilder.undirected();
        for (int leaf = 0; leaf < 20_000; leaf++) {
            builder.addLink(leaf % 2 == 0 ? "a" : "b", "n" + leaf);
        }
        Network network = builder.build();
        int[] hubs = {network.names().find(Side.SOURCE, "a"), network.names().find(Side.SOURCE, "b")};
        Excerpt excerpt = Excerpt.around(network, hubs, 300, 4_000);

        assertThat(excerpt.nodes()).hasSize(300);
        for (int hub : hubs) {
            assertThat(excerpt.network().graph().degree(excerpt.place(hub))).isGreaterThan(100);
        }
    }

    @Test
    void aRepeatRestsOnTheEarlierLink() {
        Explanation why = train(Visits.over(12), "recency", 0).explain("u0", Visits.page(0, 11));
        assertThat(why.evidence().effects())
                .extracting(Effect::kind)
                .contains("their earlier link")
                .doesNotContain("the link in reverse");
    }
}
