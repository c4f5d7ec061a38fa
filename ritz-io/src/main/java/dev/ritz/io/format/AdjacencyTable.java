package dev.ritz.io.format;

import dev.ritz.graph.Side;
import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.Progress;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An adjacency matrix as Gephi, pandas and R write it, with names along its top and down its side: the same names, or
 * with two sides those of the targets and the sources.
 */
final class AdjacencyTable {
    private static final int LEAST_WIDTH = 3;

    private AdjacencyTable() {}

    /** Also takes what is nearly such a matrix, to refuse it: read as a list of links, its cells would become nodes. */
    static boolean recognises(Table table, LinkOptions options) {
        List<Row> rows = table.sample();
        if (table.header().size() < LEAST_WIDTH
                || rows.size() < 2
                || options.sourceColumn() != null
                || options.targetColumn() != null
                || LinkColumns.purpose(LinkOptions.DEFAULTS).namesColumns(table.header())) {
            return false;
        }
        Set<String> columns = columnNames(table).stream().map(Headers::key).collect(Collectors.toSet());
        long repeated = rows.stream()
                .map(row -> Headers.key(row.cell(0)))
                .distinct()
                .filter(columns::contains)
                .count();
        return (repeated >= 2 && 2 * repeated >= Math.min(rows.size(), columns.size())) || isCrossTable(table);
    }

    /** An empty corner, words down the side and numbers in the body, as a pivot table has them. */
    private static boolean isCrossTable(Table table) {
        List<Row> rows = table.sample();
        return Headers.isUnnamed(table.header().get(0))
                && rows.stream().noneMatch(row -> Headers.isValue(row.cell(0)))
                && rows.stream()
                        .flatMap(row -> row.cells().stream().skip(1))
                        .allMatch(cell -> cell.isEmpty() || NumberColumn.isNumber(cell));
    }

    private static List<String> columnNames(Table table) {
        return table.header().subList(1, table.width());
    }

    static Draft read(Table table, LinkOptions options, Progress progress) {
        Draft draft =
                new Draft("adjacency matrix in " + table.format(), table.place(), Declared.NOTHING, options, progress);
        List<String> names = columnNames(table);
        Set<String> withoutRow = new LinkedHashSet<>(names);
        if (withoutRow.size() < names.size() || withoutRow.stream().anyMatch(String::isBlank)) {
            throw table.place().bad("each column of an adjacency matrix needs a name of its own");
        }
        names.forEach(name -> draft.links().addNode(Side.TARGET, name));
        draft.use("weight", "cell");
        NumberColumn weights = NumberColumn.ofFloats("the weight", table.delimiter());
        table.sample().forEach(row -> row.cells().stream().skip(1).forEach(weights::observe));
        Set<String> seen = new HashSet<>();
        table.forEachRow(row -> {
            String source = LinkColumns.end(table, row, 0);
            if (!seen.add(source)) {
                throw table.place(row).bad("the matrix already has a row " + Phrases.quote(source));
            }
            if (!withoutRow.remove(source) && !draft.twoSided()) {
                throw table.place(row)
                        .bad("this looks like an adjacency matrix, but no column is named " + Phrases.quote(source)
                                + "; give --bipartite if rows and columns are different things, or --source-column"
                                + " and --target-column if each row is a link");
            }
            draft.links().addNode(source);
            for (int column = 1; column < table.width(); column++) {
                double weight = row.cell(column).isEmpty() ? 0 : weights.parse(row.cell(column), table.place(row));
                if (weight != 0) {
                    draft.links().addLink(source, names.get(column - 1), options.readsWeights() ? weight : Double.NaN);
                }
            }
        });
        if (!withoutRow.isEmpty() && !draft.twoSided()) {
            throw table.place().bad("the matrix is cut short: it has no row for " + Phrases.list(withoutRow));
        }
        return draft;
    }
}
