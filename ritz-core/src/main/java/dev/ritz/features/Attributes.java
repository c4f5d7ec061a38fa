package dev.ritz.features;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What is known about some nodes, as columns of text. An unknown value is an empty cell, and a number or a date is
 * written as Java writes it. Columns are found and ordered by name, in any letter case.
 */
public record Attributes(int rows, Map<String, List<String>> columns) {
    public Attributes {
        Map<String, List<String>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        byName.putAll(columns);
        if (byName.size() != columns.size() || columns.values().stream().anyMatch(cells -> cells.size() != rows)) {
            throw new IllegalArgumentException("Each column needs a name of its own and " + rows + " cells");
        }
        columns = Collections.unmodifiableMap(byName);
    }

    /** One node's cells, by column. */
    public static Attributes ofRow(Map<String, String> cells) {
        Map<String, List<String>> columns = new TreeMap<>();
        cells.forEach((name, cell) -> columns.put(name, List.of(cell)));
        return new Attributes(1, columns);
    }

    /** The cell of a moment that is given in seconds since 1970. */
    public static String dateCell(double seconds) {
        return Instant.ofEpochMilli(Math.round(1000 * seconds)).toString();
    }

    /** The named column; all empty if there is none. */
    List<String> column(String name) {
        return columns.getOrDefault(name, Collections.nCopies(rows, ""));
    }
}
