package dev.ritz.io.table;

import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rows as a file holds them, before titles, header and data are told apart.
 *
 * @param delimiter 0 unless the file is delimited text, in which alone a row can be too short
 * @param columns the names of the columns, if the format declares them
 * @param comments the comment lines above the first row
 * @param rows gives the next row, or null at the end
 * @param remarks clauses on what the reader chose or left out, for the line that says what was read
 */
record Grid(
        String format,
        Place place,
        char delimiter,
        List<String> columns,
        List<String> comments,
        Supplier<@Nullable Row> rows,
        List<String> remarks) {
    /** For a format that is no delimited text. */
    Grid(String format, Place place, List<String> columns, Supplier<@Nullable Row> rows) {
        this(format, place, (char) 0, columns, List.of(), rows, List.of());
    }

    /** Says which columns were left out for holding lists or objects. */
    Grid withoutNested(List<String> names) {
        return names.isEmpty() ? this : withRemarks(List.of("left out the nested " + Phrases.list(names)));
    }

    Grid withRemarks(List<String> clauses) {
        return new Grid(format, place, delimiter, columns, comments, rows, clauses);
    }

    Grid with(String otherFormat, List<String> otherColumns, Supplier<@Nullable Row> otherRows) {
        return new Grid(otherFormat, place, delimiter, otherColumns, comments, otherRows, remarks);
    }
}
