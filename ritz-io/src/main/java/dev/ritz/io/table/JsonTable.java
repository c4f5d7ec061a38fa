package dev.ritz.io.table;

import dev.ritz.io.text.Input;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/**
 * JSON Lines, or a list of objects, with a column for each key that holds plain values. Writers leave out the keys of
 * empty cells, so one pass finds the columns and a second gives the rows.
 */
final class JsonTable {
    private static final String SHAPE = "a table in JSON is a list of flat objects, or one on each line,"
            + " as pandas writes with orient='records'";

    private final JsonParser parser;
    private final boolean listed;
    private final Place file;
    private long number;

    private JsonTable(JsonParser parser, Place file) {
        this.parser = parser;
        listed = parser.nextToken() == JsonToken.START_ARRAY;
        // A list may be all one line.
        this.file = listed ? new Place(file.file(), "object", 0) : file;
        if (listed) {
            parser.nextToken();
        }
    }

    private record Keys(List<String> flat, List<String> nested) {}

    static <T> T read(Input input, Charset encoding, Purpose purpose, Input.Use<Grid, T> use) throws IOException {
        Place file = input.place();
        return input.asFile(path -> {
            Keys keys = JsonText.read(
                    Files.newInputStream(path), encoding, file, parser -> new JsonTable(parser, file).keys(purpose));
            return JsonText.read(
                    Files.newInputStream(path),
                    encoding,
                    file,
                    parser -> use.apply(new JsonTable(parser, file).grid(keys)));
        });
    }

    private Keys keys(Purpose purpose) {
        Set<String> all = new LinkedHashSet<>();
        Set<String> nested = new HashSet<>();
        long objects = 0;
        long entries = 0;
        for (JsonNode object = next(); object != null; object = next()) {
            object.forEachEntry((key, value) -> {
                all.add(key);
                if (value.isContainer()) {
                    nested.add(key);
                }
            });
            if (all.size() > Limits.COLUMNS) {
                throw file.at(number)
                        .bad("the objects have more than the limit of " + Phrases.count(Limits.COLUMNS, "key"));
            }
            objects++;
            entries += object.size();
        }
        // Only the empty cells can be out of proportion to the file.
        Limits.requireBacked(file, objects * all.size() - entries, "empty cells", entries);
        Keys keys = new Keys(
                all.stream().filter(key -> !nested.contains(key)).toList(),
                all.stream().filter(nested::contains).toList());
        boolean wrapper = !listed && objects == 1;
        if (!nested.isEmpty()
                && (wrapper
                        || keys.flat.isEmpty()
                        || (purpose.namesColumns(List.copyOf(all)) && !purpose.namesColumns(keys.flat)))) {
            throw file.bad("lists or objects stand under " + Phrases.list(keys.nested) + ", and " + SHAPE);
        }
        return keys;
    }

    private Grid grid(Keys keys) {
        return new Grid(listed ? "JSON" : "JSON Lines", file, keys.flat, () -> {
                    JsonNode object = next();
                    return object == null
                            ? null
                            : new Row(
                                    number,
                                    keys.flat.stream()
                                            .map(key -> object.has(key) ? JsonText.cell(object.get(key)) : "")
                                            .toList());
                })
                .withoutNested(keys.nested);
    }

    private @Nullable JsonNode next() {
        if (listed && parser.currentToken() == JsonToken.END_ARRAY && parser.nextToken() != null) {
            throw file.bad("more follows the end of its list, and " + SHAPE);
        }
        if (parser.currentToken() == null) {
            return null;
        }
        number = listed ? number + 1 : parser.currentTokenLocation().getLineNr();
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw file.at(number).bad("this is no object, and " + SHAPE);
        }
        JsonNode object = parser.readValueAsTree();
        parser.nextToken();
        return object;
    }
}
