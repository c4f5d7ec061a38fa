package dev.ritz.web.server;

import dev.ritz.NodePair;
import io.javalin.http.Context;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.jetty.util.UrlEncoded;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a request says, from its query string or its JSON body. Nothing is guessed: an unknown field, a repeated one and
 * a value of another type are refused. In particular a name must be a string, since 007 is not 7.
 */
final class Fields {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private final JsonNode object;
    /** In a query string every value is text, and every field a list. */
    private final boolean fromQuery;

    private Fields(JsonNode object, boolean fromQuery, String... known) {
        this.object = object;
        this.fromQuery = fromQuery;
        requireOnly(known);
    }

    void requireOnly(String... known) {
        for (String name : object.propertyNames()) {
            if (!List.of(known).contains(name)) {
                throw Refusal.malformed("'" + name + "' is not understood here; "
                        + (known.length == 0
                                ? "nothing is taken."
                                : "the fields are " + String.join(", ", known) + "."));
            }
        }
    }

    static Fields ofQuery(Context request, String... known) {
        ObjectNode object = JSON.createObjectNode();
        String query = Objects.requireNonNullElse(request.queryString(), "");
        try {
            UrlEncoded.decodeUtf8To(
                    query,
                    0,
                    query.length(),
                    (name, value) -> object.withArrayProperty(name).add(value),
                    false,
                    false,
                    false);
        } catch (IllegalArgumentException e) {
            throw Refusal.malformed("The query string is not percent-encoded UTF-8.");
        }
        return new Fields(object, /* fromQuery= */ true, known);
    }

    static Fields ofBody(Context request, String... known) {
        if (request.queryString() != null) {
            throw Refusal.malformed("A POST takes its fields in a JSON body, not in the query string.");
        }
        try {
            return of(JSON.readTree(Bodies.of(request)), "The body", known);
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            throw Refusal.malformed("The body is not JSON"
                    + (at == null || at.getLineNr() < 1
                            ? ""
                            : " at line " + at.getLineNr() + ", column " + at.getColumnNr())
                    + "; send one whole object in UTF-8 that names each field once.");
        }
    }

    private static Fields of(JsonNode object, String what, String... known) {
        if (!object.isObject()) {
            throw Refusal.malformed(what + " must be a JSON object with the fields " + String.join(", ", known) + ".");
        }
        return new Fields(object, /* fromQuery= */ false, known);
    }

    /** All other fields with their values, in an order that does not depend on the request's. */
    List<String> without(String... ignored) {
        return object.propertyNames().stream()
                .filter(name -> !List.of(ignored).contains(name))
                .sorted()
                .map(name -> name + "=" + object.get(name))
                .toList();
    }

    boolean has(String name) {
        return object.hasNonNull(name);
    }

    private JsonNode one(String name) {
        if (!has(name)) {
            throw Refusal.malformed("'" + name + "' is missing.");
        }
        if (fromQuery && object.get(name).size() > 1) {
            throw Refusal.malformed("'" + name + "' may be given only once.");
        }
        return fromQuery ? object.get(name).get(0) : object.get(name);
    }

    /** A number or a flag, which a query string writes as JSON does. */
    private JsonNode literal(String name, Predicate<JsonNode> fits, String kind) {
        try {
            JsonNode value = fromQuery ? JSON.readTree(one(name).stringValue()) : one(name);
            return require(value, fits, name, kind);
        } catch (JacksonException e) {
            throw wrong(name, kind);
        }
    }

    private static JsonNode require(JsonNode value, Predicate<JsonNode> fits, String name, String kind) {
        if (!fits.test(value)) {
            throw wrong(name, kind);
        }
        return value;
    }

    private static Refusal wrong(String name, String kind) {
        return Refusal.malformed("'" + name + "' must be " + kind + ".");
    }

    String text(String name) {
        return require(one(name), JsonNode::isString, name, "a string").stringValue();
    }

    String text(String name, String otherwise) {
        return has(name) ? text(name) : otherwise;
    }

    int count(String name, int otherwise, int least, int most) {
        if (!has(name)) {
            return otherwise;
        }
        long count = literal(
                        name,
                        value -> value.isIntegralNumber() && value.canConvertToLong() && value.longValue() >= least,
                        "a whole number from " + least + " to " + most)
                .longValue();
        Refusal.requireAtMost(most, count, "as '" + name + "'");
        return (int) count;
    }

