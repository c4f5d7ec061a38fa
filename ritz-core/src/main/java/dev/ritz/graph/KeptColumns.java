package dev.ritz.graph;

import dev.ritz.storage.TextArray;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Columns of a node table that are kept as text, so that a {@link Condition} can choose among the nodes. Immutable.
 *
 * <p>Numbers are written as Java writes them, dates as ISO 8601 does, and a cell that is not known is empty.
 */
public final class KeptColumns {
    public static final KeptColumns NONE = new KeptColumns(Map.of());

    private final SortedMap<String, List<String>> cells = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Boolean> ordered = new ConcurrentHashMap<>();

    /** Takes for each column a cell for each node, in the order of {@link Network#names()}. */
    public KeptColumns(Map<String, List<String>> byName) {
        byName.forEach((name, column) -> cells.put(name, TextArray.copyOf(column)));
    }

    /** By their names, in any letter case. */
    public SortedMap<String, List<String>> cells() {
        return Collections.unmodifiableSortedMap(cells);
    }

    /** Whether all the cells that are filled are numbers or dates. */
    boolean isOrdered(String column) {
        return ordered.computeIfAbsent(
                column.toLowerCase(Locale.ROOT),
                key -> cells.getOrDefault(column, List.of()).stream()
                        .allMatch(cell -> cell.isEmpty() || Condition.valueOf(cell) != null));
    }

    /** The cells of some nodes; empty ones for -1. */
    public KeptColumns select(int[] nodes) {
        Map<String, List<String>> chosen = new HashMap<>(cells);
        chosen.replaceAll((name, column) -> Arrays.stream(nodes)
                .mapToObj(node -> node < 0 ? "" : column.get(node))
                .toList());
        return new KeptColumns(chosen);
    }
}
