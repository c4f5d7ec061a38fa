package dev.ritz.graph;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What kind of thing each node is, such as a drug or a disease.
 *
 * @param ofNodes for each node the index of its kind, or -1; it may end before the last node. It must not change
 */
public record NodeKinds(List<String> names, int[] ofNodes) {
    public static final NodeKinds NONE = new NodeKinds(List.of(), new int[0]);

    /** From each node's cell, in any letter case. An empty one is no kind. */
    public static NodeKinds of(List<String> cells) {
        Set<String> distinct = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        cells.stream()
                .filter(cell -> !cell.isBlank())
                .map(String::strip)
                .distinct()
                .sorted()
                .forEach(distinct::add);
        List<String> names = List.copyOf(distinct);
        return names.isEmpty()
                ? NONE
                : new NodeKinds(
                        names,
                        cells.stream()
                                .mapToInt(cell -> Math.max(
                                        -1,
                                        Collections.binarySearch(names, cell.strip(), String.CASE_INSENSITIVE_ORDER)))
                                .toArray());
    }

    public int of(int node) {
        return node >= ofNodes.length ? -1 : ofNodes[node];
    }

    /** Empty if the node has no kind. */
    public String nameOf(int node) {
        return of(node) < 0 ? "" : names.get(of(node));
    }
}
