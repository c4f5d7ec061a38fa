package dev.ritz.suggest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.HeldOutFigures;
import dev.ritz.LinkModel;
import dev.ritz.Query;
import dev.ritz.Ritz;
import dev.ritz.Suggestion;
import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.testing.Named;
import dev.ritz.testing.Papers;
import dev.ritz.testing.TestGraphs;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

/** Hides links outside the model, and compares what it promised with what came true. */
class HonestConfidenceTest {
    private static final Query BEST = Query.forAll().overall().top(100);

    enum Shape {
        CHAIN,
        TREE,
        GRID,
        CLIQUES,
        NOISE;

        Graph draw(long seed) {
            SplittableRandom random = new SplittableRandom(seed);
            GraphBuilder links = new GraphBuilder(Nodes.numbered(900), false);
            IntUnaryOperator skewed = unused -> (int) (900 * Math.pow(random.nextDouble(), 2));
            switch (this) {
                case CHAIN -> IntStream.range(1, 900).forEach(node -> links.add(node - 1, node));
                case TREE -> IntStream.range(1, 900).forEach(node -> links.add(random.nextInt(node), node));
                case GRID ->
                    IntStream.range(0, 900)
                            .forEach(node -> links.add(node, node % 30 == 0 ? node : node - 1)
                                    .add(node, node < 30 ? node : node - 30));
                case CLIQUES ->
                    links.addAll(TestGraphs.communities(150, 6, 1, 0, 0).links());
                case NOISE ->
                    IntStream.range(0, 4_000).forEach(i -> links.add(skewed.applyAsInt(i), random.nextInt(900)));
            }
            return links.build();
        }
    }

    private static LinkModel train(Network network, String model, long seed) {
        return Ritz.trainOnDemand(network, Catalog.named(model).withSeed(seed), Job.SERIAL);
    }

    private static long cameTrue(List<Suggestion> suggestions, Network truth) {
        return suggestions.stream()
                .filter(next -> truth.graph()
                        .hasLink(
                                truth.names().find(Side.SOURCE, next.source()),
                                truth.names().find(Side.SOURCE, next.target())))
                .count();
    }

    private static double promised(List<Suggestion> suggestions) {
        return suggestions.stream().mapToDouble(Suggestion::confidence).sum();
    }

    private static void promisesLittleMoreThanComesTrue(Shape shape, String model, long seed) {
        Graph whole = shape.draw(seed);
        List<Suggestion> best = train(
                        Named.of(View.of(whole).holdOut(0.1, seed).visible().graph()), model, seed)
                .suggest(BEST);
        long hits = cameTrue(best, Named.of(whole));
        assertThat(promised(best)).isLessThan(2.0 * (double) hits + 8);
        assertThat(best.get(0).confidence()).isLessThan(0.2 + 3.0 * hits / 100);
    }

    @Property(tries = 25, seed = "1")
    void aHeuristicPromisesLittleMoreThanComesTrue(@ForAll Shape shape, @ForAll @IntRange(max = 999) int seed) {
        promisesLittleMoreThanComesTrue(shape, "ra", seed);
    }

    @Property
    @Tag("slow")
    void norDoesTheDefaultModel(@ForAll Shape shape) {
        promisesLittleMoreThanComesTrue(shape, Catalog.DEFAULT, 0);
    }

    @Property(tries = 6, seed = "1")
    void coAuthorsAreNotGivenAwayByTheirOwnPaper(@ForAll boolean asPairs, @ForAll @IntRange(max = 999) int seed) {
        List<List<String>> papers = Papers.of(2_000, seed);
        List<List<String>> shown = papers.subList(0, 1_800);
        LinkModel model = train(asPairs ? Papers.asPairs(shown) : Papers.asGroups(shown), "ra", seed);
        List<Suggestion> best = model.suggest(BEST.top(1_000));
        long hits = cameTrue(best, Papers.asPairs(papers));
        assertThat(model.heldOut()).contains(asPairs ? "in whole cliques" : "in whole groups");
        assertThat(promised(best)).isLessThan(2.0 * hits);
        // A clique may be several papers, so hiding it takes more evidence away than the loss of one paper does.
        assertThat(promised(best)).isGreaterThan(asPairs ? 0.25 * (double) hits : 0.5 * (double) hits);
    }

    /** Each true link is seen a Poisson number of times, so the share that was never seen is known. */
    @Example
    void countsOfSightingsTellHowMuchIsMissing() {
        Graph whole = TestGraphs.communities(20, 30, 0.7, 0.002, 0);
        SplittableRandom random = new SplittableRandom(0);
        NetworkBuilder seen = NetworkBuilder.undirected();
        for (int sighting = 0; sighting < 1.2 * whole.linkCount(); sighting++) {
            int link = random.nextInt(whole.linkCount());
            seen.addLink("n" + whole.links().source(link), "n" + whole.links().target(link));
        }
        LinkModel model = train(seen.build(), "ra", 0);
        HeldOutFigures figures = model.heldOut(BEST);
        List<Suggestion> lists = model.suggest(Query.forAll());
        long hits = cameTrue(lists, Named.of(whole));
        // e^-1.2
        assertThat(figures.missingShare()).isBetween(0.27, 0.33);
        assertThat(figures.meaning()).contains("seen only once or twice");
        assertThat(promised(lists)).isBetween(hits / 1.4, 1.4 * hits);
    }

    @Example
    void ratingsAreNotTakenForCounts() {
        Graph graph = TestGraphs.random(60, 300, 0);
        NetworkBuilder rated = NetworkBuilder.undirected();
        int[] stars = {1, 1, 1, 2, 3, 4, 5, 5};
        IntStream.range(0, 300)
                .forEach(link -> rated.addLink(
                        "n" + graph.links().source(link),
                        "n" + graph.links().target(link),
                        stars[link % stars.length]));
        assertThat(Sightings.ofCounts(rated.build())).isEmpty();
    }

    @Example
    void aListThatIsMostOfTheCatalogueIsNoSuccess() {
        NetworkBuilder visits = NetworkBuilder.twoSided();
        Graph random = TestGraphs.random(Nodes.numbered(100, 14), false, 400, 0);
        IntStream.range(0, 400)
                .forEach(link -> visits.addLink(
                        "plant" + random.links().source(link),
                        "bird" + random.links().target(link)));
        assertThat(train(visits.build(), "ra", 0).heldOut())
                .containsPattern("found [123]\\d\\.\\d% of them in the top [12]; a random list would hold 1\\d\\.\\d%");
    }

    @Example
    void onAnotherGraphConfidenceRestsOnThatGraphsOwnLinksOrIsEmpty() {
        LinkModel sure = train(Named.of(TestGraphs.communities(20, 20, 0.8, 0, 0)), "ra", 0);
        Network noise = Named.of(TestGraphs.random(300, 6_000, 0));
        assertThat(promised(sure.suggest(BEST))).isGreaterThan(25);
        // A pair of the noise is a missing link with the chance 6,000 / 9 in 38,850.
        assertThat(promised(sure.replaceGraph(noise).suggest(BEST))).isLessThan(6);
        LinkModel tiny = sure.on(Named.links("a-b b-c c-d a-c"));
        assertThat(tiny.suggest("a", 1).get(0).confidence()).isNaN();
        assertThat(tiny.heldOut()).contains("no confidences");
        assertThatThrownBy(() -> tiny.suggest(BEST.minConfidence(0.1)))
                .hasMessageContaining("leave out 'minConfidence'");
    }
}
