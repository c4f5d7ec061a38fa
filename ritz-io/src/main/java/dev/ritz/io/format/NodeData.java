package dev.ritz.io.format;

import dev.ritz.io.text.Place;
import dev.ritz.kernel.SparseMatrix;
import java.util.List;
import java.util.Map;

/** What describes the nodes of one side. Row i belongs to the i-th of {@link #names()}. */
public sealed interface NodeData {
    Place place();

    List<String> names();

    /** Features that are used as they are. */
    record Numbers(Place place, List<String> names, SparseMatrix rows) implements NodeData {}

    /**
     * Cells as the file spells them.
     *
     * @param lines where each row stands
     * @param delimiter the table's, or 0
     * @param columns by name, in the file's order
     * @param leftOut the columns that may be shown as labels but must not become features, each with the reason
     */
    record Cells(
            Place place,
            List<String> names,
            long[] lines,
            char delimiter,
            Map<String, List<String>> columns,
            Map<String, String> leftOut)
            implements NodeData {}
}
