package dev.ritz.io;

import dev.ritz.io.columns.EndsQuestion;
import dev.ritz.io.format.Formats;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The top left corner of a table of links, for a person who is to say what its columns are.
 *
 * @param headed whether it has a header; without one, a column's name is its number
 * @param width how many columns it has in all
 */
public record FirstRows(boolean headed, int width, List<Column> columns, List<List<String>> rows) {
    private static final int LONGEST_CELL = 60;

    /** {@code argument} names it in an option. */
    public record Column(String name, String argument) {}

    /** Empty for a file in a format of graphs. */
    public static Optional<FirstRows> of(Path file, ReadOptions options, int rows, int columns) {
        return Input.read(
                file,
                input -> Formats.isTable(input, options.table(), options.links())
                        ? Optional.of(Table.read(
                                input,
                                options.table(),
                                options.links().columns().header(),
                                table -> of(table, rows, Math.min(columns, table.width()))))
                        : Optional.empty());
    }

    private static FirstRows of(Table table, int rows, int columns) {
        return new FirstRows(
                !table.header().isEmpty(),
                table.width(),
                IntStream.range(0, columns)
                        .mapToObj(column -> new Column(table.columnName(column), EndsQuestion.argument(table, column)))
                        .toList(),
                table.sample().stream()
                        .limit(rows)
                        .map(row -> IntStream.range(0, columns)
                                .mapToObj(column -> shortened(row.cell(column)))
                                .toList())
                        .toList());
    }

    private static String shortened(String cell) {
        return cell.codePointCount(0, cell.length()) <= LONGEST_CELL
                ? cell
                : cell.substring(0, cell.offsetByCodePoints(0, LONGEST_CELL)) + "…";
    }
}
