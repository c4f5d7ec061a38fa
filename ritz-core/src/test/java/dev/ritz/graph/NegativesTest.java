package dev.ritz.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.testing.Camps;
import dev.ritz.testing.Knowledge;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NegativesTest {
    private static boolean has(Network network, Negatives.Kind kind, String source, String type, String target) {
        int relation = type.isEmpty()
                ? 0
                : network.linkTypes().relation(network.linkTypes().find(type), false);
        return network.negatives()
                .contains(
                        kind,
                        network.names().find(Side.SOURCE, source),
                        relation,
                        network.names().find(Side.TARGET, target));
    }

    @Test
    void aWeightDecidesWhatAPairIs() {
        Network stars = NetworkBuilder.twoSided()
                .dislikeBelow(2)
                .minWeight(3)
                .addLink("ann", "Up", 1.5)
                .addLink("ann", "Jaws", 2)
                .addLink("ann", "Alien", 3)
                .build();
        assertThat(stars.graph().linkCount()).isOne();
        assertThat(has(stars, Negatives.Kind.DISLIKE, "ann", "", "Up")).isTrue();
        assertThat(has(stars, Negatives.Kind.TOO_LIGHT, "ann", "", "Jaws")).isTrue();
        assertThat(stars.negatives().evidence().mapToInt(Triples::size).sum()).isOne();
    }

    @Test
    void aNonLinkKeepsItsDirectionAndYieldsToALink() {
        NetworkBuilder.Result built = NetworkBuilder.directed()
                .addLink("a", "b")
                .addNonLink("a", "b")
                .addNonLink("b", "a")
                .addNonLink("b", "a")
                .buildCounting();
        assertThat(has(built.network(), Negatives.Kind.NON_LINK, "b", "", "a")).isTrue();
        assertThat(has(built.network(), Negatives.Kind.NON_LINK, "a", "", "b")).isFalse();
        assertThat(List.of(built.counts().nonLinks(), built.counts().overruled()))
                .containsExactly(1, 1);
    }

    @Test
    void aTypedNonLinkRulesOutItsTypeAndItsMirrorAlone() {
        Network network = Knowledge.of(
                NetworkBuilder.directed().addNonLink("c", "in", "a", Double.NaN), "a:has:b b:in:a a:sees:c");
        assertThat(has(network, Negatives.Kind.NON_LINK, "a", "has", "c")).isTrue();
        assertThat(has(network, Negatives.Kind.NON_LINK, "c", "sees", "a")).isFalse();
        assertThat(has(network.withTriples(null), Negatives.Kind.NON_LINK, "a", "", "c"))
                .as("another type links the pair")
                .isFalse();
    }

    @Test
    void foldsHideEachNegativeOnceAndShowTheRest() {
        View view = View.of(Camps.signed(NetworkBuilder.undirected()).build());
        int all = view.negatives().count(Negatives.Kind.DISLIKE);
        Set<Long> seen = new HashSet<>();
        for (int fold = 0; fold < 5; fold++) {
            Holdout holdout = view.hide(fold / 5.0, (fold + 1) / 5.0, 3);
            Triples hidden = holdout.negatives().evidence().findFirst().orElseThrow();
            assertThat(holdout.visible().negatives().count(Negatives.Kind.DISLIKE))
                    .isEqualTo(all - hidden.size());
            for (int link = 0; link < hidden.size(); link++) {
                assertThat(seen.add(hidden.hash(0, link))).isTrue();
                assertThat(holdout.visible().negatives().contains(hidden.head(link), 0, hidden.tail(link)))
                        .isFalse();
            }
        }
        assertThat(seen).hasSize(all);
    }

    @Test
    void thePastHasNoLaterNegative() {
        NetworkBuilder builder = NetworkBuilder.undirected();
        IntStream.range(0, 10)
                .forEach(time -> builder.addLink("a", "b" + time, 1, time)
                        .addLink("a", "c" + time, -1, time)
                        .addNonLink("a", "", "d" + time, time));
        Holdout holdout = View.of(builder.build()).hideBetween(6, 8);
        assertThat(holdout.visible().negatives().evidence().map(Triples::size)).containsExactly(6, 6);
        assertThat(holdout.negatives().evidence().map(Triples::size)).containsExactly(2, 2);
    }

    @Test
    void droppingAMemberGivesTheGraphOfTheGroupsWithoutIt() {
        Network with = NetworkBuilder.undirected()
                .addGroup(List.of("a", "b", "post"))
                .addGroup(List.of("c", "post"))
                .addGroup(List.of("a", "b", "c"))
                .build();
        Network wanted = NetworkBuilder.undirected()
                .addGroup(List.of("a", "b"))
                .addGroup(List.of("a", "b", "c"))
                .build();
        Graph got = Renumbering.without(with, node -> with.names().name(node).equals("post"))
                .graph();
        assertThat(got.links()).isEqualTo(wanted.graph().links());
        assertThat(got.values().weights().toArray())
                .containsExactly(wanted.graph().values().weights().toArray());
        assertThat(got.groups().count()).isEqualTo(2);
    }
}
