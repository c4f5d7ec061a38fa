package dev.ritz.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The files of the pages: this module's resources, and D3 from its WebJar. */
public final class Assets {
    private Assets() {}

    public static String text(String name) {
        return read("/dev/ritz/web/" + name);
    }

    /** It comes with its licence, since a report is a copy of it. */
    public static String d3() {
        String folder = "/META-INF/resources/webjars/d3/" + version("d3");
        return "/*\n" + read(folder + "/LICENSE") + "*/\n" + read(folder + "/dist/d3.min.js");
    }

    private static String version(String library) {
        return read("/META-INF/maven/org.webjars.npm/" + library + "/pom.properties")
                .lines()
                .filter(line -> line.startsWith("version="))
                .map(line -> line.substring(line.indexOf('=') + 1))
                .findFirst()
                .orElseThrow();
    }

    /** Lines end as a browser will read them, which a script's digest depends on. */
    private static String read(String resource) {
        try (InputStream in = Objects.requireNonNull(Assets.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException("Could not read " + resource + ".", e);
        }
    }
}
