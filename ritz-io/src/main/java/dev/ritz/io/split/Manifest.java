package dev.ritz.io.split;

import dev.ritz.evaluate.Protocol;
import dev.ritz.io.output.Json;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Place;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The content of {@code split.json}. A reader needs none of its fields, nor the file. */
record Manifest(String protocol, long seed, boolean validationVisible) {
    static final String FILE = "split.json";

    /** The field with each table's SHA-256, by which {@link EarlierSplit} knows what may be replaced. */
    static final String CHECKSUMS = "sha256";

    void write(Map<String, String> checksums, OutputStream out) throws IOException {
        Json.writeDocument(
                JsonMapper.shared()
                        .createObjectNode()
                        .put("protocol", protocol)
                        .put("seed", seed)
                        .put("validationVisible", validationVisible)
                        .putPOJO(CHECKSUMS, checksums),
                out);
    }

    static Manifest read(Path folder) {
        Path file = folder.resolve(FILE);
        Place place = Place.of(file);
        JsonNode json =
                Files.exists(file) ? parse(file, place) : JsonMapper.shared().createObjectNode();
        if (!json.isObject()) {
            throw place.bad("it must hold one JSON object");
        }
        require(json, "protocol", Manifest::namesProtocol, "one of " + Arrays.toString(Protocol.values()), place);
        require(json, "seed", seed -> seed.isIntegralNumber() && seed.canConvertToLong(), "a whole number", place);
        require(json, "validationVisible", JsonNode::isBoolean, "true or false", place);
        return new Manifest(
                json.path("protocol").asString(Protocol.FIXED.toString()),
                json.path("seed").asLong(0),
                json.path("validationVisible").asBoolean(false));
    }

    private static JsonNode parse(Path file, Place place) {
        try {
            return Input.read(file, input -> JsonMapper.shared().readTree(input.bytes()));
        } catch (JacksonException e) {
            throw place.at(e.getLocation() == null ? 0 : e.getLocation().getLineNr())
                    .bad("this is not valid JSON", e);
        }
    }

    private static boolean namesProtocol(JsonNode name) {
        return name.isString()
                && Arrays.stream(Protocol.values())
                        .anyMatch(known -> known.name().equalsIgnoreCase(name.asString()));
    }

    private static void require(JsonNode json, String field, Predicate<JsonNode> valid, String expected, Place place) {
        if (json.has(field) && !valid.test(json.get(field))) {
            throw place.bad(field + " must be " + expected);
        }
    }
}
