package dev.ritz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ritz.features.Column;
import dev.ritz.graph.Network;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.support.Job;
import dev.ritz.testing.Described;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The default model with a node table, as a program sees it. */
class NodeColumnsTest {
    private static final LinkModel COLLEGE = Ritz.train(
            Described.dormitories(400)
                    .cells("new", Map.of("dorm", Described.dormOf(0)))
                    .addNode("blank")
                    .build(),
            LlwlcPlus.defaults());

    private static int numberOf(String name) {
        return Integer.parseInt(name.substring(1));
    }

    @Test
    void aNewcomerIsPromisedTheRateAtWhichItsKindLinks() {
        assertThat(COLLEGE.suggest("new", 10)).hasSize(10).allSatisfy(next -> {
            assertThat(numberOf(next.target())).isLessThan(20);
            assertThat(next.confidence()).isBetween(0.3, 0.7);
            assertThat(next.why()).isEqualTo("same dorm");
        });
        assertThat(COLLEGE.heldOut(Query.forNode("new")).sentence())
                .contains("all the links of 40 nodes", "links as others do");
        assertThat(COLLEGE.heldOut(Query.forNode("n1")).sentence()).doesNotContain("links as others do");
        assertThat(COLLEGE.withMissing(0.01).suggest("new", 10)).isEqualTo(COLLEGE.suggest("new", 10));
    }

    @Test
    void aNodeOfWhichNothingIsKnownIsNoNewcomer() {
        assertThat(COLLEGE.suggest("blank", 3)).hasSize(3).allMatch(next -> next.confidence() < 0.1);
    }

    @Test
    void aNewcomerIsAnsweredAlikeWhenSavedExplainedOrTrainedOnDemand(@TempDir Path folder) {
        List<Suggestion> wanted = COLLEGE.suggest("new", 5);
        COLLEGE.save(folder.resolve("college.ritz"));
        LinkModel opened = Ritz.load(folder.resolve("college.ritz"));
        assertThat(opened.suggest("new", 5)).isEqualTo(wanted);
        assertThat(Ritz.trainOnDemand(COLLEGE.network(), LlwlcPlus.defaults(), Job.SERIAL)
                        .suggest("new", 5))
                .isEqualTo(wanted);
        assertThat(opened.explain("new", wanted.get(0).target()).confidence())
                .isEqualTo(wanted.get(0).confidence());
        assertThat(opened.suggest(NewNode.named("later").withCells(Map.of("dorm", Described.dormOf(20))), 5))
                .allMatch(next -> numberOf(next.target()) / 20 == 1 && next.confidence() > 0.3);
    }

    @Test
    void anOverallListHasANewcomerOnlyIfItIsNamed() {
        assertThat(COLLEGE.suggest(Query.forAll().overall().top(500)))
                .noneMatch(next -> next.source().equals("new"));
        assertThat(COLLEGE.suggest(
                        Query.forNodes(List.of("n50", "new")).overall().top(60)))
                .isSortedAccordingTo(Comparator.comparingDouble(next -> -next.confidence()))
                .extracting(Suggestion::source)
                .contains("n50", "new");
    }

    @Test
    void aTongueIsNeverOfferedAFlowerThatItCannotReach() {
        List<Suggestion> best = Ritz.trainOnDemand(Described.pollinators(), LlwlcPlus.defaults(), Job.SERIAL)
                .suggest(Query.forAll().overall().top(300));
        assertThat(best)
                .filteredOn(next -> !Described.fits(numberOf(next.source()), numberOf(next.target())))
                .hasSizeLessThan(9);
        Suggestion first = best.get(0);
        assertThat(first.why())
                .contains("corolla " + Column.spellNumber(Described.length(numberOf(first.source())))
                        + " against tongue " + Column.spellNumber(Described.length(numberOf(first.target()))));
    }

    @Test
    void aShortRoadIsMendedAcrossTheDateLine() {
        Network road = Described.oneSide(
                        31,
                        node -> Map.of(
                                "lat",
                                "" + node * 1e-5,
                                "lon",
                                "" + Math.IEEEremainder(180 + (node - 15.5) * 0.001, 360)),
                        (u, v) -> u == v + 1 && u != 16 ? 1 : 0,
                        0)
                .build();
        LinkModel model = Ritz.train(road, LlwlcPlus.defaults());
        assertThat(model.name()).isEqualTo("llwlc-plus");
        assertThat(model.suggest("n15", 1))
                .extracting(Suggestion::target, Suggestion::why)
                .containsExactly(tuple("n16", "111 m away, in line with its link to n14"));
    }
}
