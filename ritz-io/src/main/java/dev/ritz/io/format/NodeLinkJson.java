package dev.ritz.io.format;

import dev.ritz.io.table.JsonText;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Place;
import dev.ritz.support.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** One JSON object with a list of nodes and a list of links, as NetworkX, D3 and Cytoscape.js have it. */
final class NodeLinkJson {
    private static final String SHAPE =
            "a graph in JSON has a list 'links' or 'edges' of objects with a source and a target,"
                    + " as NetworkX's node_link_data gives, or is a list of flat objects, as pandas writes with orient='records'";

    /** What D3's simulation leaves on a node. Version 3, known by "px", also leaves the degree as "weight". */
    private static final Set<String> SIMULATION = Set.of("index", "vx", "vy", "px", "py", "fx", "fy", "fixed");

    private final JsonParser parser;
    private final Place file;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private @Nullable Boolean directed;
    private boolean sawLinks;

    /** The Python package says so, since its caller asks by id and wants ids back. */
    private boolean namedByIds;

    /** The id is empty if the node has none. */
    private record Node(String id, Map<String, String> attributes, long line) {}

    /** If both ends are whole numbers, they may be positions in the list of nodes. */
    private record Link(String source, String target, boolean numbered, Map<String, String> attributes, long line) {}

    private NodeLinkJson(JsonParser parser, Place file) {
        this.parser = parser;
        this.file = file;
    }

