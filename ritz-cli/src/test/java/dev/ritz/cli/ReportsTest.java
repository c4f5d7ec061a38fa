package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.evidence.Feature;
import dev.ritz.web.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every report, on a screen and on paper. */
class ReportsTest extends InBrowser {
    private static final String NAME = PageGraph.HOSTILE;

    private static Run open(Object... command) {
        Path file = folder.resolve(command[0] + ".html");
        Run run = Run.of(Stream.concat(Stream.of(command), Stream.of("--report", file))
                        .toArray())
                .ok();
        browser.open(file.toUri());
        browser.screen(1280, "light");
        return run;
    }

    private static Path communities() {
        return new Workspace(folder).pairs("communities.csv", Workspace.communities());
    }

    @Test
    void suggestionsHaveEachPairOnceAndPrintWhole() throws IOException {
        Run run = open("suggest", communities(), "--model=ra", "--top=5");
        List<Set<String>> pairs = run.csv().stream()
                .map(row -> Set.of(row.getField("source"), row.getField("target")))
                .distinct()
                .toList();
        assertThat(pairs).hasSizeBetween(26, run.csv().size() - 1);
        assertThat(browser.texts("tbody tr")).hasSize(25);
        assertThat(browser.isTrue(
                        "document.querySelector('tbody tr:nth-child(5)').getBoundingClientRect().bottom < 800"))
                .isTrue();
        assertThat(browser.evaluate("document.title").toString())
                .startsWith("The likeliest missing links of each node · communities · ")
                .matches(".* \\d+ \\w+ \\d{4}");
        assertSound();

        String paper = browser.printed();
        assertThat(Pattern.compile("(n\\d+) — (n\\d+)")
                        .matcher(paper)
                        .results()
                        .map(found -> Set.of(found.group(1), found.group(2))))
                .containsExactlyInAnyOrderElementsOf(pairs);
        assertThat(paper)
                .contains("A confidence is the chance", "suggested links")
                .contains(browser.texts(".frame text"));
        assertThat(browser.texts("tbody tr")).hasSize(25);
    }

    @Test
    void theTableSortsBothWaysAndANodeBetweenLeadsToItsRows() {
        open("suggest", PageGraph.PLAIN.model(folder), "--overall", "--top=6");
        List<String> falling = browser.texts(".pair");
        browser.find("#sort-confidence").click();
        assertThat(browser.texts("[aria-sort=ascending] :focus")).containsExactly("Confidence ▲");
        assertThat(browser.texts(".pair")).startsWith(falling.get(5)).endsWith(falling.get(0));

        browser.find(".node:has([style*='--edge'])").click();
        browser.awaitText(".found", "between the ends");
        assertThat(browser.texts("tbody tr")).isNotEmpty();
    }

    @Test
    void aSearchPutsWholeNamesFirstHidesNoMatchAndNamesTheCap() {
        open("suggest", new Workspace(folder).pairs("ring.csv", Workspace.ring(1_100)), "--model=ra");
        assertThat(browser.texts(".found").get(0)).contains("holds only", "1,000 rows more");

        browser.find("input").sendKeys("32");
        assertThat(browser.texts(".pair").get(0).split(" ", -1)).contains("32");
        assertThat(browser.texts(".pair"))
                .allMatch(pair -> pair.contains("32"))
                .anyMatch(pair -> !List.of(pair.split(" ", -1)).contains("32"));
        assertThat(browser.texts(".found").get(0)).contains("for “32”", "only contains it", "holds only");
        browser.find("input").sendKeys("?");
        assertThat(browser.texts(".found").get(0)).startsWith("No row for “32?”");
    }

    @Test
    void aReportWithoutSuggestionsGivesTheReason() {
        open("suggest", communities(), "--model=ra", "--min-confidence=0.999");
        browser.awaitText(".empty", "a confidence of at least 99.9%");

        open("suggest", new Workspace(folder).pairs("triangle.csv", "a,b", "b,c", "c,a"), "--model=ra");
        browser.awaitText(".empty", "is there already");
        assertSound();
    }

    @Test
    void anAuditIsNamedForItsFolderIfItsFileSaysNothing() throws IOException {
        Path graph = new Workspace(Files.createDirectory(folder.resolve("club")))
                .pairs("edges.csv", Workspace.communities());
        open("audit", graph, "--model=ra", "--top=10");

        assertThat(browser.texts(".subject b, h1")).containsExactly("club/edges", "Links that look wrong");
        assertSound();
    }

