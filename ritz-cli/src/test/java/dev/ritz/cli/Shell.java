package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;

/** Runs shell scripts in a folder, with the archive's launcher on the path as {@code ritz}. */
final class Shell {
    private static final long PATIENCE_SECONDS = 120;

    private final Path home;
    private final Path folder;

    /** A script that is running. One that starts with {@code exec ritz} is the JVM's own process. */
    record Started(Process process, Path out, Path err) {
        /** Waits for something that the script brings about while it runs. */
        void await(Callable<Boolean> condition) throws Exception {
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
            while (!condition.call()) {
                if (process.waitFor(10, TimeUnit.MILLISECONDS) || System.nanoTime() > deadline) {
                    process.destroyForcibly();
                    throw new AssertionError("It did not get that far: " + Files.readString(err));
                }
            }
        }

        Run finish() throws IOException, InterruptedException {
            boolean ended = process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
            process.destroyForcibly();
            assertThat(ended).as("ended in time").isTrue();
            return new Run(
                    process.exitValue(),
                    Files.readString(out),
                    Files.readString(err).replaceAll("(?m)^(WARNING: Using incubator|Picked up ).*\n", ""));
        }
    }

    /** Lays out the archive under a temporary folder, with one jar that points to the classes under test. */
    Shell(Path temporary) throws IOException {
        home = Files.createDirectory(temporary.resolve("Ritz home"));
        folder = Files.createDirectory(temporary.resolve("my work"));
        PathUtils.copyDirectory(Path.of("src/dist"), home);
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Pattern.compile(File.pathSeparator)
                                .splitAsStream(System.getProperty("java.class.path"))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        Path jar = Files.createDirectory(home.resolve("lib")).resolve("all.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }

    Workspace files() {
        return new Workspace(folder);
    }

    Started start(String script) throws IOException {
        Path out = Files.createTempFile(home, "out", "");
        Path err = Files.createTempFile(home, "err", "");
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment()
                .putAll(Map.of(
                        "PATH", home.resolve("bin") + File.pathSeparator + System.getenv("PATH"),
                        "JAVA_HOME", System.getProperty("java.home"),
                        // These runs are too short to repay the optimising compiler, or a cache of classes.
                        "JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                        "RITZ_CACHE", "/dev/null/none",
                        "LC_ALL", "C"));
        return new Started(builder.start(), out, err);
    }

    Run run(String script) throws IOException, InterruptedException {
        return start(script).finish();
    }
}
