package dev.ritz.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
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
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.remote.RemoteExecuteMethod;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.ClientConfig;
import org.openqa.selenium.remote.service.DriverCommandExecutor;

/** The headless Chromium on the path. It can look up no name, so it reaches only files and 127.0.0.1. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final RemoteWebDriver driver;
    private final HasCdp devTools;

    private Browser(Path chromium, Path chromedriver, Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.toFile())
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
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium does not start as root with its sandbox.
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.SEVERE);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.toFile())
                .withTimeout(PATIENCE)
                .build();
        AddHasCdp cdp = new AddHasCdp();
        driver = new RemoteWebDriver(
                new DriverCommandExecutor(service, cdp.getAdditionalCommands(), ClientConfig.defaultConfig()), options);
        devTools = cdp.getImplementation(driver.getCapabilities(), new RemoteExecuteMethod(driver));
        driver.manage().timeouts().implicitlyWait(PATIENCE);
    }

    /** Skips the calling test if there is no browser. */
    static void assumeInstalled() {
        assumeTrue(
                chromium().isPresent() && onPath("chromedriver").isPresent(),
                "Needs chromium and chromedriver on the PATH (on Debian: apt-get install chromium chromium-driver)");
    }

    static Browser start(Path downloads) {
        return new Browser(chromium().orElseThrow(), onPath("chromedriver").orElseThrow(), downloads);
    }

    /** Where there is Chrome, the driver on the path is more likely to be of its version. */
    private static Optional<Path> chromium() {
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
        screen(1200, "light");
        driver.get(page.toString());
    }

    void screen(int width, String scheme) {
        devTools.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        devTools.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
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
                throw new AssertionError("Waited in vain for " + what + "; the console has " + errors());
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
