package dev.ritz.io.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.io.GraphCollections;
import dev.ritz.io.Read;
import dev.ritz.io.ReadOptions;
import dev.ritz.io.array.NumericArray;
import dev.ritz.io.array.Pickles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchmarkFoldersTest {
    @TempDir
    Path folder;

    private static List<String> named(Pairs pairs, NodeNames names) {
        return IntStream.range(0, pairs.size())
                .mapToObj(i -> names.name(pairs.source(i)) + ">" + names.name(pairs.target(i)))
                .toList();
    }

    @Test
    void planetoidPlacesTestRowsByTheirIndex() {
        Read read = Read.of(Read.WRITTEN.resolve("planetoid"));
        assertThat(read.links()).containsExactly("0-1", "1-4", "2-4");
        assertThat(read.features("1")).containsExactly(0, 2);
        assertThat(read.features("2")).containsExactly(0, 3);
        assertThat(read.features("3")).containsExactly(0, 0);
        assertThat(read.features("4")).containsExactly(5, 0);
        assertThat(Read.of(Read.WRITTEN.resolve("planetoid/ind.cora")).links()).hasSize(3);
    }

    @Test
    void collabKeepsYearsWeightsAndRepeats() {
        Path collab = Read.WRITTEN.resolve("ogbl_collab");
        Read read = Read.of(collab);
        assertThat(read.links()).containsExactly("0-1 4 @2010", "1-2 1 @2011", "2-3 1 @2017");
        assertThat(read.features("4")).containsExactly(4, -0.5f);
        NodeNames names = read.network().names();
        OgbSplit split = new OgbFolder(collab).split(names);
        assertThat(split.name()).isEqualTo("time");
        assertThat(named(split.train().links(), names)).containsExactly("0>1", "1>0", "1>2", "2>3");
        assertThat(named(split.valid().links(), names)).containsExactly("2>1");
        assertThat(split.valid().years()).containsExactly(2018);
        assertThat(split.valid().weights()).containsExactly(3);
        assertThat(named(split.test().nonLinks(), names)).containsExactly("4>1", "2>2");
    }

    @Test
    void vesselIsBinaryWithZippedTensors() {
        Path vessel = Read.WRITTEN.resolve("ogbl_vessel");
        Read read = Read.of(vessel);
        assertThat(read.links()).containsExactly("0-1", "1-2");
        assertThat(read.features("4")).containsExactly(12, 13, 14);
        NodeNames names = read.network().names();
        OgbSplit split = new OgbFolder(vessel).split(names);
        assertThat(named(split.train().nonLinks(), names)).containsExactly("0>3", "1>4");
        assertThat(named(split.valid().links().concat(split.test().links()), names))
                .containsExactly("2>3", "3>4");
    }

    @Test
    void withoutTheTrainingPartTheRawLinksServe() throws IOException {
        for (String set : List.of("ogbl_collab", "ogbl_vessel")) {
            FileUtils.copyDirectory(
                    Read.WRITTEN.resolve(set + "/raw").toFile(),
                    folder.resolve(set + "/raw").toFile());
            assertThat(Read.of(folder.resolve(set)).links())
                    .isEqualTo(Read.of(Read.WRITTEN.resolve(set)).links());
        }
    }

    @Test
    void aTensorMayBeAViewOfItsStorage() {
        NumericArray view =
                Pickles.readTorch(Read.WRITTEN.resolve("legacy-tensors.pt")).get("edge");
        assertThat(IntStream.range(0, view.size()).mapToDouble(view::get).toArray())
                .containsExactly(0, 1, 1, 2);
    }

    @Test
    void aPickleThatNamesAFunctionIsRefused() {
        Path file = Read.write(folder.resolve("a.pkl"), "cos\ngetcwd\n(tR.");
        assertThatThrownBy(() -> Pickles.readLists(file)).hasMessageContaining("'os.getcwd'");
    }

    @Test
    void tuNodesKeepTheirIdsAcrossTheCollection() throws IOException {
        Path raw = Files.createDirectory(folder.resolve("raw"));
        Read.write(raw.resolve("X_graph_indicator.txt"), "1\n1\n2\n2\n2\n");
        Read.write(raw.resolve("X_node_labels.txt"), "6\n1\n6\n1\n8\n");
        Path links = Read.write(raw.resolve("X_A.txt"), "1, 2\n2, 1\n3, 5\n5, 3\n");
        var second = GraphCollections.read(folder, ReadOptions.defaults()).get(1);
        assertThat(second.name()).isEqualTo("2");
        assertThat(second.network().names().on(Side.SOURCE)).containsExactlyInAnyOrder("3", "4", "5");
        assertThat(second.network().graph().linkCount()).isOne();
        assertThat(Read.of(folder).became("label 1")).contains("category");
        Read.write(links, "1, 2\n2, 3\n");
        assertThat(Read.refusal(folder)).contains("X_A.txt, line 2", "different graphs");
    }
}
