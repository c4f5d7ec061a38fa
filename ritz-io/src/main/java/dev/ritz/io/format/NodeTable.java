package dev.ritz.io.format;

import dev.ritz.graph.NodeNames;
import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Purpose;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table with one node in each row: its name, and perhaps cells that describe it. */
public final class NodeTable {
    private static final Pattern NAME_HEADER = Pattern.compile("(?:node|id|name)s?|node[ _]?(?:id|name)");
    private static final Pattern NEO4J_ID = Pattern.compile(".*:id(?:\\(.*\\))?");

    private NodeTable() {}

    /** Recognises the header of such a table. A first row that starts with a node of the graph is none. */
    public static Purpose purpose(Predicate<String> isNode) {
        return new Purpose() {
            @Override
            public boolean pairs() {
                return false;
            }

            @Override
            public boolean isOneName(String line) {
                return isNode.test(line);
            }

            @Override
            public boolean namesColumns(List<String> cells) {
                return (NAME_HEADER.matcher(Headers.key(cells.get(0))).matches() && !isNode.test(cells.get(0)))
                        || cells.stream().map(Headers::key).anyMatch(NEO4J_ID.asMatchPredicate());
            }

            @Override
            public boolean resemblesHeader(Row first, List<Row> rest) {
                if (isNode.test(first.cell(0))) {
                    return first.cells().size() > 1
                            && !Headers.isValue(first.cell(0))
                            && Headers.contrasts(first, rest);
                }
                boolean namesAboveNumbers = !Headers.isValue(first.cell(0)) && Headers.holdsValues(rest, 0);
                return first.cell(0).isEmpty()
                        || namesAboveNumbers
                        || (first.cells().size() > 1 && first.cells().stream().noneMatch(Headers::isValue))
                        || Headers.contrasts(first, rest);
            }
        };
    }

    public static NodeData.Cells read(Table table, Predicate<String> isNode, Progress progress) {
        if (table.sample().isEmpty()) {
            throw table.place().bad("there are no nodes in it");
        }
        List<Row> all = new ArrayList<>();
        table.forEachRow(all::add);
        int nameColumn = nameColumn(table, all, isNode);
        if (nameColumn > 0
                && !table.header().isEmpty()
                && !Headers.isUnnamed(table.header().get(0))) {
            progress.note(table.place()
                    .say("the nodes are named in the column " + Phrases.quote(table.columnName(nameColumn))));
        }
        if (table.header().isEmpty()
                && !isNode.test(all.get(0).cell(nameColumn))
                && !Headers.isValue(all.get(0).cell(nameColumn))) {
            progress.note(table.place(all.get(0))
                    .say("took " + Phrases.quote(all.get(0).cell(nameColumn))
                            + " for a node without links; if it is a header, make it node, id or name"));
        }
        Map<String, Row> rows = byName(table, all, nameColumn);
        if (rows.size() < all.size()) {
            progress.note(table.place().say("merged " + Phrases.count(all.size() - rows.size(), "repeated row")));
        }
        Map<String, List<String>> columns = new LinkedHashMap<>();
        Map<String, String> leftOut = new LinkedHashMap<>();
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int at = 0; at < table.width(); at++) {
            int column = at;
            String name = table.columnName(column);
            if (!taken.add(name)) {
                throw table.place().bad("two columns are named " + Phrases.quote(name) + "; rename one");
            }
            columns.put(
                    name, rows.values().stream().map(row -> row.cell(column)).toList());
            if (column == nameColumn) {
                leftOut.put(name, "the node's name");
            } else if (!table.header().isEmpty()
                    && Headers.isUnnamed(table.header().get(column))) {
                leftOut.put(name, "unused, since it has no name");
            }
        }
        long[] lines = rows.values().stream().mapToLong(Row::line).toArray();
        return new NodeData.Cells(
                table.place(), List.copyOf(rows.keySet()), lines, table.delimiter(), columns, leftOut);
    }

    /** The first column, unless it is a mere index or names no node, and another does better. */
    private static int nameColumn(Table table, List<Row> rows, Predicate<String> isNode) {
        for (int column = 0; column < table.header().size(); column++) {
            if (NEO4J_ID.matcher(Headers.key(table.header().get(column))).matches()) {
                return column;
            }
        }
        boolean unnamed =
                !table.header().isEmpty() && Headers.isUnnamed(table.header().get(0));
        if (unnamed
                && table.width() > 1
                && NAME_HEADER.matcher(Headers.key(table.header().get(1))).matches()
                && nodesIn(rows, 1, isNode) >= nodesIn(rows, 0, isNode)) {
            return 1;
        }
        if (!unnamed && nodesIn(rows, 0, isNode) > 0) {
            return 0;
        }
        int best = IntStream.range(0, unnamed ? Math.min(2, table.width()) : table.width())
                .boxed()
                .max(Comparator.comparingLong(column -> nodesIn(rows, column, isNode)))
                .orElse(0);
        long distinct = rows.stream().map(row -> row.cell(best)).distinct().count();
        return distinct == rows.size() ? best : 0;
    }

    private static long nodesIn(List<Row> rows, int column, Predicate<String> isNode) {
        return rows.stream()
                .map(row -> row.cell(column))
                .distinct()
                .filter(isNode)
                .count();
    }

    private static Map<String, Row> byName(Table table, List<Row> rows, int nameColumn) {
        Map<String, Row> byName = new LinkedHashMap<>();
        for (Row row : rows) {
            String name = NodeNames.normalise(row.cell(nameColumn));
            if (name.isBlank()) {
                throw table.place(row).bad("the node's name is empty");
            }
            Row earlier = byName.putIfAbsent(name, row);
            if (earlier != null
                    && IntStream.range(0, table.width())
                            .anyMatch(column -> column != nameColumn
                                    && !earlier.cell(column).equals(row.cell(column)))) {
                throw table.place(row)
                        .bad("the node " + Phrases.quote(name) + " is described differently on "
                                + table.place().unit() + " " + earlier.line());
            }
        }
        return byName;
    }
}
