package dev.ritz.io.format;

import dev.ritz.graph.Side;
import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.text.Lines;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Cytoscape's simple interaction format: a node alone, or a node, a kind of interaction and one or more targets. */
final class Sif {
    private static final Pattern TABS = Pattern.compile(" *\t\\s*");
    private static final Pattern COMMENT = Pattern.compile("[#%]+(\\s.*)?");

    private final Draft draft;
    private final boolean typed;
    private final Set<String> interactions = new HashSet<>();
    private boolean hashtags;

    private Sif(Draft draft) {
        this.draft = draft;
        typed = draft.usesTypes("interaction");
    }

    static Draft read(Lines lines, boolean tabs, LinkOptions options) {
        Sif sif = new Sif(Draft.withoutColumns("SIF", lines.place().at(0), Declared.NOTHING, options));
        List<List<String>> marked = new ArrayList<>();
        for (String line = lines.next(); line != null; line = lines.next()) {
            String text = line.strip();
            if (text.isEmpty() || COMMENT.matcher(text).matches()) {
                continue;
            }
            List<String> words = tabs ? TABS.splitAsStream(text).toList() : lines.words(text);
            if (text.startsWith("#") || text.startsWith("%")) {
                marked.add(words);
            } else if (words.size() == 2 || words.isEmpty() || words.contains("")) {
                throw lines.bad("a line of SIF has one node, or a node, an interaction and its targets");
            } else {
                sif.add(words);
            }
        }
        marked.stream().filter(sif::isLink).toList().forEach(sif::add);
        return sif.draft;
    }

    /** A line that starts like {@code #java} is a link of that node, unless it is a header or a link that was commented out. */
    private boolean isLink(List<String> words) {
        return words.size() > 2
                && (interactions.isEmpty() || interactions.contains(words.get(1)))
                && (hashtags || !draft.links().hasNode(Side.SOURCE, words.get(0).substring(1)));
    }

    private void add(List<String> words) {
        draft.links().addNode(words.get(0));
        for (String target : words.subList(Math.min(2, words.size()), words.size())) {
            interactions.add(words.get(1));
            hashtags |= target.startsWith("#");
            draft.addLink(words.get(0), typed ? words.get(1) : "", target, Double.NaN, Double.NaN, false);
        }
    }
}