    double share(String name) {
        Predicate<JsonNode> fits = value -> isFinite(value) && value.asDouble() >= 0 && value.asDouble() <= 1;
        return has(name) ? literal(name, fits, "a number from 0 to 1").asDouble() : 0;
    }

    private static boolean isFinite(JsonNode value) {
        return value.isNumber() && Float.isFinite(value.numberValue().floatValue());
    }

    boolean flag(String name) {
        return has(name) && literal(name, JsonNode::isBoolean, "true or false").booleanValue();
    }

    /** One of the options by its name in lower case; the first unless given. */
    @SafeVarargs
    final <E extends Enum<E>> E choice(String name, E... options) {
        List<String> words = Arrays.stream(options)
                .map(option -> option.name().toLowerCase(Locale.ROOT))
                .toList();
        int chosen = words.indexOf(text(name, words.get(0)));
        if (chosen < 0) {
            throw wrong(name, String.join(" or ", words));
        }
        return options[chosen];
    }

    private Stream<JsonNode> items(String name, String kind) {
        return has(name)
                ? require(object.get(name), JsonNode::isArray, name, kind).valueStream()
                : Stream.empty();
    }

    /** One string counts as a list of one. */
    List<String> texts(String name) {
        String kind = "a string or a list of strings";
        return object.path(name).isString()
                ? List.of(text(name))
                : items(name, kind)
                        .map(item ->
                                require(item, JsonNode::isString, name, kind).stringValue())
                        .toList();
    }

    /** Each pair is a list of two names, or an object with a source and a target. */
    List<NodePair> pairs(String name) {
        String kind = "a list of pairs of names, each as [\"a\", \"b\"] or {\"source\": \"a\", \"target\": \"b\"},"
                + " perhaps with a type between the two";
        return items(name, kind)
                .map(pair -> {
                    JsonNode source = pair.isArray() ? pair.path(0) : pair.path("source");
                    JsonNode type = pair.isArray() ? pair.path(1) : pair.path("type");
                    JsonNode target = pair.isArray() ? pair.path(pair.size() - 1) : pair.path("target");
                    boolean typed = pair.size() == 3 && type.isString();
                    if ((pair.size() != 2 && !typed) || !source.isString() || !target.isString()) {
                        throw wrong(name, kind);
                    }
                    return new NodePair(source.stringValue(), target.stringValue(), typed ? type.stringValue() : "");
                })
                .toList();
    }

    float[] numbers(String name) {
        List<JsonNode> items = items(name, "a list of numbers").toList();
        float[] numbers = new float[items.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = require(items.get(i), Fields::isFinite, name, "a list of numbers")
                    .numberValue()
                    .floatValue();
        }
        return numbers;
    }

    /** Strings and numbers by column. */
    Map<String, String> cells(String name) {
        String kind = "an object of strings or numbers";
        Map<String, String> cells = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (has(name)) {
            require(one(name), JsonNode::isObject, name, kind).forEachEntry((column, cell) -> {
                String text = require(cell, value -> value.isString() || value.isNumber(), name, kind)
                        .asString();
                if (cells.put(column, text) != null) {
                    throw Refusal.malformed("'" + name + "' has the column '" + column + "' twice.");
                }
            });
        }
        return cells;
    }

    boolean isText(String name) {
        return one(name).isString();
    }

    double number(String name) {
        return literal(name, Fields::isFinite, "a number").asDouble();
    }

    /** Numbers by name. */
    Map<String, Double> numbersByName(String name) {
        String kind = "an object of numbers";
        Map<String, Double> numbers = new HashMap<>();
        if (has(name)) {
            require(one(name), JsonNode::isObject, name, kind)
                    .forEachEntry((key, value) -> numbers.put(
                            key, require(value, Fields::isFinite, name, kind).asDouble()));
        }
        return numbers;
    }

    List<Fields> objects(String name, String... known) {
        return items(name, "a list of objects")
                .map(item -> of(item, "Each item of '" + name + "'", known))
                .toList();
    }

    Fields inner(String name, String... known) {
        return of(one(name), "'" + name + "'", known);
    }
}
