package dev.ritz.io.format;

import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.text.Lines;
import java.util.List;
import java.util.regex.Pattern;

/** Cytoscape's simple interaction format: a node alone, or a node, a kind of interaction and one or more targets. */
final class Sif {
    private static final Pattern TABS = Pattern.compile(" *\t\\s*");

    private Sif() {}

    static Draft read(Lines lines, boolean tabs, LinkOptions options) {
        Draft draft = Draft.withoutColumns("SIF", lines.place().at(0), Declared.NOTHING, options);
        boolean typed = draft.usesTypes("interaction");
        for (String line = lines.nextContent(); line != null; line = lines.nextContent()) {
            List<String> words = tabs ? TABS.splitAsStream(line).toList() : lines.words(line);
            if (words.size() == 2 || words.isEmpty() || words.contains("")) {
                throw lines.bad("a line of SIF has one node, or a node, an interaction and its targets");
            }
            draft.links().addNode(words.get(0));
            words.stream()
                    .skip(2)
                    .forEach(target -> draft.addLink(
                            words.get(0), typed ? words.get(1) : "", target, Double.NaN, Double.NaN, false));
        }
        return draft;
    }
}
