package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreCommandTest {
    private Workspace files;
    private Path graph;

    @BeforeEach
    void writeGraph(@TempDir Path folder) {
        files = new Workspace(folder);
        graph = files.pairs("graph.csv", "a,b", "b,c", "b,d", "b,e", "x,y");
    }

    @Test
    void rowsKeepTheOrderAndOrientationAsked() {
        Path pairs = files.pairs("pairs.csv", "c,a", "b,a", "a,c", "c,a", "a,x", "a,a");
        assertThat(Run.of("score", graph, pairs, "--model=ra").ok().out()).isEqualTo("""
                source,target,score,known
                c,a,0.25,false
                b,a,0.0,true
                a,c,0.25,false
                c,a,0.25,false
                a,x,0.0,false
                a,a,,false
                """);
    }

    @Test
    void anUnknownNameIsRefusedOrGetsAnEmptyScore() {
        Path pairs = files.pairs("pairs.csv", "a,zed", "a,c");
        assertThat(Run.of("score", graph, pairs).refusal()).contains("pairs.csv, line 2", "'zed'");
        assertThat(Run.of("score", graph, pairs, "--model=cn", "--unknown=skip")
                        .ok()
                        .column("score"))
                .containsExactly("", "1.0");
    }

    @Test
    void aLoopAddsNoNeighbour() {
        Path looped = files.pairs("looped.csv", "a,a", "a,b", "b,b", "b,c", "z,z");
        assertThat(Run.of("score", looped, files.pairs("pairs.csv", "a,c", "a,b", "a,z"), "--model=aa")
                        .ok()
                        .column("score"))
                .map(Double::parseDouble)
                .usingElementComparator(new DoubleComparator(1e-6))
                .containsExactly(1 / Math.log(2), 0.0, 0.0);
    }

    @Test
    void aTreeAndSeparateTrianglesAreSplitTrainedOnAndScored() {
        List<String> tree =
                IntStream.range(2, 80).mapToObj(node -> node + "," + node / 2).toList();
        for (List<String> links : List.of(tree, List.of("1,2", "2,3", "3,1", "4,5", "5,6", "6,4"))) {
            Path split = files.folder().resolve("split-" + links.size());
            Run.of("split", files.pairs("whole.csv", links), "--out", split).ok();
            Path nodes = files.file("nodes.csv", "node", "1", "2", "3", "4", "5", "6");
            Path pairs = files.pairs("pairs.csv", "1,6", "3,4");
            assertThat(Run.of("score", split.resolve("train.csv"), pairs, "--nodes", nodes, "--epochs=1")
                            .ok()
                            .column("score"))
                    .hasSize(2)
                    .allMatch(score -> Double.isFinite(Double.parseDouble(score)));
        }
    }

    @Test
    void aPairScoresTheSameAloneAmongTenThousandAndReversed() {
        Path ring = files.pairs("ring.csv", Workspace.ring(201));
        Path model = files.folder().resolve("model.ritz");
        Run.of("train", ring, "--epochs=1", "--out", model).ok();
        List<String> many = IntStream.range(0, 10_000)
                .mapToObj(i -> i / 100 + "," + (100 + i % 100))
                .toList();
        String among = Run.of("score", model, files.pairs("many.csv", many))
                .ok()
                .column("score")
                .get(many.indexOf("99,102"));
        assertThat(Run.of("score", model, files.pairs("one.csv", "102,99")).ok().column("score"))
                .containsExactly(among);
    }

    @Test
    void withDirectionOnlyTheLinkItselfIsKnown() {
        assertThat(Run.of("score", graph, files.pairs("pairs.csv", "a,b", "b,a"), "--directed")
                        .ok()
                        .column("known"))
                .containsExactly("true", "false");
    }
}
