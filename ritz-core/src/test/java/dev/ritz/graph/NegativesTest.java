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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    /** Each pair as its ends, its weight and its last time. */
    private static List<String> listed(Network network, Triples links) {
        return IntStream.range(0, links.size())
                .mapToObj(link -> network.names().name(links.head(link))
                        + network.names().name(links.tail(link)) + " "
                        + links.values().weight(link) + " " + links.values().lastTime(link))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void thePastDoesNotKnowWhoWillChangeTheirMind(boolean typed) {
        NetworkBuilder builder = NetworkBuilder.directed().merge(Merge.LATEST).dislikeBelow(3);
        for (String row : "a b 5 1,a b 1 8,a c 1 2,a c 4 9,a d 4 3,a d 5 4,a d 4 9,a e 2 4,a e 1 9,a f 2 5,a g 5 7"
                .split(",", -1)) {
            String[] cells = row.split(" ", -1);
            double weight = Double.parseDouble(cells[2]);
            double time = Double.parseDouble(cells[3]);
            if (typed) {
                builder.addTriple(cells[0], "rated", cells[1], weight, time);
            } else {
                builder.addLink(cells[0], cells[1], weight, time);
            }
        }
        Network network = builder.build();

        View past = View.of(network).before(6);

        assertThat(listed(network, past.links())).containsExactlyInAnyOrder("ab 5.0 1.0", "ad 5.0 4.0");
        assertThat(listed(network, past.negatives(Negatives.Kind.DISLIKE)))
                .containsExactlyInAnyOrder("ac 1.0 2.0", "ae 2.0 4.0", "af 2.0 5.0");
        assertThat(past.graph().linkCount()).isEqualTo(2);
    }
}
