package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.web.server.Server;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of the pages share: one Chromium for each class, servers that end with a test, and the checks of any view. */
abstract class InBrowser {
    @TempDir
    static Path folder;

    static Browser browser;

    private final List<Server> servers = new ArrayList<>();

    /** Starts once, but here, so that each test is reported as skipped with the reason. */
    @BeforeEach
    void startBrowser() {
        Browser.assumeInstalled();
        if (browser == null) {
            browser = Browser.chromium(folder);
        }
        browser.screen(1280, "light");
        browser.errors();
    }

    @AfterEach
    void stopServers() {
        if (browser != null) {
            browser.open(URI.create("about:blank"));
        }
        servers.forEach(Server::close);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    Server visit(Server server, String address) {
        servers.add(server);
        browser.open(server.uri().resolve("#" + address));
        browser.settle();
        return server;
    }

    Server visit(PageGraph graph, String address) {
        return visit(Http.serve(graph.model(folder)), address);
    }

    /** Moves within the page, as a link would. */
    static void go(String address) {
        browser.evaluate(
                "new Promise((moved) => { addEventListener('hashchange', moved, { once: true }); location.hash = '"
                        + address + "'; }).then(() => true)");
        browser.settle();
    }

    /** Wide and light, then narrow and dark. An open alert would fail any of these commands. */
    static void assertSound() {
        browser.settle();
        assertThat(browser.accessibilityFaults()).isEmpty();
        Object light = browser.evaluate("getComputedStyle(document.body).backgroundColor");
        browser.screen(390, "dark");
        assertThat(browser.isTrue("document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
                .as("fits a phone")
                .isTrue();
        assertThat(browser.evaluate("getComputedStyle(document.body).backgroundColor"))
                .isNotEqualTo(light);
        assertThat(browser.accessibilityFaults()).isEmpty();
        assertThat(browser.texts(".frame .node text")).doesNotContain("");
        assertThat(browser.texts("main").get(0)).doesNotContain("undefined", "NaN", "[object");
        assertThat(browser.texts("img")).isEmpty();
        assertThat(browser.errors()).isEmpty();
        browser.screen(1280, "light");
    }

    /** The pairs of a command's rows, as a list writes them. */
    static List<String> pairsOf(Run run, String arrow) {
        return run.ok().csv().stream()
                .map(row -> row.getField("source") + " " + arrow + " " + row.getField("target"))
                .toList();
    }
}
