package dev.ritz.io.table;

import dev.ritz.io.text.Phrases;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cytoscape's edge table, which has a link's ends only in its name: {@code A (interacts with) B}. */
final class CytoscapeRows {
    private CytoscapeRows() {}

    /** The grid with the columns source and target added if it is such a table; otherwise the same rows. */
    static Grid withEnds(Grid grid) {
        Row first = grid.rows().get();
        if (first == null) {
            return grid.with(grid.format(), grid.columns(), () -> null);
        }
        List<String> keys = Headers.keys(first.cells());
        int name = keys.indexOf("name");
        int interaction = keys.indexOf("interaction");
        if (name < 0
                || interaction < 0
                || keys.contains("source")
                || !(keys.contains("suid") || keys.contains("shared name"))) {
            Iterator<Row> unread = List.of(first).iterator();
            return grid.with(
                    grid.format(),
                    grid.columns(),
                    () -> unread.hasNext() ? unread.next() : grid.rows().get());
        }
        Supplier<@Nullable Row> rows = () -> {
            Row row = grid.rows().get();
            return row == null || row.extent() == 0 ? row : withEnds(row, row.cell(name), row.cell(interaction), grid);
        };
        return grid.with("Cytoscape edge table", prepend("source", "target", first), rows);
    }

    private static Row withEnds(Row row, String name, String interaction, Grid grid) {
        String between = " (" + interaction + ") ";
        int at = name.indexOf(between);
        if (at < 0) {
            throw grid.place()
                    .at(row.line())
                    .bad("the name " + Phrases.quote(name) + " does not have the form "
                            + Phrases.quote("A" + between + "B"));
        }
        return new Row(row.line(), prepend(name.substring(0, at), name.substring(at + between.length()), row));
    }

    private static List<String> prepend(String source, String target, Row row) {
        return Stream.concat(Stream.of(source, target), row.cells().stream()).toList();
    }
}
