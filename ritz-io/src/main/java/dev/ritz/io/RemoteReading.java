package dev.ritz.io;

import dev.ritz.graph.Merge;
import dev.ritz.io.format.RemoteRows;
import dev.ritz.io.format.TableOutline;
import dev.ritz.io.table.Table;
import java.util.List;
import java.util.Map;

/**
 * What {@link Networks} would make of a table of links that another system, such as Spark, holds and reads.
 *
 * @param settings those that its network is to remember
 */
public record RemoteReading(TableOutline outline, Merge merge, Map<String, String> settings) {
    /** Takes at least one of the table's first rows, and at most {@link Table#LARGE_SAMPLE_ROWS}, as text. */
    public static RemoteReading of(
            String name, List<String> header, List<List<String>> firstRows, RemoteRows all, ReadOptions options) {
        Table table =
                Table.of(name, header, firstRows, options.links().columns().header());
        TableOutline outline = TableOutline.of(table, all, options.links());
        Merge merge =
                Assembly.mergeOf(outline.draft(), options, outline.columns().time() >= 0);
        return new RemoteReading(outline, merge, RememberedOptions.of(options, outline.draft(), merge, ""));
    }
}
