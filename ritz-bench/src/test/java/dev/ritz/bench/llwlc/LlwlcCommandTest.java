package dev.ritz.bench.llwlc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Graph;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.subgraph.Subgraphs;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class LlwlcCommandTest {
    @Test
    void runsOnTheLayoutsOfOgbAndMarksWhatIsMissing() throws URISyntaxException {
        List<String> lines = run("1,5", ogbFolders(), "--seeds", "1", "--threads", "1");

        assertThat(cells(lines, ""))
                .contains("ogbl_collab, hits@50, train share 0.15", "ogbl_vessel, auc, train share 0.1");
        assertThat(cells(lines, "The paper's set-up"))
                .startsWith("not run (91.44)", "not run (93.40)", "not run (83.10)");
        // The links are those of ten separate cliques, which is easily learned.
        assertThat(cells(lines, "Defaults").subList(3, 5)).allMatch(cell -> Double.parseDouble(cell) > 90);
        assertThat(cells(lines, "Links")).endsWith("120 (1285465)", "120");
        assertThat(cells(lines, "Nodes within 2 hops").get(4)).isEqualTo("6 ± 0");
    }

    @Test
    void timesAnyModelAndEveryKindOfConstraint() {
        List<String> lines = run("3", "--models", "ra,llwlc", "--nodes", "12", "--degrees", "2", "--repeats", "1");
        assertThat(List.of("`ra`", "`llwlc`", "`neumann-pointwise`", "`vertex-deleted:32`"))
                .allSatisfy(row -> assertThat(cells(lines, row)).hasSize(5).startsWith("12"));
    }

    @Test
    void theLeakGivesALinkItsWholeLaplacianAndLeavesANonLinkAlone() {
        Graph path = Graph.of(3, 0, 1, 1, 2);
        LinkLeftIn leak = new LinkLeftIn(path);
        Subgraph link = Subgraphs.whole(path, 2).around(0, 1);
        Subgraph nonLink = Subgraphs.whole(path, 2).around(0, 2);
        double[] product = new double[3];

        leak.laplacian(link).apply(new double[] {1, 10, 100}, product);
        assertThat(product).containsExactly(-9, -81, 90);
        assertThat(leak.neumann(link, 0).column(1)).containsExactly(1, 2, 1);
        leak.laplacian(nonLink).apply(new double[] {1, 100, 10}, product);
        assertThat(product).containsExactly(-9, 90, -81);
        assertThat(leak.neumann(nonLink, 0).column(1)).containsExactly(1, 1, 2);
    }

    private static String ogbFolders() throws URISyntaxException {
        return Path.of(LlwlcCommandTest.class.getResource("/ogb").toURI()).toString();
    }

    private static List<String> run(String... arguments) {
        StringWriter out = new StringWriter();
        assertThat(new CommandLine(new LlwlcCommand())
                        .setOut(new PrintWriter(out))
                        .execute(arguments))
                .isZero();
        return out.toString().lines().toList();
    }

    private static List<String> cells(List<String> lines, String title) {
        String start = "| " + title + " | ";
        String row = lines.stream()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow();
        return List.of(row.substring(start.length(), row.length() - 2).split(" \\| "));
    }

    @Test
    void theSearchForLeaksTakesTheModelsOfPlainLinks() {
        List<String> models = new CommandLine(new ChanceCommand())
                .getCommandSpec()
                .findOption("--models")
                .getValue();
        assertThat(Catalog.names())
                .filteredOn(name -> !models.contains(name))
                .containsExactly("rules", "complex", "recency");
    }
}