    /** Whether the file is one object that holds lists or objects, and so is no table. */
    static boolean recognises(Input input, Charset encoding) throws IOException {
        if (!JsonText.recognises(input) || !input.head().strip().startsWith("{")) {
            return false;
        }
        try {
            return JsonText.read(
                    new ByteArrayInputStream(input.peek(Limits.LINE_LENGTH)), encoding, input.place(), parser -> {
                        boolean nested = false;
                        parser.nextToken();
                        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                            nested |= parser.nextToken().isStructStart();
                            parser.skipChildren();
                        }
                        return nested && parser.nextToken() == null;
                    });
        } catch (BadInputException e) {
            // The object is longer than any line, or has a fault that reading it will name.
            return true;
        }
    }

    static GraphFile read(Input input, Charset encoding) throws IOException {
        return JsonText.read(
                input.bytes(), encoding, input.place(), parser -> new NodeLinkJson(parser, input.place()).read());
    }

    private GraphFile read() {
        parser.nextToken();
        readMembers();
        if (parser.nextToken() != null) {
            throw file.at(line()).bad("a second graph starts here, and a file must hold one");
        }
        if (!sawLinks) {
            throw file.bad(SHAPE);
        }
        return graph();
    }

    private void readMembers() {
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            String key = parser.currentName();
            JsonToken value = parser.nextToken();
            switch (key) {
                case "directed" ->
                    directed = value == JsonToken.VALUE_NULL
                            ? null
                            : parser.<JsonNode>readValueAsTree().asBoolean(false);
                case "ritz_named_by_ids" ->
                    namedByIds = parser.<JsonNode>readValueAsTree().asBoolean(false);
                case "nodes" -> forEachElement(this::addNode);
                case "links", "edges" -> {
                    boolean second = !links.isEmpty();
                    sawLinks = true;
                    forEachElement((link, line) -> {
                        if (second) {
                            throw file.at(line).bad("a second list of links starts here, and a file must hold one");
                        }
                        addLink(link, line);
                    });
                }
                case "elements" -> {
                    sawLinks = true;
                    if (value == JsonToken.START_OBJECT) {
                        readMembers();
                    } else {
                        forEachElement(this::addNodeOrLink);
                    }
                }
                default -> parser.skipChildren();
            }
        }
    }

    /** Cytoscape.js keeps what is not about the drawing under "data". */
    private void forEachElement(BiConsumer<JsonNode, Long> action) {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            throw file.at(line()).bad("a list is needed here: " + SHAPE);
        }
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            long line = line();
            JsonNode element = parser.readValueAsTree();
            JsonNode data = element.path("data");
            action.accept(data.isObject() && !element.has("id") && !element.has("source") ? data : element, line);
        }
    }

    private long line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private void addNodeOrLink(JsonNode element, long line) {
        if (element.has("source") && element.has("target")) {
            addLink(element, line);
        } else {
            addNode(element, line);
        }
    }

    private void addNode(JsonNode node, long line) {
        Map<String, String> attributes = attributes(node, "id");
        if (node.has("vx") || node.has("px")) {
            attributes.keySet().removeIf(key -> SIMULATION.contains(key) || (key.equals("weight") && node.has("px")));
        }
        nodes.add(new Node(text(node.isObject() ? node.path("id") : node), Map.copyOf(attributes), line));
    }

    private void addLink(JsonNode link, long line) {
        String[] keys = link.has("source") ? new String[] {"source", "target"} : new String[] {"from", "to"};
        JsonNode source = end(link.path(keys[0]));
        JsonNode target = end(link.path(keys[1]));
        if (text(source).isBlank() || text(target).isBlank()) {
            throw file.at(line).bad("a link lacks an end: " + SHAPE);
        }
        links.add(new Link(
                text(source),
                text(target),
                source.isInt() && target.isInt(),
                Map.copyOf(attributes(link, keys)),
                line));
    }

    /** D3's simulation replaces each end by its node. */
    private static JsonNode end(JsonNode end) {
        return end.isObject() ? end.path(end.has("id") ? "id" : "index") : end;
    }

    /** NetworkX writes a tuple as a list. */
    private static String text(JsonNode id) {
        return id.isMissingNode() ? "" : id.isContainer() ? id.toString() : JsonText.cell(id);
    }

    private static Map<String, String> attributes(JsonNode element, String... except) {
        Map<String, String> attributes = new HashMap<>();
        element.forEachEntry((key, value) -> {
            if (!value.isContainer() && !value.isNull() && !List.of(except).contains(key)) {
                attributes.put(GraphFile.attributeName(key), JsonText.cell(value));
            }
        });
        return attributes;
    }

    private GraphFile graph() {
        GraphFile graph = new GraphFile("node-link JSON", file);
        if (namedByIds) {
            graph.nameByIds();
        }
        boolean numbered = links.stream().allMatch(Link::numbered);
        List<String> ids = new ArrayList<>();
        for (Node node : nodes) {
            // Without ids, links name their ends by position or by name.
            String id = !node.id.isEmpty()
                    ? node.id
                    : numbered ? String.valueOf(ids.size()) : node.attributes.getOrDefault("name", "");
            ids.add(id);
            graph.addNode(id, node.attributes, node.line);
        }
        boolean byPosition = numbered && endsArePositions(ids);
        for (Link link : links) {
            if (nodes.isEmpty()) {
                Stream.of(link.source, link.target).forEach(id -> {
                    if (!graph.hasNode(id)) {
                        graph.addNode(id, Map.of(), link.line);
                    }
                });
            }
            graph.addLink(
                    byPosition ? ids.get(Integer.parseInt(link.source)) : link.source,
                    byPosition ? ids.get(Integer.parseInt(link.target)) : link.target,
                    directed,
                    link.attributes,
                    link.line);
        }
        return graph;
    }

    /**
     * D3 and NetworkX 1 give positions even where nodes have ids. A link to a node that is not declared must not pass
     * for that, so either no end is an id, or some are not and the ends fill the positions exactly.
     */
    private boolean endsArePositions(List<String> ids) {
        Set<String> ends = links.stream()
                .flatMap(link -> Stream.of(link.source, link.target))
                .collect(Collectors.toSet());
        Set<String> known = new HashSet<>(ids);
        long matched = ends.stream().filter(known::contains).count();
        return ends.stream().mapToInt(Integer::parseInt).allMatch(end -> end >= 0 && end < ids.size())
                && (matched == 0 || (matched < ends.size() && ends.size() == ids.size()));
    }
}
