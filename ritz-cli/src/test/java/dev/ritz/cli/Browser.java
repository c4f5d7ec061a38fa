package dev.ritz.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.AddHasCdp;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.remote.RemoteExecuteMethod;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.ClientConfig;
import org.openqa.selenium.remote.service.DriverCommandExecutor;

/** A headless browser on the path. It can look up no name, so it reaches only files and 127.0.0.1. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final RemoteWebDriver driver;
    private final Path downloads;

    private Browser(RemoteWebDriver driver, Path downloads) {
        this.driver = driver;
        this.downloads = downloads;
        driver.manage().timeouts().implicitlyWait(PATIENCE).scriptTimeout(PATIENCE);
    }

    static Browser chromium(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromiumProgram().orElseThrow().toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-first-run",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--force-prefers-reduced-motion")
                .setExperimentalOption(
                        "prefs",
                        Map.of(
                                "download.default_directory",
                                downloads.toString(),
                                "profile.default_content_setting_values.automatic_downloads",
                                1));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium does not start as root with its sandbox.
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.SEVERE);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver").orElseThrow().toFile())
                .withTimeout(PATIENCE)
                .build();
        return new Browser(
                new RemoteWebDriver(
                        new DriverCommandExecutor(
                                service, new AddHasCdp().getAdditionalCommands(), ClientConfig.defaultConfig()),
                        options),
                downloads);
    }

    /** Skips the calling test if there is none. It has no emulation and no console. */
    static Browser firefox(Path downloads) {
        Optional<Path> program = onPath("firefox-esr").or(() -> onPath("firefox"));
        assumeTrue(
                program.isPresent() && onPath("geckodriver").isPresent(),
                "Needs Firefox and geckodriver on the PATH (.ci/with-browsers installs them)");
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(program.orElseThrow())
                .addArguments("--headless")
                .addPreference("network.dns.disabled", true)
                .addPreference("network.proxy.type", 0)
                .addPreference("browser.download.folderList", 2)
                .addPreference("browser.download.dir", downloads.toString());
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(onPath("geckodriver").orElseThrow().toFile())
                .withTimeout(PATIENCE)
                .build();
        return new Browser(
                new RemoteWebDriver(new DriverCommandExecutor(service, ClientConfig.defaultConfig()), options),
                downloads);
    }

    /** Skips the calling test if there is no browser. */
    static void assumeInstalled() {
        assumeTrue(
                chromiumProgram().isPresent() && onPath("chromedriver").isPresent(),
                "Needs chromium and chromedriver on the PATH (on Debian: apt-get install chromium chromium-driver)");
    }

    /** Where there is Chrome, the driver on the path is more likely to be of its version. */
    private static Optional<Path> chromiumProgram() {
        return onPath("google-chrome").or(() -> onPath("chromium")).or(() -> onPath("chromium-browser"));
    }

    private static Optional<Path> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    void open(URI page) {
        driver.get("about:blank");
        driver.get(page.toString());
    }

    /** A command of Chromium's DevTools. */
    Map<String, Object> emulate(String command, Map<String, Object> parameters) {
        return new AddHasCdp()
                .getImplementation(driver.getCapabilities(), new RemoteExecuteMethod(driver))
                .executeCdpCommand(command, parameters);
    }

    void screen(int width, String scheme) {
        emulate(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        emulate(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        // Pictures are laid out in the frame after their size has changed.
        driver.executeAsyncScript(
                "requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(arguments[0])))");
    }

    /** The rules of axe-core that the page breaks seriously, each with its first place. */
    List<?> accessibilityFaults() {
        if (!isTrue("'axe' in window")) {
            try (InputStream axe = Browser.class.getResourceAsStream("/axe.min.js")) {
                driver.executeScript(new String(axe.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return (List<?>) driver.executeAsyncScript("""
                axe.run({ resultTypes: ["violations"] }).then(({ violations }) => arguments[0](violations
                  .filter(({ impact }) => impact === "serious" || impact === "critical")
                  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)))""");
    }

    /** The text of the page as a PDF on A4, with single spaces. Skips the calling test without pdftotext. */
    String printed() throws IOException {
        assumeTrue(
                onPath("pdftotext").isPresent(),
                "Needs pdftotext on the PATH (on Debian: apt-get install poppler-utils)");
        Object pdf = emulate("Page.printToPDF", Map.of("paperWidth", 8.27, "paperHeight", 11.69))
                .get("data");
        Path file = Files.write(
                downloads.resolve("printed.pdf"), Base64.getDecoder().decode((String) pdf));
        Process reader = new ProcessBuilder("pdftotext", "-raw", "-enc", "UTF-8", file.toString(), "-").start();
        try (InputStream text = reader.getInputStream()) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8).replaceAll("\\s+", " ");
        }
    }

    /** Waits for a download. */
    Path downloaded(String name) {
        Path file = downloads.resolve(name);
        await("the download of " + name, () -> file.toFile().length() > 0);
        return file;
    }

    /** Waits until no part of the page waits for the server. */
    void settle() {
        await(
                "the page to settle",
                () -> isTrue("!!document.querySelector('main > *') && !document.querySelector('.working')"));
    }

    /** Chooses from a menu, as a user's choice would. */
    void choose(String selector, String value) {
        find(selector + " option[value='" + value + "']").click();
    }

    boolean isTrue(String expression) {
        return Boolean.TRUE.equals(evaluate(expression));
    }

    /** Waits for the element. */
    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    WebElement focused() {
        return driver.switchTo().activeElement();
    }

    /** The texts of the elements that there are now. */
    List<String> texts(String selector) {
        List<?> texts = (List<?>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector);
        return texts.stream().map(String.class::cast).toList();
    }

    Object evaluate(String expression) {
        return driver.executeScript("return " + expression);
    }

    void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("Waited in vain for " + what + "; the page says " + texts("main"));
            }
            driver.executeAsyncScript("setTimeout(arguments[0], 20)");
        }
    }

    void awaitText(String selector, String part) {
        await(part + " in " + selector, () -> texts(selector).stream().anyMatch(text -> text.contains(part)));
    }

    /** The console's errors since the last call. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
