package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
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
    void withDirectionOnlyTheLinkItselfIsKnown() {
        assertThat(Run.of("score", graph, files.pairs("pairs.csv", "a,b", "b,a"), "--directed")
                        .ok()
                        .column("known"))
                .containsExactly("true", "false");
    }
}
