package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypedCommandsTest {
    private static final String WEST = "../examples/west.csv";

    @TempDir
    Path folder;

    private static List<String> rows(Run run) {
        return run.ok().out().lines().toList();
    }

    @Test
    void aSavedModelIsAskedByNodeAndType() throws IOException {
        Path model = folder.resolve("west.ritz");
        Run.of("train", WEST, "--nodes", "../examples/west-kinds.csv", "--model", "rules", "--out", model)
                .ok();
        Path asked = Files.writeString(folder.resolve("for.csv"), "node,type\nRDM,is_in\nRDM,flies_daily_to\n");
        assertThat(rows(Run.of("suggest", model, "--for-file", asked, "--top", "1")))
                .satisfiesExactly(
                        header -> assertThat(header).isEqualTo("source,type,target,rank,confidence,why"),
                        state -> assertThat(state).matches("RDM,is_in,[A-Z][a-z]+,1,.*"),
                        airport -> assertThat(airport).matches("RDM,flies_daily_to,[A-Z]{3},1,.*"));
        assertThat(rows(Run.of("suggest", model, "--for", "Utah", "--type", "is_in", "--side", "target"))
                        .get(1))
                .matches("[A-Z]{3},is_in,Utah,1,.*");
        assertThat(Run.of("suggest", model, "--for", "Utah", "--type", "is_in")
                        .ok()
                        .err())
                .contains("try --side target");
        assertThat(Run.of("suggest", model, "--type", "isin").refusal()).contains("'is_in'");

        Path triples = Files.writeString(
                folder.resolve("pairs.csv"), "source,type,target\nRDM,is_in,Oregon\nRDM,is_in,Utah\n");
        assertThat(rows(Run.of("score", model, triples)))
                .satisfiesExactly(
                        header -> assertThat(header).isEqualTo("source,type,target,score,known"),
                        known -> assertThat(known)
                                .startsWith("RDM,is_in,Oregon,")
                                .endsWith(",true"),
                        other -> assertThat(other).endsWith(",false"));
        assertThat(Run.of("info", model).ok().out()).contains("rule 1", " Y if X ");
        assertThat(Run.of("explain", model, "RDM", "LAX", "--type", "flies_daily_to")
                        .ok()
                        .out())
                .contains("rule,RDM,LAX,");
        assertThat(Run.of("suggest", model, "--for", "RDM", "--format", "graphml")
                        .ok()
                        .out())
                .contains("<data key=\"type\">is_in</data>", "<data key=\"kind\">state</data>");
    }

    @Test
    void evaluateReadsTheUsualFolderAndGivesEachType() throws IOException {
        StringBuilder train = new StringBuilder();
        for (int i = 0; i < 12; i++) {
            train.append("d" + i + "\tbinds\tg" + i % 4 + "\ng" + i % 4 + "\tcauses\ti" + i % 4 + "\n");
            train.append(i < 11 ? "d" + i + "\ttreats\ti" + i % 4 + "\n" : "");
        }
        Files.writeString(folder.resolve("train.txt"), train);
        Files.writeString(folder.resolve("test.txt"), "d11\ttreats\ti3\n");
        assertThat(rows(Run.of("evaluate", folder, "--model", "rules", "--top", "1")))
                .containsExactly(
                        "model,type,links,mrr,mrr_sd,hits@1",
                        "rules,,1,100.00,0.00,100.00",
                        "rules,treats,1,100.00,0.00,100.00");
        assertThat(Run.of("evaluate", folder, WEST, "--model", "rules").refusal())
                .contains("is a split of typed links", "cannot be joined");
    }

    @Test
    void theProtocolStreamRefusesTheOptionsOfASplit() {
        assertThat(Run.of("evaluate", WEST, "--protocol", "stream", "--heart", folder)
                        .refusal())
                .isEqualTo("--heart does not apply to the protocol stream.");
        assertThat(Run.of("evaluate", WEST, "--stream-batch=5").refusal()).contains("goes with --protocol stream");
    }

    @Test
    void modelsAndProtocolsThatIgnoreTypesSaySo() {
        Run drawn = Run.of("evaluate", WEST, "--model", "ra,rules", "--type", "is_in", "--seeds", "1");
        assertThat(rows(drawn)).hasSize(5);
        assertThat(drawn.err()).contains("ra ignores the types");
        assertThat(Run.of("evaluate", WEST, "--model", "ra", "--protocol", "ncn")
                        .ok()
                        .err())
                .contains("types of the links are ignored");
        assertThat(Run.of("suggest", WEST, "--model", "ra", "--for", "RDM").ok().err())
                .contains("ra ignores the types");
        assertThat(Run.of("suggest", WEST, "--model", "rules", "--type-column", "none")
                        .refusal())
                .contains("--type-column");
    }
}
