package dev.ritz.io.table;

import dev.ritz.io.text.Lines;
import dev.ritz.io.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What NetworkX's write_edgelist writes by default: two names and a Python dict, whose keys become columns. */
final class NetworkXRows {
    private static final Pattern DICT_START = Pattern.compile("[ ,;|\\t]\\{(?:'|}\\s*$)");

    private final Lines lines;
    private final char delimiter;
    private final List<String> keys;

    private NetworkXRows(Lines lines, char delimiter, List<String> keys) {
        this.lines = lines;
        this.delimiter = delimiter;
        this.keys = keys;
    }

    /** Null if the text is of another kind. */
    static @Nullable Grid open(Lines lines, String sample) {
        String first = sample.lines().findFirst().orElse("");
        int dict = dictStart(first);
        if (dict < 0) {
            return null;
        }
        List<String> keys = sample.lines()
                .flatMap(line -> entries(line).keySet().stream())
                .distinct()
                .toList();
        NetworkXRows rows = new NetworkXRows(lines, first.charAt(dict), keys);
        List<String> columns =
                Stream.concat(Stream.of("source", "target"), keys.stream()).toList();
        return new Grid("NetworkX edge list", lines.place().at(0), columns, rows::next);
    }

    /** The place of the delimiter before the dict that ends the line, or -1. */
    private static int dictStart(String line) {
        Matcher dict = DICT_START.matcher(line);
        return dict.find() && line.strip().endsWith("}") ? dict.start() : -1;
    }

    private static Map<String, String> entries(String line) {
        int dict = dictStart(line);
        return dict < 0 ? Map.of() : PythonDict.entries(line.substring(dict + 1).strip());
    }

    private @Nullable Row next() {
        String line = lines.next();
        if (line == null) {
            return null;
        }
        int dict = dictStart(line);
        if (dict < 0 && (line.isBlank() || line.startsWith("#"))) {
            return new Row(lines.place().number(), List.of());
        }
        List<String> cells = new ArrayList<>(
                List.of(line.substring(0, Math.max(0, dict)).split(Pattern.quote(String.valueOf(delimiter)), 3)));
        if (cells.size() != 2) {
            throw lines.bad(
                    "a line of NetworkX has two names and a dict in braces; if names hold the delimiter, write the file with another");
        }
        Map<String, String> entries = entries(line);
        if (entries.containsKey("weight") && !keys.contains("weight")) {
            throw lines.bad("this link has a " + Phrases.quote("weight")
                    + ", and the first ones have none; write the file with data=['weight']");
        }
        // NetworkX takes a missing weight for 1.
        keys.forEach(key -> cells.add(entries.getOrDefault(key, key.equals("weight") ? "1" : "")));
        return new Row(lines.place().number(), cells);
    }
}
