package dev.ritz.io.format;

import dev.ritz.io.columns.ColumnNames;
import dev.ritz.io.columns.LinkHeader;
import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Placeholders;
import dev.ritz.support.Decimals;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells an adjacency matrix from a list of links, as which its cells would become nodes. */
final class MatrixShape {
    private static final int LEAST_WIDTH = 3;
    /** Two ends, a weight and a time. */
    private static final int WIDEST_LIST = 4;
    /** The sample of a table that is wider than this may hold only some of its rows. */
    static final int WIDEST_WHOLE = 500;

    private MatrixShape() {}

    /** Also takes what is nearly a matrix, which the reader then refuses. */
    static boolean isCertain(Table table) {
        if (table.width() < LEAST_WIDTH || table.sample().size() < 2 || LinkHeader.USUAL.namesColumns(table.header())) {
            return false;
        }
        return repeatsColumnNames(table)
                || (!table.header().isEmpty()
                        && Headers.isUnnamed(table.header().get(0))
                        && isCrossTable(table))
                || isBareSquare(table);
    }

    /** Such as plants down the side and bees along the top, with a word in the corner. */
    static boolean isPossible(Table table) {
        if (table.header().size() < LEAST_WIDTH
                || !isCrossTable(table)
                || table.header().stream()
                        .skip(1)
                        .anyMatch(name -> ColumnNames.isAttribute(name) || ColumnNames.headsNodes(name))) {
            return false;
        }
        return table.sampleOf(0).stream().distinct().count() == table.sample().size();
    }

    /** Whether the first column names the rows. */
    static boolean namesRows(Table table) {
        if (!Headers.holdsValues(table.sample(), 0)) {
            return table.sampleOf(0).stream().anyMatch(cell -> !cell.isEmpty());
        }
        if (table.header().isEmpty()) {
            return false;
        }
        boolean distinct =
                table.sampleOf(0).stream().distinct().count() == table.sample().size();
        return Headers.isUnnamed(table.header().get(0))
                || (distinct && table.sample().size() != table.width());
    }

    /** pandas heads the columns of a square matrix 0, 1 and so on. */
    static boolean startsWithColumnNumbers(Table table) {
        Row first = table.sample().get(0);
        return table.header().isEmpty()
                && table.headerGuessed()
                && table.sample().size() != table.width()
                && IntStream.range(0, table.width())
                        .allMatch(column -> first.cell(column).equals(String.valueOf(column)));
    }

    private static boolean repeatsColumnNames(Table table) {
        if (table.header().isEmpty()) {
            return false;
        }
        List<Row> rows = table.sample();
        Set<String> columns = Set.copyOf(Headers.keys(table.header().subList(1, table.width())));
        long repeated = rows.stream()
                .map(row -> Headers.key(row.cell(0)))
                .distinct()
                .filter(columns::contains)
                .count();
        // pandas writes a list of links with its index as ,0,1.
        boolean indexedList = columns.size() <= WIDEST_LIST
                && columns.stream().allMatch(Headers::isValue)
                && (rows.size() > columns.size() || !body(rows, 1).allMatch(MatrixShape::isEntry))
                && !body(rows, 1).allMatch(cell -> isZero(cell) || Decimals.parse(cell) == 1);
        return !indexedList && repeated >= 2 && 2 * repeated >= Math.min(rows.size(), columns.size());
    }

    /** Words down the side and numbers in the body, as a pivot table has them. */
    private static boolean isCrossTable(Table table) {
        return table.sampleOf(0).stream().noneMatch(Headers::isValue)
                && body(table.sample(), 1).allMatch(MatrixShape::isEntry);
    }

    /** Three or four links with a weight and a time are square too, but are neither flags nor symmetric. */
    private static boolean isBareSquare(Table table) {
        List<Row> rows = table.sample()
                .subList(startsWithColumnNumbers(table) ? 1 : 0, table.sample().size());
        int width = table.width();
        if (!(rows.size() == width || (width > WIDEST_WHOLE && rows.size() < width))
                || !body(rows, 0).allMatch(MatrixShape::isEntry)) {
            return false;
        }
        boolean symmetric = IntStream.range(0, rows.size())
                .allMatch(row -> IntStream.range(0, row)
                        .allMatch(column -> rows.get(row)
                                .cell(column)
                                .equals(rows.get(column).cell(row))));
        boolean noLoops = IntStream.range(0, rows.size())
                .allMatch(row -> isZero(rows.get(row).cell(row)));
        boolean flags = body(rows, 0).allMatch(cell -> isZero(cell) || Decimals.parse(cell) == 1);
        return flags || (width > WIDEST_LIST ? symmetric || noLoops : symmetric && noLoops);
    }

    private static Stream<String> body(List<Row> rows, int firstColumn) {
        return rows.stream().flatMap(row -> row.cells().stream().skip(firstColumn));
    }

    private static boolean isEntry(String cell) {
        return Placeholders.isMissing(cell) || NumberColumn.isNumber(cell) || !Double.isNaN(NumberColumn.flag(cell));
    }

    private static boolean isZero(String cell) {
        return cell.isEmpty() || Decimals.parse(cell) == 0;
    }
}