    @Test
    void anExplanationStartsWithTheReasonAndFoldsTheSpectrumAway() throws IOException {
        open("explain", PageGraph.PLAIN.model(folder), NAME, "n9");
        assertThat(browser.texts("h1")).containsExactly(NAME + " — n9");
        assertThat(browser.texts(".reason").get(0)).startsWith("They share ");
        assertThat(browser.texts(".gloss")).isNotEmpty().doesNotContain("");
        assertThat(browser.evaluate("document.body.innerText").toString()).doesNotContain("Neumann", "Ritz value");
        assertSound();
        assertThat(browser.printed()).contains("They share", "Around the pair", "linked to both");

        browser.find(".drawing summary").click();
        browser.find(".drawing option:last-child").click();
        browser.awaitText(".legend", "below 0");
    }

    @Test
    void everyKindOfEvidenceHasItsGloss() {
        assertThat(Assets.text("common/evidence.js"))
                .contains(Stream.of(Feature.Group.values())
                        .map(group -> "\"" + group.title() + "\":")
                        .toList());
    }

    @Test
    void aLabelThatDoesNotFitGivesWayToTheNameUntilTheZoomMakesRoom() {
        Stream<String> rows =
                IntStream.range(0, 30).mapToObj(i -> "n" + i + ",The Honourable Member for the District of Number" + i);
        Path nodes = new Workspace(folder)
                .file("members.csv", Stream.concat(Stream.of("id,title"), rows).toArray(String[]::new));
        open("explain", communities(), "n0", "n9", "--model=ra", "--nodes", nodes, "--label-column=title");
        browser.screen(390, "light");
        assertThat(browser.texts(".frame text")).isNotEmpty().allMatch(label -> label.matches("n\\d+"));

        IntStream.range(0, 3)
                .forEach(step -> browser.find("[aria-label='Zoom in']").click());
        assertThat(browser.texts(".frame text"))
                .anyMatch(label -> label.startsWith("The Honourable"))
                .noneMatch(label -> label.contains("…"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"buddy", "ranking"})
    void anEvaluationHasEveryChartAndPrintsEveryColumn(String protocol) throws IOException {
        open("evaluate", communities(), "--model=cn,pa", "--seeds=2", "--protocol", protocol);
        browser.await("five charts", () -> browser.texts("svg.chart").size() == 5);

        assertThat(browser.texts("tbody th")).containsExactlyInAnyOrder("cn", "pa");
        assertThat(browser.texts("svg.chart [data-series]")).hasSize(10);
        assertThat(browser.texts(".glossary dd")).doesNotContain("");
        assertSound();
        assertThat(browser.printed())
                .contains("Spread over seeds", "ROC", "Precision and recall", "Calibration", "Accuracy by degree")
                .contains(browser.texts("thead th"));
    }

    @Test
    void anEvaluationListsVariantsApartAndNamesNoBestOnATie() {
        open(
                "evaluate",
                new Workspace(folder).pairs("ring.csv", Workspace.ring(60)),
                "--model=aa,ra,katz",
                "--vary=damping=0.01,0.02");

        assertThat(browser.texts("tbody th"))
                .containsExactly("aa", "ra", "katz", "katz damping=0.01", "katz damping=0.02");
        assertThat(browser.texts(".reason").get(0)).contains("cannot be told apart");
        assertThat(browser.texts("td")).contains("tied", "reference");
        assertSound();
    }

    @Test
    void anEmbeddingKeepsItsNumbersInViewBesideALongNameAndShowsLossesInRed() throws IOException {
        String longName = "x".repeat(200);
        open(
                "embed",
                new Workspace(folder).pairs("small.csv", NAME + ",a", "a,b", "b,c", "c," + NAME, "c," + longName));
        browser.awaitText("svg circle title", NAME);

        assertThat(browser.texts("tbody th")).contains(NAME, longName);
        assertThat(browser.texts("canvas.matrix")).hasSize(3);
        assertThat(browser.isTrue(
                        "((frame) => frame.scrollWidth <= frame.clientWidth)(document.querySelector('.capped'))"))
                .isTrue();
        assertThat(browser.texts(".legend li:has([style*='--down'])")).containsExactly("wrongly lost");
        assertSound();
        assertThat(browser.printed()).contains(browser.texts(".vectors td"));
    }
}
