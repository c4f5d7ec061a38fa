package dev.ritz.model.plus;

import dev.ritz.evidence.Column;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * The kinds of evidence that an explanation tells apart. A column belongs to the first whose words are in its name, so
 * a new column finds its place unasked.
 */
enum Topic {
    EIGENVECTORS("the graph's eigenvectors", "^decoder"),
    FEATURES("features", "words|topics|feature|content"),
    TIMES("times", "recen|latest|time|activity"),
    WEIGHTS("weights", "heavy|weight"),
    DIRECTION("direction", "reverse|(in|out)-degree|(walks|links) (in|out)\\b|sender|receiver"),
    LOOK_ALIKES("look-alike nodes", "look-alike|twin|resembles"),
    SHARED_NEIGHBOURS("shared neighbours", "shared neighbour|Jaccard|neighbourhood|resource allocation|\\b2 steps"),
    WALKS("longer paths", "walk|path|sketch|same component"),
    POPULARITY("popularity", "^(source|target)'s"),
    OTHER("other evidence", "");

    private final String title;
    private final Pattern words;

    Topic(String title, String words) {
        this.title = title;
        this.words = Pattern.compile(words);
    }

    static Topic of(Column column) {
        return Arrays.stream(values())
                .filter(topic -> topic.words.matcher(column.name()).find())
                .findFirst()
                .orElseThrow();
    }

    String title() {
        return title;
    }
}
