package dev.ritz.io.format;

import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What GraphML, GEXF, GML, Pajek and node-link JSON share: nodes with ids, labels and attributes, and links with attributes. */
final class GraphFile {
    /** The attribute under which a reader files a node's label. */
    static final String LABEL = "label";

    /** The attribute by which NetworkX marks sides, and under which a reader files the side that a format declares. */
    static final String SIDE = "bipartite";

    private static final Pattern SERIAL_ID = Pattern.compile("n?\\d+");

    private final String format;
    private final Place file;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final List<Link> links = new ArrayList<>();
    private final Set<String> groups = new HashSet<>();
    private final Defaults nodeDefaults = new Defaults();
    private final Defaults linkDefaults = new Defaults();
    private boolean namedByIds;

    /** The attributes are those that the node gives itself. */
    record Node(String id, Map<String, String> attributes, Defaults defaults, long line) {
        String attribute(String name) {
            return attributes.getOrDefault(name, defaults.value(name));
        }
    }

    /** A link, which is null for {@code directed} if the file does not say. */
    record Link(String source, String target, @Nullable Boolean directed, Map<String, String> attributes, long line) {}

    GraphFile(String format, Place file) {
        this.format = format;
        this.file = file;
    }

    /** The attribute names that have a meaning here are taken in any letter case. */
    static String attributeName(String name) {
        for (String known : List.of(LABEL, SIDE, "name", "type")) {
            if (known.equalsIgnoreCase(name)) {
                return known;
            }
        }
        return name;
    }

    void addNode(String id, Map<String, String> attributes, long line) {
        Node earlier = nodes.putIfAbsent(NodeNames.normalise(id), new Node(id, attributes, nodeDefaults, line));
        if (id.isBlank()) {
            throw file.at(line).bad("a node has no id");
        }
        if (earlier != null) {
            throw file.at(line).bad("the node " + Phrases.quote(id) + " was already declared on line " + earlier.line);
        }
    }

    /** Says that a node is a box drawn around others. Unless a link touches it, it is no node of the graph. */
    void markGroup(String id) {
        groups.add(NodeNames.normalise(id));
    }

    Defaults nodeDefaults() {
        return nodeDefaults;
    }

    Defaults linkDefaults() {
        return linkDefaults;
    }

    boolean hasNode(String id) {
        return nodes.containsKey(NodeNames.normalise(id));
    }

    void addLink(String source, String target, @Nullable Boolean directed, Map<String, String> attributes, long line) {
        links.add(new Link(source, target, directed, Map.copyOf(attributes), line));
    }

    /** For a format that may say so only after its links. */
    void declareDirection(boolean directed) {
        links.replaceAll(link -> new Link(link.source, link.target, directed, link.attributes, link.line));
    }

    /** Says that labels are attributes like any other. */
    void nameByIds() {
        namedByIds = true;
    }

    int linkCount() {
        return links.size();
    }

    Draft toDraft(LinkOptions options) {
        dropUnlinkedGroups();
        applyLinkDefaults(options);
        String sideAttribute = sideAttribute();
        boolean sidesWanted = Boolean.TRUE.equals(options.knownSides());
        Set<String> targets = sideAttribute != null ? marked(sideAttribute) : sidesWanted ? linkTargets() : Set.of();
        Draft draft = new Draft(
                format,
                file,
                sideAttribute != null && !Boolean.FALSE.equals(options.bipartite()) ? Declared.TWO_SIDED : direction(),
                options);
        Function<Node, Side> sideOf = node -> draft.twoSided() && targets.contains(node.id) ? Side.TARGET : Side.SOURCE;
        String naming = namedByIds ? null : namingAttribute(sideOf, draft);
        Function<Node, String> nameOf = node -> naming == null ? node.id : node.attribute(naming);
        draft.use("name", naming == null ? "id" : naming);
        for (Side side : Side.values()) {
            List<Node> members = nodes.values().stream()
                    .filter(node -> sideOf.apply(node) == side)
                    .toList();
            members.forEach(node -> draft.links().addNode(side, nameOf.apply(node)));
            if (!members.isEmpty()) {
                draft.describe(side, NodeAttributes.of(file, members, nodeDefaults, nameOf, naming, sideAttribute));
            }
        }
        LinkAttributes values = new LinkAttributes(links, options, draft);
        for (Link link : links) {
            Node source = node(link.source, link);
            Node target = node(link.target, link);
            boolean turn = sideOf.apply(source) == Side.TARGET;
            String from = nameOf.apply(turn ? target : source);
            String to = nameOf.apply(turn ? source : target);
            if (values.isLink(link)) {
                draft.addLink(
                        from,
                        values.type(link),
                        to,
                        values.weight(link),
                        values.time(link),
                        Boolean.FALSE.equals(link.directed));
            } else {
                draft.links().addNonLink(from, values.type(link), to, values.time(link));
            }
        }
        values.finish(draft);
        return draft;
    }

