package dev.ritz.web.report;

import dev.ritz.HeldOutFigures;
import dev.ritz.LinkModel;
import dev.ritz.Query;
import dev.ritz.explain.Explanation;
import dev.ritz.explain.Node;
import dev.ritz.graph.Side;
import dev.ritz.support.AtomicFile;
import dev.ritz.web.Assets;
import dev.ritz.web.Scripts;
import dev.ritz.web.view.About;
import dev.ritz.web.view.Listing;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * One HTML file: a fixed shell, scripts, and the data that they draw. A user's text is only ever in the data, and the
 * page's policy lets no script run but its own and nothing load.
 *
 * @param name what the title calls the graph
 * @param module the script that draws the data
 */
public record Report(String name, Object data, String module) {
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

    private record Content(String name, String date, Object data) {}

    private record OfPair(About about, HeldOutFigures heldOut, Explanation why) {}

    private record OfLinks(About about, Listing listing) {}

    /** The side is that of the list which the confidence is from. */
    public static Report of(String name, LinkModel model, Explanation why, Side side) {
        About about = About.of(name, model);
        Node asked = side == Side.TARGET && !(about.directed() && about.twoSided()) ? why.target() : why.source();
        HeldOutFigures heldOut =
                model.heldOut(Query.forNode(asked.name()).on(side).type(why.type()));
        return new Report(name, new OfPair(about, heldOut, why), "report/explain.js");
    }

    public static Report of(String name, LinkModel model, Listing listing) {
        return new Report(name, new OfLinks(About.of(name, model), listing), "report/suggest.js");
    }

    /** Writes the file whole or not at all. */
    public void write(Path file) {
        AtomicFile.write(file, out -> out.write(html().getBytes(StandardCharsets.UTF_8)));
    }

    /** The whole page, which bears today's date. */
    public String html() {
        String script = Scripts.bundle(module);
        String all = script.contains("d3.") ? Assets.d3() + ";\n" + script : script;
        Content content =
                new Content(name, LocalDate.now(ZoneId.systemDefault()).toString(), data);
        // JSON has a < only inside strings, and without one nothing can end the element or open a comment.
        String json = JSON.writeValueAsString(content).replace("<", "\\u003c");
        String digest = Base64.getEncoder().encodeToString(DigestUtils.sha256(all));
        return SHELL.formatted(digest, Assets.text("ritz.css"), json, all);
    }
}
