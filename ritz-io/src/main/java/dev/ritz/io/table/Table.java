package dev.ritz.io.table;

import dev.ritz.io.text.BadRowException;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.Message;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A table whose titles, comments and header have been told from its data, which can be read once. */
public interface Table {
    /** The rows of a {@link #sample}. */
    int SAMPLE_ROWS = 1000;

    /** The rows of a {@link #largeSample}. */
    int LARGE_SAMPLE_ROWS = 50_000;

    /** Reads any kind of table. It is open only during its use. */
    static <T> T read(Input input, TableOptions options, Purpose purpose, Input.Use<Table, T> use) throws IOException {
        return Grids.read(input, options, purpose, grid -> use.apply(new FileTable(grid, options.header(), purpose)));
    }

    /** Rows that are in memory, under the names of their columns. */
    static Table of(String name, List<String> header, List<List<String>> cells, Purpose purpose) {
        Iterator<Row> rows = IntStream.range(0, cells.size())
                .mapToObj(at -> new Row(at + 1, cells.get(at)))
                .iterator();
        Grid grid = new Grid("table", Place.ofRows(name), header, () -> rows.hasNext() ? rows.next() : null);
        return new FileTable(grid, null, purpose);
    }

    String format();

    Place place();

    Place place(Row row);

    /** The delimiter of a text, or 0. */
    char delimiter();

    /** The comment lines above the table, with their marks. */
    List<String> comments();

    /** The names of the columns; none if there is no header. */
    List<String> header();

    /** Whether neither the user, the format nor well-known names settled if there is a header. */
    boolean headerGuessed();

    int width();

    /** The first rows of data. */
    List<Row> sample();

    /** More of them, since the first rows of a sorted file show little of it. */
    List<Row> largeSample();

    /** Passes on every row of data, the samples' included. A row's fault, the action's own too, goes to the handler. */
    void forEachRow(Consumer<Row> action, Consumer<BadRowException> onFault);

    /** Clauses on what was skipped or chosen, which are complete once the rows have been read. */
    List<String> remarks();

    /** The same, stopping at the first fault. */
    default void forEachRow(Consumer<Row> action) {
        forEachRow(action, fault -> {
            throw fault;
        });
    }

    /** A column's cells in the sample. */
    default List<String> sampleOf(int column) {
        return sample().stream().map(row -> row.cell(column)).toList();
    }

    /** The column's name, or its number from 1 if it has none. */
    default String columnName(int column) {
        return column < header().size() && !header().get(column).isEmpty()
                ? header().get(column)
                : String.valueOf(column + 1);
    }

    /** The column of this name in any letter case, or -1. */
    default int named(String name) {
        int exact = header().indexOf(name);
        return exact >= 0 ? exact : Headers.keys(header()).indexOf(Headers.key(name));
    }

    /** The column that an option names: by its name, or else by its number from 1. */
    default int column(String wanted, String setting) {
        int found = named(wanted);
        if (found < 0 && wanted.matches("[1-9]\\d{0,5}") && Integer.parseInt(wanted) <= width()) {
            found = Integer.parseInt(wanted) - 1;
        }
        if (found < 0) {
            throw place().bad(Message.of(
                    "there is no column %s for %s; %s",
                    Phrases.quote(wanted),
                    Message.setting(setting),
                    header().isEmpty()
                            ? "without a header, give a number from 1 to " + width()
                            : "the columns are " + Phrases.list(header())));
        }
        return found;
    }
}
