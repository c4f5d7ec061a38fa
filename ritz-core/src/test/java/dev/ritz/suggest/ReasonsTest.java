package dev.ritz.suggest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.testing.Named;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReasonsTest {
    private static String why(Network network, String node, String partner) {
        return new Reasons(network)
                .why(network.names().find(Side.SOURCE, node), network.names().find(Side.TARGET, partner));
    }

    @Test
    void sharedNeighboursAreCountedAndTheRarestNamedByLabel() {
        Network network = Named.links("u-a v-a u-b v-b u-c v-c u-d v-d b-x c-x c-y d-x d-y d-z");
        assertThat(why(network, "u", "v")).isEqualTo("4 shared neighbours: a, b, c");
        Network labelled = network.withLabels(network.names().on(Side.SOURCE).stream()
                .map(name -> name.equals("b") ? "" : name.toUpperCase(Locale.ROOT))
                .toList());
        assertThat(why(labelled, "u", "v")).isEqualTo("4 shared neighbours: A, b, C");
    }

    @Test
    void twoSidesHavePathsOfThree() {
        Network films = Named.links(NetworkBuilder.twoSided(), "ann-x ann-y bob-x bob-z cy-x cy-y cy-z");
        assertThat(why(films, "ann", "z")).isEqualTo("3 paths of three links, 2 of them through x");
        assertThat(why(Named.links("a-b b-c c-d"), "a", "d")).isEqualTo("1 path of three links through b");
    }

    @Test
    void thePathsThroughAHubAreNotTheTellingOnes() {
        NetworkBuilder shop = NetworkBuilder.twoSided().addLink("ann", "teapot");
        IntStream.range(0, 20).forEach(customer -> shop.addLink("c" + customer, "postage"));
        IntStream.range(0, 6).forEach(customer -> shop.addLink("c" + customer, "cup"));
        IntStream.range(0, 3).forEach(customer -> shop.addLink("c" + customer, "teapot"));
        assertThat(why(shop.addLink("ann", "postage").build(), "ann", "cup"))
                .isEqualTo("9 paths of three links, 3 of them through teapot");
    }

    @Test
    void aReverseLinkComesFirst() {
        assertThat(why(Named.links(NetworkBuilder.directed(), "b-a a-c c-b"), "a", "b"))
                .isEqualTo("b already links to a; 1 shared neighbour: c");
    }

    @Test
    void distantNodesHaveTheirFeaturesOrElsePopularity() {
        Network apart = Named.links("a-b c-d c-e");
        assertThat(why(apart, "a", "c")).isEqualTo("c has 2 links");
        SparseMatrix.Builder rows = new SparseMatrix.Builder(30);
        for (String name : apart.names().on(Side.SOURCE)) {
            rows.add(name.equals("a") ? 0 : 1, 1);
            rows.add(2, 1);
            rows.endRow();
        }
        assertThat(why(apart.withFeatures(NodeFeatures.of(rows.build())), "a", "c"))
                .isEqualTo("similar features (cosine 0.50)");
    }

    @Test
    void twoHubsGetALowerBound() {
        NetworkBuilder hubs = NetworkBuilder.undirected();
        for (int leaf = 0; leaf < 10_050; leaf++) {
            hubs.addLink("u", "n" + leaf).addLink("v", "n" + leaf);
        }
        assertThat(why(hubs.build(), "u", "v")).startsWith("at least 10,000 shared neighbours: ");
    }
}
