package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The server's page under a keyboard, a finger, and a server that is slow, away or changing. */
class PageHandlingTest extends InBrowser {
    private static void delayAnswers(int milliseconds) {
        browser.emulate("Network.enable", Map.of());
        browser.emulate(
                "Network.emulateNetworkConditions",
                Map.of("offline", false, "latency", milliseconds, "downloadThroughput", -1, "uploadThroughput", -1));
    }

    @Test
    void theKeyboardAloneReachesAnExplanationReturnsAndOpensItAgain() {
        visit(PageGraph.PLAIN, "");
        browser.focused().sendKeys("n1", Keys.ENTER);
        browser.awaitText("h2", "Its likeliest");
        for (int stop = 0; stop < 20 && !browser.isTrue("document.activeElement.matches('a.pair')"); stop++) {
            browser.focused().sendKeys(Keys.TAB);
        }
        String first = browser.texts("a.pair").get(0);
        for (int round = 0; round < 2; round++) {
            browser.focused().sendKeys(Keys.ENTER);
            browser.awaitText("#explanation:focus h2", "n1 — " + first);
            browser.focused().sendKeys(Keys.ESCAPE);
            browser.find("#explanation[hidden]");
            assertThat(browser.texts("a.pair:focus")).containsExactly(first);
        }
    }

    @Test
    void theFocusStaysWhileAListOrTheRemovalsLoad() {
        visit(PageGraph.PLAIN, "node=n1");
        browser.find("[name=top]").sendKeys(Keys.DOWN);
        browser.await("a longer list", () -> browser.texts("a.pair").size() > 10);
        assertThat(browser.texts("[name=top]:focus")).hasSize(1);

        delayAnswers(1_000);
        try {
            browser.find("a.pair").sendKeys(Keys.ENTER);
            browser.awaitText("#explanation .working", "Taking links away");
            browser.focused().sendKeys(Keys.TAB);
            browser.settle();
            assertThat(browser.texts(".verdict h2 a:focus")).containsExactly("n1");
        } finally {
            delayAnswers(0);
        }
    }

    @Test
    void aSlowServerShowsWorkInPlaceOfTheLastExplanationAndThenATimeLimit() {
        visit(PageGraph.PLAIN, "node=n1");
        browser.find("a.pair").click();
        browser.find("#explanation .removals");
        browser.evaluate(
                "((timeout) => { AbortSignal.timeout = () => timeout.call(AbortSignal, 1500); })(AbortSignal.timeout)");
        delayAnswers(20_000);
        try {
            browser.find("tr:nth-child(2) a.pair").click();
            browser.awaitText("#explanation .working", "Working out why");
            assertThat(browser.texts(".verdict")).isEmpty();
            browser.awaitText("#explanation .problem", "has not answered within 60 seconds");
        } finally {
            delayAnswers(0);
        }
    }

    @Test
    void aReplacedModelIsAnnouncedAndTheListAgreesWithTheExplanation() {
        Path graph = new Workspace(folder).pairs("changing.csv", Workspace.communities());
        Path model = folder.resolve("changing.ritz");
        Run.of("train", graph, "--model=ra", "--out", model).ok();
        Http http = new Http(visit(Http.serve(model), "node=n1").uri());
        List<String> old = browser.texts("td.chance");
        Run.of("train", graph, "--model=ra", "--missing=0.4", "--out", model).ok();
        browser.await(
                "the new model",
                () -> http.get("health").json().get("modelVersion").intValue() == 2);

        browser.find("a.pair").click();
        browser.awaitText(".notice", "The model was replaced");
        browser.find(".verdict");
        assertThat(browser.texts("td.chance"))
                .isNotEqualTo(old)
                .startsWith(browser.texts(".verdict dd").get(0));
    }

    @Test
    void aFailedMoveShowsNoOldNodeAndTheErrorGoesWhenTheServerIsBack() {
        Server server = visit(PageGraph.PLAIN, "node=n1");
        int port = server.uri().getPort();
        server.close();
        go("node=n2");
        assertThat(browser.texts("h1")).containsExactly("n2");
        assertThat(browser.texts("a.pair")).isEmpty();
        assertThat(browser.texts(".failure").get(0)).contains("cannot be reached");

        try (Server back =
                Server.start(PageGraph.PLAIN.model(folder), new Access("127.0.0.1", port, null), Job.SERIAL)) {
            browser.find("a.pair");
            assertThat(back.uri().getPort()).isEqualTo(port);
            assertThat(browser.texts(".failure, .notice:not(:empty)")).isEmpty();
        }
    }

    @Test
    void takesATokenWithSpacesAroundItAndOffersTheNearestNames() {
        Access access = new Access("127.0.0.1", 0, new Workspace(folder).file("token", "sesame"));
        visit(Server.start(PageGraph.PLAIN.model(folder), access, Job.SERIAL), "node=N17");
        assertThat(browser.accessibilityFaults()).isEmpty();
        browser.find("#token").sendKeys("barley", Keys.ENTER);
        browser.awaitText(".problem", "That token was refused");
        browser.find("#token").sendKeys("sesame ", Keys.ENTER);
        browser.find(".failure a.chip").click();
        browser.awaitText("h1", "n17");

        assertThat(browser.errors()).allMatch(error -> error.matches(".*status of 40[14].*"));
    }

    @Test
    void searchPutsTheVeryNameFirstSaysWhenNoneMatchesAndOpensNull() {
        visit(PageGraph.PLAIN, "");
        browser.find("#search").sendKeys("Zoë");
        browser.await(
                "Zoë before Zoe", () -> browser.texts("#search-matches bdi").equals(List.of("Zoë", "Zoe")));
        browser.find("#search").sendKeys("x");
        browser.awaitText(".popup", "No match for “Zoëx”");
        assertThat(browser.accessibilityFaults()).isEmpty();

        browser.find("#search").clear();
        browser.find("#search").sendKeys("null", Keys.ENTER);
        browser.awaitText("#links", "All 2 links");
        assertThat(browser.texts("h1")).containsExactly("null");
    }

    @Test
    void onAPhoneASwipeOnALabelScrollsAndControlsHaveRoomForAFinger() {
        visit(PageGraph.PLAIN, "node=n1");
        browser.screen(390, "light");
        browser.emulate("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        try {
            assertThat(browser.evaluate("""
                    [...document.querySelectorAll("button, select, input, summary, nav a")]
                      .filter((control) => control.offsetHeight > 0 && control.offsetHeight < 44).map((control) => control.outerHTML)""")).isEqualTo(List.of());
            browser.evaluate("document.querySelector('.frame text.main').scrollIntoView({ block: 'center' })");
            Number before = (Number) browser.evaluate("scrollY");
            Number x = (Number)
                    browser.evaluate("document.querySelector('.frame text.main').getBoundingClientRect().x + 4");
            for (int step = 0; step <= 10; step++) {
                browser.emulate(
                        "Input.dispatchTouchEvent",
                        Map.of(
                                "type",
                                step == 0 ? "touchStart" : "touchMove",
                                "touchPoints",
                                List.of(Map.of("x", x, "y", 400 + 20 * step))));
            }
            browser.emulate("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
            browser.await("the page to scroll", () -> browser.isTrue("scrollY < " + before + " - 100"));
        } finally {
            browser.emulate("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
        }
    }
}
