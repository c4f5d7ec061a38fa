package dev.ritz.io.format;

import dev.ritz.io.format.GraphFile.Node;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Place;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The node attributes of a graph file as a table, with those marked that must not become features. */
final class NodeAttributes {
    /** What Gephi, Cytoscape, yEd, igraph and NetworkX write about a drawing, once spaces and the like are left out. */
    private static final Pattern LAYOUT =
            Pattern.compile("[xyzrgb]|(?:pos|position|layout|coord|coordinates?)[xyz]?|[xyz](?:pos|coord)"
                    + "|size|colou?r|shape|fill|graphics|viz.*|selected|suid|sharedname|id");

    private NodeAttributes() {}

    static NodeData of(
            Place file,
            List<Node> nodes,
            Defaults defaults,
            Function<Node, String> nameOf,
            @Nullable String naming,
            @Nullable String side) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Set<String> varying = defaults.varying(nodes.stream().map(Node::attributes));
        names.addAll(varying);
        long entries =
                nodes.stream().mapToLong(node -> 1 + node.attributes().size()).sum();
        Limits.requireBacked(file, (long) names.size() * nodes.size(), "cells of node attributes", entries);
        names.addAll(defaults.names());
        Map<String, List<String>> columns = new LinkedHashMap<>();
        Map<String, String> leftOut = new LinkedHashMap<>();
        for (String name : names) {
            columns.put(
                    name,
                    varying.contains(name)
                            ? nodes.stream().map(node -> node.attribute(name)).toList()
                            : Collections.nCopies(nodes.size(), defaults.value(name)));
            String key = GraphStatistics.key(name);
            if (name.equals(naming)) {
                leftOut.put(name, NodeData.Cells.NAME);
            } else if (name.equals(side)) {
                leftOut.put(name, "the node's side");
            } else if (name.equals(GraphFile.LABEL) || LAYOUT.matcher(key).matches()) {
                leftOut.put(name, "unused, since it belongs to a drawing");
            } else if (GraphStatistics.mayBeComputedFromLinks(name)) {
                leftOut.put(name, GraphStatistics.REASON);
            } else if (!varying.contains(name)) {
                leftOut.put(name, "unused, since it is the same for all nodes");
            }
        }
        long[] lines = nodes.stream().mapToLong(Node::line).toArray();
        return new NodeData.Cells(file, nodes.stream().map(nameOf).toList(), lines, (char) 0, columns, leftOut);
    }
}
