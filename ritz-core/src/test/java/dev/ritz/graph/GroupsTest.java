package dev.ritz.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.Suggestion;
import dev.ritz.catalog.Catalog;
import dev.ritz.evaluate.Protocol;
import dev.ritz.evaluate.Split;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.testing.Papers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GroupsTest {
    private static int node(Network network, String name) {
        return network.names().find(Side.SOURCE, name);
    }

    @Test
    void aLinkWeighsOneOverTheOthersInEachOfItsGroups() {
        Network network = NetworkBuilder.undirected()
                .addGroup(List.of("a", "b", "c", "d", "e"), 2020)
                .addMember("second", "a", 2019)
                .addMember("second", "b", 2022)
                .addMember("second", "b", 2021)
                .addGroup(List.of("alone"), 2020)
                .build();
        Graph graph = network.graph();
        int link = graph.linkIndex(node(network, "a"), node(network, "b"));
        assertThat(List.of(graph.nodeCount(), graph.linkCount(), graph.groups().count()))
                .containsExactly(6, 10, 2);
        assertThat(graph.values().weight(link)).isEqualTo(1.25f);
        assertThat(List.of(graph.values().firstTime(link), graph.values().lastTime(link)))
                .containsExactly(2020.0, 2022.0);
        assertThat(graph.before(2022).values().weights().toArray()).containsOnly(0.25f);
    }

    @Test
    void theOrderOfGroupsAndMembersChangesNothing() {
        List<List<String>> papers = Papers.of(200, 0);
        List<List<String>> shuffled = new ArrayList<>();
        for (List<String> authors : papers) {
            shuffled.add(new ArrayList<>(authors));
            Collections.reverse(shuffled.get(shuffled.size() - 1));
        }
        Collections.shuffle(shuffled, new Random(1));
        Holdout one = View.of(Papers.asGroups(papers)).holdOut(0.1, 3);
        Holdout other = View.of(Papers.asGroups(shuffled)).holdOut(0.1, 3);
        assertThat(other.hidden()).isEqualTo(one.hidden());
        assertThat(other.visible().graph().values().weights().toArray())
                .isEqualTo(one.visible().graph().values().weights().toArray());
    }

    @ParameterizedTest
    @EnumSource(names = {"NCN", "BUDDY", "SEAL", "RANKING"})
    void aSplitShowsTheGraphOfSomeGroupsAndNothingOfTheOthers(Protocol protocol) {
        Split split = protocol.split(Papers.asGroups(Papers.of(300, 1)), 0);
        Graph shown = split.training().graph();
        NetworkBuilder again = NetworkBuilder.undirected();
        split.names().on(Side.SOURCE).forEach(again::addNode);
        for (int group = 0; group < shown.groups().count(); group++) {
            again.addGroup(Arrays.stream(shown.groups().membersOf(group))
                    .mapToObj(split.names()::name)
                    .toList());
        }
        assertThat(shown.linkCount()).isPositive();
        assertThat(shown.links()).isEqualTo(again.build().graph().links());
        assertThat(shown.values().weights().toArray())
                .isEqualTo(again.build().graph().values().weights().toArray());
    }

    @Test
    void aHugeGroupHasLinksInStepWithItsSizeAndItsMembersAreNeverSuggested(@TempDir Path folder) {
        List<String> crowd = IntStream.range(0, 5_000).mapToObj(i -> "m" + i).toList();
        Network network = NetworkBuilder.undirected()
                .addGroup(crowd)
                .addGroup(List.of("m1", "x", "y"))
                .build();
        Graph graph = network.graph();
        assertThat(graph.linkCount()).isEqualTo(16 * 5_000 + 3);
        assertThat(IntStream.range(0, graph.linkCount())
                        .mapToDouble(graph.values()::weight)
                        .sum())
                .isCloseTo((5_000 + 3) / 2.0, within(1e-6));
        Ritz.train(network, Catalog.named("ra"), Job.SERIAL).save(folder.resolve("crowd.ritz"));
        LinkModel model = Ritz.load(folder.resolve("crowd.ritz"));
        assertThat(model.suggest("m2", 10)).extracting(Suggestion::target).containsExactlyInAnyOrder("x", "y");
    }

    @Test
    void groupsGoWithNeitherSingleLinksNorDirection() {
        assertThatThrownBy(() -> NetworkBuilder.undirected()
                        .addLink("a", "b")
                        .addGroup(List.of("a", "c"))
                        .build())
                .hasMessageContaining("either groups or single links");
        assertThatThrownBy(() -> NetworkBuilder.directed().addGroup(List.of("a", "c")))
                .hasMessageContaining("no direction");
    }
}
