package dev.ritz.io;

import dev.ritz.io.columns.TypeNames;
import dev.ritz.io.format.NodeTable;
import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Parts;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.table.TableOptions;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.io.text.WholeNumbers;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The names in a list, or in the first column of a table, in order and with their repeats. */
public final class NameList {
    private final Place file;
    private final String heading;
    private final List<Row> rows = new ArrayList<>();

    NameList(Table table, Predicate<String> isNode, Progress progress) {
        file = table.place();
        int column = table.header().size() > 1
                        && Headers.isUnnamed(table.header().get(0))
                        && !table.sample().isEmpty()
                        && Headers.isValue(table.sample().get(0).cell(0))
                ? 1
                : 0;
        heading = table.header().isEmpty() ? "" : table.header().get(column);
        int typeColumn = table.header().isEmpty()
                ? (table.width() == 2 ? 1 : -1)
                : TypeNames.find(table.header(), other -> other == column ? List.of() : List.of("any"));
        Remarks remarks = new Remarks();
        if (table.headerGuessed() && !table.header().isEmpty()) {
            remarks.add(file, "took " + Phrases.list(table.header()) + " for a header");
        }
        table.forEachRow(row -> {
            if (row.cell(column).isBlank()) {
                throw table.place(row).bad("the node's name is empty");
            }
            String plain = WholeNumbers.plain(row.cell(column));
            boolean renumbered =
                    !plain.equals(row.cell(column)) && !isNode.test(row.cell(column)) && isNode.test(plain);
            rows.add(new Row(
                    row.line(),
                    List.of(
                            renumbered ? plain : row.cell(column),
                            typeColumn < 0 ? "" : WholeNumbers.plain(row.cell(typeColumn)))));
        });
        remarks.addAll(table);
        remarks.sayTo(progress);
    }

    /**
     * Reads a file, or standard input for {@code -}. It may have the header {@code node}, {@code id} or {@code name}, but a
     * first line that is known to name a node is never taken for one.
     */
    public static NameList read(Path file, Predicate<String> isNode, Progress progress) {
        return Parts.read(
                List.of(file),
                TableOptions.DEFAULTS,
                NodeTable.purpose(isNode),
                table -> new NameList(table, isNode, progress));
    }

    /** The name of the column; empty if it has none. */
    String heading() {
        return heading;
    }

    public int size() {
        return rows.size();
    }

    public String name(int index) {
        return rows.get(index).cell(0);
    }

    public List<String> names() {
        return rows.stream().map(row -> row.cell(0)).toList();
    }

    /** The type beside each name: in a column that is named for it, or the second of two without a header. Else empty. */
    public List<String> types() {
        return rows.stream().map(row -> row.cell(1)).toList();
    }

    /** Where the name stands, for a message: "nodes.txt, line 3". */
    public String place(int index) {
        return file.at(rows.get(index).line()).toString();
    }
}
