package dev.ritz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.ritz.catalog.Catalog;
import dev.ritz.explain.Explanation;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.model.typed.TypedBaseline;
import dev.ritz.support.BadInputException;
import dev.ritz.testing.Knowledge;
import dev.ritz.testing.Named;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The default model on typed links, as a program sees it. */
class TypedLinksTest {
    private static final LinkModel MODEL = Ritz.train(Knowledge.pharmacy("").build(), LlwlcPlus.defaults());

    private static final Query TREATS = Query.forNode("d115").type("treats").top(50);

    @Test
    void anAnswerFollowsTheTypeAndIsOfItsKind() {
        List<Suggestion> treated = MODEL.suggest(TREATS);
        assertThat(treated.get(0))
                .extracting(Suggestion::source, Suggestion::type, Suggestion::target, Suggestion::why)
                .containsExactly(
                        "d115", "treats", "i35", "d115 —binds→ g35 —causes→ i35; true in 110 of 110 such cases");
        // What it worsens is linked already, but not by this type.
        assertThat(treated).hasSize(40).allMatch(next -> next.target().startsWith("i"));
        assertThat(MODEL.suggest(Query.forNode("i35").type("treats"))).isEmpty();
    }

    @Test
    void theTargetSideAsksForHeadsAndNoTypeForTheBestOfAll() {
        assertThat(MODEL.suggest(
                        Query.forNode("i35").type("TREATS").on(Side.TARGET).top(1)))
                .extracting(Suggestion::source, Suggestion::type, Suggestion::target)
                .containsExactly(tuple("d115", "treats", "i35"));
        List<Suggestion> any = MODEL.suggest("d115", 60);
        assertThat(any)
                .isSortedAccordingTo(Comparator.comparingDouble(next -> -next.confidence()))
                .startsWith(MODEL.suggest(TREATS).get(0));
        assertThat(MODEL.suggest("d115", 5)).isEqualTo(any.subList(0, 5));
        assertThat(MODEL.suggest(Query.forAll().overall().top(10)))
                .allMatch(next -> next.type().equals("treats") && next.source().matches("d11\\d"));
    }

    @Test
    void anExclusionHoldsForItsTypeOrForAll() {
        BiFunction<String, Side, String> first = (type, side) -> MODEL
                .suggest((side == Side.SOURCE
                                ? TREATS
                                : Query.forNode("i35").type("treats").on(side))
                        .excluding(List.of(new NodePair("d115", "i35", type))))
                .stream()
                .map(next -> next.source() + next.target())
                .findFirst()
                .orElseThrow();
        for (Side side : Side.values()) {
            assertThat(first.apply("worsens", side)).isEqualTo("d115i35");
            assertThat(List.of(first.apply("treats", side), first.apply("", side)))
                    .doesNotContain("d115i35");
        }
    }

    @Test
    void triplesAreScoredAndExplained() {
        assertThat(MODEL.score("d115", "treats", "i35"))
                .isGreaterThan(MODEL.score("d115", "treats", "i36"))
                .isEqualTo(MODEL.score("d115", "i35"));
        Scores scores = MODEL.scores(
                List.of(
                        new NodePair("d115", "i36", "worsens"),
                        new NodePair("d115", "i36", "treats"),
                        new NodePair("d115", "i36", "cures")),
                Unknown.SKIP);
        assertThat(List.of(scores.known(0), scores.known(1), Double.isNaN(scores.score(2))))
                .containsExactly(true, false, true);
        Suggestion best = MODEL.suggest(TREATS).get(0);
        assertThat(MODEL.explain("d115", "i35"))
                .extracting(Explanation::type, Explanation::rule, Explanation::confidence)
                .containsExactly("treats", best.why(), best.confidence());
        assertThat(MODEL.explain(new NodePair("d1", "i1", "treats"), Side.TARGET, 0)
                        .known())
                .isTrue();
        assertThatThrownBy(() -> MODEL.score("d1", "treets", "i1")).hasMessageContaining("nearest names are 'treats'");
    }

