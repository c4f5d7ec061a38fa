package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

/** All that the server's page answers, against the command line. */
class PageTest extends InBrowser {
    private static Run ask(String command, PageGraph graph, Object... options) {
        return Run.of(Stream.concat(Stream.of(command, graph.model(folder)), Stream.of(options))
                        .toArray())
                .ok();
    }

    @ParameterizedTest
    @EnumSource
    void everyViewIsSoundAndSaysWhatItIsAboutAndHowFarToTrustIt(PageGraph graph) {
        visit(graph, "");
        String name = graph.name().toLowerCase(Locale.ROOT);
        String pair = (String) browser.evaluate("document.querySelector('a.pair').hash.slice(1)");
        for (String address : List.of("top=10", "node=" + graph.node, "view=pair&" + pair, "view=wrong&top=10")) {
            go(address);
            assertThat(browser.texts(".subject b")).containsExactly(name);
            assertThat(browser.evaluate("document.title").toString())
                    .contains(browser.texts("h1").get(0), name);
            assertThat(browser.texts(".trust > p"))
                    .singleElement()
                    .asString()
                    .doesNotContainPattern("\\bra\\b|held out|precision");
            assertSound();
        }
    }

    @Test
    void opensOnTheBestLinksOfTheWholeGraphAndDownloadsThem() throws IOException {
        visit(PageGraph.PLAIN, "");
        Run best = ask("suggest", PageGraph.PLAIN, "--overall", "--top=25");
        double expected = best.column("confidence").stream()
                .mapToDouble(Double::parseDouble)
                .sum();

        assertThat(browser.texts("a.pair")).isEqualTo(pairsOf(best, "—"));
        assertThat(browser.texts(".trust > p").get(0)).contains("about " + Math.round(expected) + " of these 25");
        browser.find("[aria-label='Download as CSV']").click();
        assertThat(Files.readString(browser.downloaded("plain-best-links.csv"))).isEqualTo(best.out());
    }

    @Test
    void searchClickThroughToAnExplanationAndOnToTheSuggestedNode() throws IOException {
        visit(PageGraph.PLAIN, "");
        Run suggested = ask("suggest", PageGraph.PLAIN, "--for", PageGraph.HOSTILE);
        String first = suggested.column("target").get(0);
        browser.find("#search").sendKeys("onerr");
        browser.find("#search-matches li").click();
        browser.awaitText("h2", "Its likeliest missing links");
        assertThat(browser.texts("a.pair")).isEqualTo(suggested.column("target"));

        browser.find("[aria-label='Download as CSV']").click();
        assertThat(Files.readString(browser.downloaded("plain-suggestions-for-script-img-src-x-onerror-aler.csv")))
                .isEqualTo(suggested.out());
        browser.find("a.pair").click();
        browser.find(".verdict");
        assertThat(browser.texts(".verdict h2")).containsExactly(PageGraph.HOSTILE + " — " + first);
        assertThat(browser.texts(".verdict dd"))
                .containsExactly(browser.texts("td.chance").get(0));
        assertSound();

        browser.find(".verdict h2 a:last-child").click();
        browser.awaitText("h1", first);
    }

    @Test
    void asksAboutAnyPairAndTellsTheSidesApart() {
        visit(PageGraph.TWO_SIDED, "view=pair");
        browser.find("#source").sendKeys("1", Keys.ENTER);
        browser.await("the second box", () -> browser.isTrue("document.activeElement.id === 'target'"));
        browser.focused().sendKeys("1", Keys.ENTER);
        browser.awaitText(".verdict h2", "user 1 — film 1");
        browser.settle();

        assertThat(browser.texts(".paths li"))
                .isNotEmpty()
                .allMatch(path -> path.matches("user 1 — film \\d+ — user \\d+ — film 1"));
        assertThat(browser.texts(".frame .node:has(rect) text"))
                .isNotEmpty()
                .allMatch(label -> label.startsWith("film"));
        assertThat(browser.texts(".frame .node:not(:has(rect)) text"))
                .isNotEmpty()
                .allMatch(label -> label.startsWith("user"));

        go("node=1&side=target");
        assertThat(browser.texts("h1")).containsExactly("Film 1");
        assertThat(browser.texts(".why")).isNotEmpty().anyMatch(why -> why.contains("through user "));
    }

