package dev.ritz.web.report;

import dev.ritz.explain.Explanation;
import dev.ritz.support.AtomicFile;
import dev.ritz.web.Assets;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * One HTML file: a fixed shell, scripts, and the data that they draw. A user's text is only ever in the data, and the
 * page's policy lets no script run but its own and nothing load.
 *
 * @param scripts the names of {@link Assets}, in the order in which they run
 */
public record Report(Object data, List<String> scripts) {
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .build();

    private static final String SHELL = """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-%s'; style-src 'unsafe-inline'; img-src data:">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Ritz</title>
            <link rel="icon" href="data:,">
            <style>%s</style>
            </head>
            <body>
            <noscript>This report needs JavaScript, though no network.</noscript>
            <script type="application/json" id="data">%s</script>
            <script>%s</script>
            </body>
            </html>
            """;

    public static Report of(Explanation explanation) {
        return new Report(
                explanation, List.of("cytoscape.js", "dom.js", "network.js", "explanation.js", "explain-report.js"));
    }

    /** Writes the file whole or not at all. */
    public void write(Path file) {
        String script = scripts.stream().map(Assets::text).collect(Collectors.joining(";\n"));
        // JSON has a < only inside strings, and without one nothing can end the element or open a comment.
        String json = JSON.writeValueAsString(data).replace("<", "\\u003c");
        String html = SHELL.formatted(digest(script), Assets.text("ritz.css"), json, script);
        AtomicFile.write(file, out -> out.write(html.getBytes(StandardCharsets.UTF_8)));
    }

    private static String digest(String script) {
        try {
            return Base64.getEncoder()
                    .encodeToString(
                            MessageDigest.getInstance("SHA-256").digest(script.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }
}
