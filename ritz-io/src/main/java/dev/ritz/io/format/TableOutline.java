package dev.ritz.io.format;

import dev.ritz.io.columns.LinkColumns;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.TimeParser;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the rows of a table of links are to be read, for a reader that goes through them elsewhere.
 *
 * @param draft the sides, the direction and the settings to remember; it has no links
 * @param directionColumn Gephi's column that says of each link whether it is directed, or -1
 * @param bothWays the cells of that column whose links run both ways among directed ones
 * @param dates what reads the time column's text, if that spells dates
 */
public record TableOutline(
        Draft draft,
        LinkColumns columns,
        int directionColumn,
        List<String> bothWays,
        @Nullable TimeParser dates) {
    /** Decides, and asks, as for a file that starts with these rows. */
    public static TableOutline of(Table firstRows, RemoteRows all, LinkOptions options) {
        return EdgeTable.outline(firstRows, all, options);
    }
}