    @Test
    void aTimedDirectedGraphHasNextLinksAndLinksOutAndIn() {
        visit(PageGraph.TIMED, "node=n15");
        List<String> out = Workspace.communities().stream()
                .filter(row -> row.startsWith("n15,"))
                .map(row -> row.substring(4))
                .toList();
        List<String> in = Workspace.communities().stream()
                .filter(row -> row.endsWith(",n15"))
                .map(row -> row.replace(",n15", ""))
                .toList();

        assertThat(browser.texts(".heading .muted")).containsExactly(out.size() + " links out, " + in.size() + " in");
        assertThat(browser.texts("#links h3")).containsExactly("Links in", "Links out");
        assertThat(browser.texts("#links ul:first-of-type a")).containsExactlyInAnyOrderElementsOf(in);
        assertThat(browser.texts("#links ul:last-of-type a")).containsExactlyInAnyOrderElementsOf(out);
        assertThat(browser.texts("a.pair")).allMatch(link -> link.startsWith("→ "));
        browser.find("a.pair").click();
        browser.awaitText(".verdict dt", "next link");
        assertThat(browser.texts("main").get(0)).doesNotContain("missing link");
    }

    @Test
    void allTheLinksOfAHubCanBeReachedAndNoneOfThemMatters() {
        List<String> links = IntStream.range(0, 150)
                .boxed()
                .flatMap(i -> Stream.of("hub," + i, "twin," + i))
                .toList();
        Path graph = new Workspace(folder).pairs("hubs.csv", links);
        visit(
                Server.startTraining(
                        "hubs",
                        () -> Ritz.train(
                                Networks.read(graph, ReadOptions.defaults().withBipartite(false)), Catalog.named("cn")),
                        Access.loopback(),
                        Job.SERIAL),
                "node=hub");
        browser.find("#links button").click();
        browser.awaitText("#links", "All 150 links");
        assertThat(browser.texts("#links a"))
                .isEqualTo(IntStream.range(0, 150).mapToObj(String::valueOf).toList());

        browser.find("a.pair").click();
        browser.awaitText("#explanation", "No single link matters");
        assertThat(browser.texts("#explanation .frame text")).containsAll(browser.texts("#explanation .chip"));
        assertThat(browser.texts("#explanation .drawing").get(0))
                .contains("10 shared neighbours are drawn, and 140 more are not");
    }

    @Test
    void filtersByTypeAndDirection() {
        visit(PageGraph.TYPED, "node=SFO");
        browser.choose("[name=type]", "flies_sometimes_to");
        browser.choose("[name=end]", "target");
        browser.awaitText("a.pair", "←flies_sometimes_to—");

        assertThat(browser.texts("a.pair bdi"))
                .isEqualTo(ask("suggest", PageGraph.TYPED, "--for=SFO", "--type=flies_sometimes_to", "--side=target")
                        .column("source"));
    }

    @Test
    void filtersByAColumnAndSaysWhyNothingIsLeft() {
        visit(PageGraph.PLAIN, "node=n1");
        List<String> red =
                ask("suggest", PageGraph.PLAIN, "--for=n1", "--where=team=red").column("target");
        browser.find("[name=value]").sendKeys("red", Keys.TAB);
        browser.await("the red team", () -> browser.texts("a.pair").equals(red));

        browser.choose("[name=least]", "0.9");
        browser.awaitText(".empty", "a confidence of at least 90%; nodes with team = red");
    }

    @Test
    void showsSimilarNodesAndLinksThatLookWrong() {
        visit(PageGraph.PLAIN, "node=n1");
        assertThat(browser.texts("#similar a"))
                .isEqualTo(ask("similar", PageGraph.PLAIN, "--for=n1").column("target"));

        browser.find("#tab-wrong").click();
        browser.awaitText("h2", "25 links");
        assertThat(browser.texts("a.pair"))
                .containsExactlyInAnyOrderElementsOf(pairsOf(ask("audit", PageGraph.PLAIN, "--top=25"), "—"));
    }

    @ParameterizedTest
    @EnumSource
    void marksComeBackAsAFileThatAnUpdateReads(PageGraph graph) {
        visit(graph, "node=" + graph.node);
        browser.find("tbody tr:nth-child(1) .right").click();
        browser.find("tbody tr:nth-child(2) .wrong").click();
        browser.find("tbody tr:nth-child(3) .wrong").click();
        browser.find("tbody tr:nth-child(3) .wrong").click();
        List<String> before = browser.texts("a.pair");
        browser.find("#tab-marks").click();
        browser.find("main button.primary").click();
        Path marks = browser.downloaded(graph.name().toLowerCase(Locale.ROOT).replace('_', '-') + "-marks.csv");
        assertSound();

        Path updated = folder.resolve("updated.ritz");
        ask("update", graph, marks, "--link-column=link", "--out", updated);
        visit(Http.serve(updated), "node=" + graph.node);
        assertThat(browser.texts("a.pair")).isNotEmpty().doesNotContainAnyElementsOf(before.subList(0, 2));
        assertThat(browser.texts("#links a")).anyMatch(name -> before.get(0).endsWith(name));
    }
}
