package dev.ritz.io.format;

import dev.ritz.io.text.Xml;
import dev.ritz.support.Decimals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gephi's GEXF, versions 1.1 to 1.3. A link's time is the earliest at which it exists, or else at which it has a value. */
final class Gexf {
    /** A list such as {@code <[2001, 2003]; [2005, 2006]>} is of times or of intervals; either way its least is the start. */
    private static final Pattern LISTED = Pattern.compile("[^<>\\[\\](),;\"'\\s][^<>\\[\\](),;\"']*+");

    private static final String ALWAYS = "-Infinity";

    /** Times are all numbers or all ISO 8601, whose order is that of its text. */
    private static final Comparator<String> EARLIER = Comparator.comparing((String time) -> !time.equals(ALWAYS))
            .thenComparingDouble(Decimals::parse)
            .thenComparing(Comparator.naturalOrder());

    private final Xml xml;
    private final GraphFile graph;
    private final Schema nodeSchema;
    private final Schema linkSchema;
    private String defaultType = "";

    /** The titles of attributes by id, and their defaults. */
    private record Schema(Map<String, String> titles, Defaults defaults) {}

    private Gexf(Xml xml) {
        this.xml = xml;
        graph = new GraphFile("GEXF", xml.file());
        nodeSchema = new Schema(new HashMap<>(), graph.nodeDefaults());
        linkSchema = new Schema(new HashMap<>(), graph.linkDefaults());
    }

    static GraphFile read(Xml xml) {
        Gexf reader = new Gexf(xml);
        xml.forEachChild(reader::readElement);
        return reader.graph;
    }

    private void readElement() {
        switch (xml.name()) {
            case "graph" -> {
                defaultType = xml.attribute("defaultedgetype");
                xml.forEachChild(this::readElement);
            }
            case "nodes", "edges" -> xml.forEachChild(this::readElement);
            case "attributes" -> readSchema(xml.attribute("class").equals("edge") ? linkSchema : nodeSchema);
            case "node" -> readNode();
            case "edge" -> readLink();
            default -> {}
        }
    }

    private void readSchema(Schema schema) {
        xml.forEachChild(() -> {
            String title =
                    GraphFile.attributeName(xml.attribute(xml.attribute("title").isEmpty() ? "id" : "title"));
            schema.titles.put(xml.attribute("id"), title);
            xml.forEachChild(() -> {
                if (xml.name().equals("default")) {
                    schema.defaults.put(title, xml.text(), xml.file().at(xml.line()));
                }
            });
        });
    }

    private void readNode() {
        String id = xml.attribute("id");
        long line = xml.line();
        Map<String, String> attributes = new HashMap<>();
        copy("label", GraphFile.LABEL, attributes);
        xml.forEachChild(() -> readValues(nodeSchema, attributes, new ArrayList<>()));
        graph.addNode(id, attributes, line);
    }

    private void readLink() {
        String source = xml.attribute("source");
        String target = xml.attribute("target");
        // Without a type a link is undirected, and a mutual one runs both ways.
        boolean directed =
                (xml.attribute("type").isEmpty() ? defaultType : xml.attribute("type")).equalsIgnoreCase("directed");
        long line = xml.line();
        Map<String, String> attributes = new HashMap<>();
        copy("kind", "kind", attributes);
        copy("weight", "weight", attributes);
        List<String> ofLink = new ArrayList<>();
        List<String> ofValues = new ArrayList<>();
        addTimes(ofLink);
        xml.forEachChild(() -> {
            if (xml.name().equals("spells") || xml.name().equals("slices")) {
                xml.forEachChild(() -> addTimes(ofLink));
            } else {
                readValues(linkSchema, attributes, ofValues);
            }
        });
        (ofLink.isEmpty() ? ofValues : ofLink)
                .stream()
                        .min(EARLIER)
                        .filter(time -> !time.equals(ALWAYS))
                        .ifPresent(time -> attributes.putIfAbsent("time", time));
        graph.addLink(source, target, directed, attributes, line);
    }

    private void readValues(Schema schema, Map<String, String> attributes, List<String> times) {
        if (!xml.name().equals("attvalues")) {
            readElement();
            return;
        }
        xml.forEachChild(() -> {
            String id = xml.attribute(xml.attribute("for").isEmpty() ? "id" : "for");
            copy("value", schema.titles.getOrDefault(id, id), attributes);
            addTimes(times);
        });
    }

    /** Adds the times at which the current element starts. What has only an end has always been there. */
    private void addTimes(List<String> times) {
        int before = times.size();
        Stream.concat(
                        Stream.of("start", "startopen", "timestamp").map(xml::attribute),
                        Stream.of("timestamps", "intervals")
                                .flatMap(list ->
                                        LISTED.matcher(xml.attribute(list)).results())
                                .map(MatchResult::group))
                .map(String::strip)
                .filter(time -> !time.isEmpty() && !time.equals("empty"))
                .forEach(time -> times.add(time.matches("(?i)-inf(?:inity)?") ? ALWAYS : time));
        if (times.size() == before && !(xml.attribute("end") + xml.attribute("endopen")).isEmpty()) {
            times.add(ALWAYS);
        }
    }

    private void copy(String xmlAttribute, String name, Map<String, String> attributes) {
        if (!xml.attribute(xmlAttribute).isEmpty()) {
            attributes.put(name, xml.attribute(xmlAttribute));
        }
    }
}
