package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From a file to an answer, in the browser. */
class UploadPageTest extends InBrowser {
    private static Server uploads() {
        return Server.startForUploads(PageOptions::parse, Access.loopback(), Job.SERIAL);
    }

    private static void choose(Browser in, String menu, String value) {
        in.choose(menu, value);
        in.settle();
    }

    @ParameterizedTest
    @ValueSource(strings = {"chromium", "firefox"})
    void aFileBecomesLinksAnExplanationAndTheModelThatTheCommandMakes(String kind, @TempDir Path own)
            throws IOException {
        Workspace files = new Workspace(own);
        Stream<String> rows = Workspace.communities().stream().map(pair -> pair + "," + pair.length());
        Path graph = files.file(
                "calls.csv",
                Stream.concat(Stream.of("caller,callee,minutes"), rows).toArray(String[]::new));
        Stream<String> names = IntStream.range(0, 30).mapToObj(i -> "n" + i + ",Person " + i);
        Path people = files.file(
                "people.csv", Stream.concat(Stream.of("id,title"), names).toArray(String[]::new));
        Path downloads = Files.createDirectory(own.resolve("downloads"));
        try (Server server = uploads();
                Browser in = kind.equals("firefox") ? Browser.firefox(downloads) : Browser.chromium(downloads)) {
            in.open(server.uri());
            in.find("#file-links").sendKeys(graph.toString());
            in.find("#file-nodes").sendKeys(people.toString());
            in.find("#label-column");
            choose(in, "#source-column", "callee");
            choose(in, "#target-column", "caller");
            choose(in, "#weight-column", "minutes");
            choose(in, "#direction", "--directed");
            choose(in, "#label-column", "title");
            choose(in, "#model", "ra");
            assertThat(in.texts(".rows th")).containsExactly("Tocaller", "Fromcallee", "Weightminutes");
            assertThat(in.texts(".outcome").get(0))
                    .startsWith("calls.csv: " + Workspace.communities().size() + " directed links");
            String command = in.texts(".command").get(0);

            in.find("#train").click();
            in.find("a.pair").click();
            in.awaitText(".verdict h2", " → Person ");
            in.find("#explanation .frame text");
            in.find("#tab-file").click();
            in.find("#save-model").click();

            Run.of(Stream.of(command.split(" ", -1))
                            .skip(1)
                            .map(word -> word.contains(".") ? own.resolve(word) : word)
                            .toArray())
                    .ok();
            assertThat(in.downloaded("calls.ritz")).hasSameBinaryContentAs(own.resolve("calls.ritz"));
        }
    }

    @Test
    void aDroppedFileThatIsUnclearGetsButtonsForItsReadings() {
        visit(uploads(), "");
        assertThat(browser.texts(".drop").get(0)).contains("64 MB");
        assertSound();
        browser.evaluate("""
                ((dataTransfer) => {
                  dataTransfer.items.add(new File(["a,b,c\\nb,c,a\\nc,a,b\\nd,a,c\\nb,d,a\\nc,b,d\\n"], "<img src=x>.csv"));
                  document.querySelector(".drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                })(new DataTransfer())""");
        browser.awaitText(".outcome.bad", "Ritz cannot use it yet");
        assertThat(browser.texts(".outcome").get(0)).doesNotContain("--", "ritz-upload");
        assertThat(browser.texts("#train:disabled")).hasSize(1);
        assertSound();

        browser.find(".outcome button").click();
        browser.find("#train:enabled");
        browser.find("#forget").click();
        browser.find("#file-links");
    }

    @Test
    void trainingThatEndsBeforeThePageAsksStillLeadsToTheLinks(@TempDir Path own) throws IOException {
        Path graph =
                new Workspace(own).file("pairs.csv", Workspace.communities().toArray(String[]::new));
        visit(uploads(), "");
        browser.find("#file-links").sendKeys(graph.toString());
        choose(browser, "#model", "ra");
        browser.evaluate("""
                ((send) => { window.fetch = async (address, request) => {
                  const answer = await send(address, request);
                  while (String(address).includes("upload/train") && (await (await send("v1/model")).json()).error);
                  return answer;
                }; })(fetch.bind(window))""");

        browser.find("#train").click();

        assertThat(browser.find("a.pair").getText()).contains("n");
    }

    @Test
    void trainingShowsItsProgressAndCanBeCancelled() {
        Http http = new Http(visit(uploads(), "").uri());
        browser.find("#file-links")
                .sendKeys(Path.of("../examples/flights.csv")
                        .toAbsolutePath()
                        .normalize()
                        .toString());
        browser.find("#train").click();
        browser.awaitText("[role=status]", "Step ");
        assertThat(browser.accessibilityFaults()).isEmpty();
        browser.find("#cancel").click();

        browser.awaitText("[role=status]", "Training was cancelled");
        assertThat(http.get("v1/model").refusal(503)).contains("no model");
    }
}