    @Test
    void aSavedModelAnswersAlikeAndListsItsRules(@TempDir Path folder) {
        MODEL.save(folder.resolve("m.ritz"));
        LinkModel opened = Ritz.load(folder.resolve("m.ritz"));
        assertThat(opened.suggest(TREATS)).isEqualTo(MODEL.suggest(TREATS));
        assertThat(opened.heldOut(TREATS)).isEqualTo(MODEL.heldOut(TREATS));
        assertThat(opened.heldOut(TREATS).sentence()).startsWith("Type 'treats': With ");
        assertThat(opened.heldOut(TREATS).links())
                .isBetween(1, opened.heldOut(Query.forAll()).links() - 1);
        assertThat(opened.summary().rules())
                .contains("X —treats→ Y if X —binds→ A —causes→ Y; true in 110 of 110 cases");
    }

    @Test
    void itAnswersAboutAGraphOfNewNodes() {
        assertThat(MODEL.on(Knowledge.pharmacy("new-").build())
                        .suggest(Query.forNode("new-d115").type("treats").top(1)))
                .singleElement()
                .matches(next -> next.target().equals("new-i35") && next.confidence() > 0);
        assertThatThrownBy(() -> MODEL.on(Named.links("a-b"))).isInstanceOf(BadInputException.class);
    }

    @Test
    void aTypedLoopCanBeAnAnswer() {
        NetworkBuilder builder = NetworkBuilder.directed();
        for (int i = 0; i < 60; i++) {
            builder.addTriple("c" + i, "in", "r" + i % 6);
            if (i > 0) {
                builder.addTriple("c" + i, "same", "c" + i);
            }
        }
        LinkModel model = Ritz.train(builder.build(), LlwlcPlus.defaults());
        assertThat(model.suggest(Query.forNode("c0").type("same").top(1)).get(0).target())
                .isEqualTo("c0");
        assertThat(model.suggest(Query.forNode("c0").type("in").top(99)))
                .noneMatch(next -> next.target().equals("c0"));
    }

    @Test
    void twoSidesWeightsTimesAndFeaturesGoWithTypes() {
        Random random = new Random(0);
        NetworkBuilder builder = NetworkBuilder.twoSided();
        for (int user = 0; user < 150; user++) {
            int item = random.nextInt(40);
            builder.cells("" + user, Map.of("age", "" + (20 + item + random.nextInt(3))));
            builder.addTriple("" + user, "views", "" + item, 1 + random.nextInt(3), user);
            if (user < 145) {
                builder.addTriple("" + user, "buys", "" + item, 1, user + 4.5);
            }
        }
        LinkModel model = Ritz.train(builder.build(), LlwlcPlus.defaults());
        Suggestion next =
                model.suggest(Query.forNode("148").type("buys").top(1)).get(0);
        assertThat(next.why()).startsWith("148 —views→ " + next.target() + ";");
        assertThat(model.suggest(Query.forNode(next.target())
                        .on(Side.TARGET)
                        .type("buys")
                        .top(5)))
                .extracting(Suggestion::source)
                .contains("148");
        assertThat(model.heldOut()).contains("the latest");
    }

    @Test
    void anotherModelIgnoresTypesAndSaysSoWhenAskedForOne() {
        LinkModel plain = Ritz.train(MODEL.network(), Catalog.named("ra"));
        assertThat(plain.suggest("d115", 3))
                .hasSize(3)
                .allMatch(next -> next.type().isEmpty());
        assertThatThrownBy(() -> plain.suggest(TREATS)).hasMessageContaining("knows no types");
    }

    @Test
    void aRuleWithAFixedNodeSaysWhatSuchNodesDo() {
        NetworkBuilder builder = NetworkBuilder.directed();
        for (int drug = 0; drug < 9; drug++) {
            builder.addTriple("d" + drug, "binds", "gene");
            // Elsewhere a shared gene says nothing, so no rule about paths is as sure.
            builder.addTriple("e" + drug, "binds", "other").addTriple("e" + drug, "treats", "illness" + drug);
            if (drug < 7) {
                builder.addTriple("d" + drug, "treats", drug < 6 ? "migraine" : "gout");
            }
        }
        LinkModel model = Ritz.train(builder.build(), TypedBaseline.rules());
        assertThat(model.suggest(Query.forNode("d8").type("treats")).get(0).why())
                .isEqualTo("d8 —binds→ gene; of 7 such nodes, 6 —treats→ migraine");
    }
}
