package dev.ritz.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.storage.LongArray;
import dev.ritz.storage.MappedBytes;
import dev.ritz.storage.NumberType;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class GraphTest {
    @Test
    void repeatsAndLoopsAreDroppedAndNeighboursAscend() {
        Graph graph = Graph.of(5, 2, 4, 2, 0, 0, 2, 3, 3, 1, 2);
        assertThat(graph.links()).isEqualTo(Pairs.of(0, 2, 1, 2, 2, 4));
        assertThat(graph.neighbours().of(2)).containsExactly(0, 1, 4);
        assertThat(graph.linkIndex(4, 2)).isEqualTo(2);
        assertThat(graph.degree(3)).isZero();
        assertThat(Components.of(graph).size(0)).isEqualTo(4);
    }

    @Test
    void directionsMergeWithTheirValues() {
        Graph graph = new GraphBuilder(Nodes.numbered(3), true)
                .add(1, 0, 2, 10, 30)
                .add(0, 1, 3, 20, 20)
                .add(2, 1, 1, 5, 5)
                .build();
        assertThat(graph.hasLink(2, 1)).isTrue();
        assertThat(graph.hasLink(1, 2)).isFalse();
        assertThat(graph.predecessors().of(1)).containsExactly(0, 2);
        LinkValues merged = graph.undirected().values();
        assertThat(merged.weights().toArray()).containsExactly(5, 1);
        assertThat(merged.firstTimes().toArray()).containsExactly(10, 5);
        assertThat(merged.lastTimes().toArray()).containsExactly(30, 5);
    }

    @Test
    void twoNodesOfOneSideCannotBeLinked() {
        GraphBuilder builder = new GraphBuilder(Nodes.numbered(2, 3), false);
        assertThat(builder.add(4, 1).build().possibleLinkCount()).isEqualTo(6);
        assertThatIllegalArgumentException().isThrownBy(() -> builder.add(2, 3).build());
    }

    @Test
    void numberingFollowsNamesNotTheirOrder() {
        NodeNames names = NodeNames.of(List.of("007", "7", "caf\u00e9", "cafe\u0301"));
        assertThat(names.on(Side.SOURCE))
                .hasSize(3)
                .isEqualTo(NodeNames.of(List.of("caf\u00e9", "7", "007")).on(Side.SOURCE));
        assertThat(names.name(names.find(Side.SOURCE, "cafe\u0301"))).isEqualTo("caf\u00e9");
    }

    @Test
    void eachSideHasItsOwnNames() {
        NodeNames names = NodeNames.twoSided(List.of("1"), List.of("1", "2"));
        assertThat(names.find(Side.SOURCE, "1")).isNotEqualTo(names.find(Side.TARGET, "1"));
        assertThat(names.find(Side.SOURCE, "2")).isEqualTo(-1);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The file would not be sparse")
    void moreLinksThanTheRowsCanIndexAreRefused(@TempDir Path folder) throws IOException {
        long count = 1L << 30;
        try (RandomAccessFile file =
                new RandomAccessFile(folder.resolve("links").toFile(), "rw")) {
            file.setLength(count * Long.BYTES);
            MappedBytes bytes = MappedBytes.checked(file.getChannel(), file.length(), (block, sum) -> {});
            Pairs links = new Pairs((LongArray) NumberType.I64.in(bytes, 0, count));
            assertThatThrownBy(() -> new Graph(Nodes.numbered(2), false, links, LinkValues.NONE))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("has 1,073,741,824 links, and Ritz holds at most 1,073,741,819");
        }
    }
}