    private void dropUnlinkedGroups() {
        for (Link link : links) {
            groups.remove(NodeNames.normalise(link.source));
            groups.remove(NodeNames.normalise(link.target));
        }
        groups.forEach(nodes::remove);
    }

    /** A default that no link overrides tells no two links apart, and is given to them only as a weight or a time. */
    private void applyLinkDefaults(LinkOptions options) {
        Set<String> varying = linkDefaults.varying(links.stream().map(Link::attributes));
        List<String> applied = linkDefaults.names().stream()
                .filter(name -> varying.contains(name)
                        || Stream.of(
                                        "weight",
                                        "time",
                                        options.columns().weight(),
                                        options.columns().time(),
                                        options.columns().type(),
                                        options.columns().rememberedName("weight"),
                                        options.columns().rememberedName("time"))
                                .anyMatch(name::equalsIgnoreCase))
                .toList();
        if (applied.isEmpty()) {
            return;
        }
        long entries =
                links.stream().mapToLong(link -> 1 + link.attributes.size()).sum();
        Limits.requireBacked(file, (long) applied.size() * links.size(), "cells of link attributes", entries);
        links.replaceAll(link -> {
            Map<String, String> attributes = new HashMap<>(link.attributes);
            applied.forEach(name -> attributes.putIfAbsent(name, linkDefaults.value(name)));
            return new Link(link.source, link.target, link.directed, Map.copyOf(attributes), link.line);
        });
    }

    private Node node(String id, Link link) {
        Node node = nodes.get(NodeNames.normalise(id));
        if (node == null) {
            throw file.at(link.line).bad("the link names the node " + Phrases.quote(id) + ", which is not declared");
        }
        return node;
    }

    private Declared direction() {
        if (links.stream().anyMatch(link -> Boolean.TRUE.equals(link.directed))) {
            return Declared.DIRECTED;
        }
        return links.stream().anyMatch(link -> link.directed != null) ? Declared.UNDIRECTED : Declared.NOTHING;
    }

    /** NetworkX's attribute or igraph's, if every node has it as a flag and every link crosses it. */
    private @Nullable String sideAttribute() {
        for (String name : List.of(SIDE, "type")) {
            if (!links.isEmpty()
                    && nodes.values().stream()
                            .allMatch(node -> node.attribute(name).matches("(?i)[01](?:\\.0)?|true|false"))) {
                Set<String> marked = marked(name);
                if (links.stream()
                        .allMatch(link -> marked.contains(node(link.source, link).id)
                                != marked.contains(node(link.target, link).id))) {
                    return name;
                }
            }
        }
        return null;
    }

    private Set<String> marked(String attribute) {
        Set<String> ids = new HashSet<>();
        nodes.values().stream()
                .filter(node -> node.attribute(attribute).matches("(?i)1.*|true"))
                .forEach(node -> ids.add(node.id));
        return ids;
    }

    private Set<String> linkTargets() {
        Set<String> targets = new HashSet<>();
        links.forEach(link -> targets.add(node(link.target, link).id));
        for (Link link : links) {
            if (targets.contains(node(link.source, link).id)) {
                throw file.at(link.line)
                        .bad(Message.of(
                                "the node %s is both a source and a target, so {bipartite} cannot place it; give each node"
                                        + " the attribute bipartite, 0 or 1",
                                Phrases.quote(link.source)));
            }
        }
        return targets;
    }

    /** Labels if they tell the nodes apart. igraph and Cytoscape number their nodes, and call the label "name". */
    private @Nullable String namingAttribute(Function<Node, Side> sideOf, Draft draft) {
        boolean serial = nodes.keySet().stream().allMatch(SERIAL_ID.asMatchPredicate());
        for (String attribute : serial ? List.of(LABEL, "name") : List.of(LABEL)) {
            long distinct = nodes.values().stream()
                    .filter(node -> !node.attribute(attribute).isBlank())
                    .map(node -> Map.entry(sideOf.apply(node), NodeNames.normalise(node.attribute(attribute))))
                    .distinct()
                    .count();
            if (distinct == nodes.size()) {
                return attribute;
            }
        }
        if (nodes.values().stream().anyMatch(node -> !node.attribute(LABEL).isBlank())) {
            draft.remark("named the nodes by their ids, since labels are missing or repeated");
        }
        return null;
    }
}
