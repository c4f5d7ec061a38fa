package dev.ritz.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.Suggestion;
import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.model.Setting;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.testing.Knowledge;
import dev.ritz.testing.TestGraphs;
import dev.ritz.testing.Visits;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AuditTest {
    private static final Trainer DEFAULT = Catalog.named(Catalog.DEFAULT).with(Setting.EPOCHS, 3);

    private static LinkModel model(Network network, Trainer trainer, int threads) {
        return Ritz.trainOnDemand(network, trainer, new Job(threads, Progress.SILENT));
    }

    private static NetworkBuilder blocks(NetworkBuilder builder, String targets) {
        for (int u = 0; u < 48; u++) {
            for (int v = targets.equals("n") ? u + 1 : 0; v < 48; v++) {
                if (u / 8 == v / 8 && (u * v) % 7 != 1) {
                    builder.addLink("n" + u, targets + v);
                }
            }
        }
        return builder;
    }

    private static List<String> ends(List<Suggestion> links) {
        return links.stream()
                .map(link -> Stream.of(link.source(), link.target()).sorted().collect(Collectors.joining("-")))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {Catalog.DEFAULT, "ra"})
    void plantedLinksComeFirstAtAnyNumberOfThreads(String name) {
        Network network = blocks(NetworkBuilder.undirected(), "n")
                .addLink("n0", "n20")
                .addLink("n30", "n41")
                .build();
        Trainer trainer = name.equals("ra") ? Catalog.named(name) : DEFAULT;
        List<Suggestion> all = model(network, trainer, 1).audit(Integer.MAX_VALUE);
        assertThat(ends(all)).doesNotHaveDuplicates().hasSize(network.graph().linkCount());
        assertThat(ends(all.subList(0, 2))).containsExactlyInAnyOrder("n0-n20", "n30-n41");
        assertThat(all.get(0).why()).startsWith("no shared neighbour and no path of three links");
        assertThat(all).map(Suggestion::confidence).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(model(network, trainer, 2).audit(Integer.MAX_VALUE)).isEqualTo(all);
    }

    @Test
    void itWorksWithSides() {
        Network network =
                blocks(NetworkBuilder.twoSided(), "t").addLink("n0", "t20").build();
        assertThat(ends(model(network, DEFAULT, 2).audit(1))).containsExactly("n0-t20");
    }

    @ParameterizedTest
    @ValueSource(strings = {Catalog.DEFAULT, "rules"})
    @Tag("slow")
    void itWorksWithTypes(String name) {
        Network network =
                Knowledge.pharmacy("").addTriple("d3", "treats", "i20").build();
        assertThat(model(network, name.equals("rules") ? Catalog.named(name) : DEFAULT, 2)
                        .audit(name.equals("rules") ? 40 : 5))
                .anyMatch(link -> (link.source() + link.type() + link.target()).equals("d3treatsi20"));
    }

    /** A link that vouched for itself would score above all decoys. Here they differ only in that its ends lack it. */
    @Test
    void linksOfARandomGraphScoreAsDecoysDo() {
        FoldScores found = FoldScores.of(View.of(TestGraphs.random(150, 900, 1)), DEFAULT, Job.onAllCores());
        double above = Arrays.stream(found.ofLinks())
                .map(link -> (double) Arrays.stream(found.ofDecoys())
                        .filter(decoy -> link > decoy)
                        .count())
                .average()
                .orElseThrow();
        assertThat(above / found.ofDecoys().length).isBetween(0.45, 0.7);
    }

    @Test
    void theRatioAndTheBoundAreThoseOfAMixture() {
        // A tenth of the links score as decoys do, from 0 to 1.
        double[] links = IntStream.range(0, 1000)
                .mapToDouble(i -> i < 100 ? i / 100.0 : 2 + i)
                .toArray();
        DecoyRatio ratio = new DecoyRatio(
                links, IntStream.range(0, 2000).mapToDouble(i -> i / 2000.0).toArray());
        assertThat(ratio.at(0.3)).isCloseTo(10, within(1.0));
        assertThat(ratio.at(900)).isZero();
        assertThat(ratio.bound()).isCloseTo(0.1, within(0.01));
    }

    @Test
    void groupsAreRefused() {
        LinkModel papers = model(
                NetworkBuilder.undirected()
                        .addGroup(List.of("a", "b", "c"))
                        .addGroup(List.of("c", "d"))
                        .build(),
                DEFAULT,
                1);
        assertThatThrownBy(papers::audit).isInstanceOf(BadInputException.class).hasMessageContaining("two sides");
    }

    @Test
    void aModelThatNeedsTimesIsRefused() {
        assertThatThrownBy(() -> Audit.of(Visits.over(5), Catalog.named("recency"), Job.SERIAL))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("without their times");
    }
}
