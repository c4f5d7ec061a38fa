package dev.ritz.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.model.heuristic.ResourceAllocation;
import dev.ritz.sampling.TripleHoldout;
import dev.ritz.sampling.View;
import dev.ritz.testing.Knowledge;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TriplesTest {
    private static boolean has(Network network, String head, String type, String tail) {
        Triples triples = View.of(network).typed();
        int u = network.names().find(Side.SOURCE, head);
        int v = network.names().find(Side.TARGET, tail);
        int forwards = triples.types().relation(triples.types().find(type), false);
        assertThat(triples.has(v, triples.types().relation(triples.types().find(type), true), u))
                .isEqualTo(triples.has(u, forwards, v));
        return triples.has(u, forwards, v);
    }

    @Test
    void aTypeAndItsInverseStayApart() {
        Network network = Knowledge.of(NetworkBuilder.directed(), "a:teaches:b b:pays:a a:teaches:c a:teaches:a");
        assertThat(network.triples().size()).isEqualTo(4);
        assertThat(has(network, "a", "teaches", "b")).isTrue();
        assertThat(has(network, "b", "teaches", "a")).isFalse();
        assertThat(has(network, "c", "pays", "a")).isFalse();
        assertThat(has(network, "a", "teaches", "a")).isTrue();
    }

    @Test
    void linksThatAreAlwaysMirroredAreOneAndAreHiddenTogether() {
        Network network = Knowledge.of(
                NetworkBuilder.directed(),
                "a:owns:b b:of:a a:owns:c c:of:a a:near:b b:near:a a:likes:b b:likes:a a:likes:c");
        assertThat(network.triples().types())
                .isEqualTo(new LinkTypes(List.of("likes", "near", "of", "owns"), List.of(-1, 1, 3, 2)));
        assertThat(network.triples().size()).isEqualTo(6);
        assertThat(has(network, "a", "owns", "c") && has(network, "c", "of", "a") && has(network, "b", "near", "a"))
                .isTrue();
        for (int seed = 0; seed < 10; seed++) {
            Network rest = network.withTriples(
                    TripleHoldout.of(View.of(network), 0, 0.5, seed).visible().typed());
            assertThat(has(rest, "a", "owns", "b")).isEqualTo(has(rest, "b", "of", "a"));
            assertThat(has(rest, "a", "near", "b")).isEqualTo(has(rest, "b", "near", "a"));
        }
    }

    @Test
    void aHiddenLinkLeavesNoTraceInTheWeightsOrTimesOfItsPair() {
        NetworkBuilder builder =
                NetworkBuilder.directed().addTriple("a", "met", "b", 2, 1).addTriple("a", "wed", "b", 5, 9);
        View past = TripleHoldout.of(
                        View.of(builder.addTriple("a", "met", "c", 1, 2).build()), 0, 0.3, 0)
                .visible();
        assertThat(past.graph().values().weights().toArray()).containsExactlyInAnyOrder(1, 2);
        assertThat(past.graph().values().lastTimes().toArray()).containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void repeatsAreMergedByTypeAndTheOrderOfRowsNeverShows() {
        Triples one = Knowledge.of(NetworkBuilder.undirected(), "a:x:b b:y:a a:x:b c:y:c")
                .triples();
        Triples other = Knowledge.of(NetworkBuilder.undirected(), "c:y:c a:x:b b:y:a a:x:b")
                .triples();
        assertThat(one.values().weights().toArray())
                .containsExactly(2, 1, 1)
                .isEqualTo(other.values().weights().toArray());
        assertThat(one.ends()).isEqualTo(other.ends());
    }

    @Test
    void typedAndPlainLinksDoNotMixAndTypesAreLimited() {
        assertThatThrownBy(() -> NetworkBuilder.directed()
                        .addLink("a", "b")
                        .addTriple("a", "t", "c")
                        .build())
                .hasMessageContaining("Either all");
        NetworkBuilder builder = NetworkBuilder.directed();
        assertThatThrownBy(() -> IntStream.rangeClosed(0, LinkTypes.MOST)
                        .forEach(type -> builder.addTriple("a", "t" + type, "b")))
                .hasMessageContaining("2,047 types");
    }

    @Test
    void aLaterRepeatAddsNothingToThePast() {
        Triples all = NetworkBuilder.directed()
                .addTriple("a", "met", "b", 2, 1)
                .addTriple("a", "met", "b", 3, 4)
                .addTriple("a", "met", "b", 7, 9)
                .build()
                .triples();
        assertThat(all.before(9).values().weights().toArray()).containsExactly(5);
        assertThat(all.before(9).values().lastTimes().toArray()).containsExactly(4);
        assertThat(all.before(4).values().weights().toArray()).containsExactly(2);
    }

    @Test
    void aModelWithoutTypesTakesALinkAndItsMirrorForOne() {
        Network network = Knowledge.of(NetworkBuilder.directed(), "a:owns:b b:of:a a:owns:c c:of:a d:likes:c");
        LinkModel model = Ritz.train(network, ResourceAllocation.defaults());
        assertThat(model.network().graph().linkCount()).isEqualTo(3);
        assertThat(model.on(network).network().graph().linkCount()).isEqualTo(3);
    }
}
