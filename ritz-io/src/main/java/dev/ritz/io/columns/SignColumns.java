package dev.ritz.io.columns;

import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Placeholders;
import dev.ritz.io.text.TimeColumn;
import dev.ritz.support.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Watches the unused columns that may say that a row is no link: the 0 and 1 of a training set, or ratings of both
 * signs. Such a file is often sorted by them, so every row is looked at.
 */
public final class SignColumns {
    private final Table table;
    private final List<Watched> watched = new ArrayList<>();
    private final long otherValues;

    private static final class Watched {
        final int column;
        final boolean maySign;
        boolean positive;
        boolean zero;
        boolean negative;
        boolean flagsOnly = true;

        Watched(int column, boolean maySign) {
            this.column = column;
            this.maySign = maySign;
        }

        void observe(String cell) {
            if (!flagsOnly && positive && (negative || !maySign || !cell.startsWith("-"))) {
                return;
            }
            double value = NumberColumn.numberOrFlag(cell);
            positive |= value > 0;
            zero |= value == 0;
            negative |= value < 0;
            flagsOnly &= value == 0 || Math.abs(value) == 1 || Placeholders.isMissing(cell);
        }

        boolean signed() {
            return positive && negative && (maySign || flagsOnly);
        }

        boolean labels() {
            return flagsOnly && positive && zero;
        }
    }

    /** Starts with the table's sample. */
    public SignColumns(Table table, LinkColumns columns) {
        this.table = table;
        int[] unused = IntStream.range(0, table.width())
                .filter(column -> !columns.uses(column))
                .toArray();
        otherValues = IntStream.of(unused)
                .limit(3)
                .mapToObj(column -> EndsRule.profile(table, table.sample(), column))
                .filter(profile -> !profile.timeLike() && !(profile.measured && TimeColumn.isDate(profile.cells[0])))
                .count();
        for (int column : unused) {
            boolean unnamed =
                    table.header().isEmpty() || table.header().get(column).matches("\\d+");
            boolean verdict = unnamed || ColumnNames.isVerdict(table.header().get(column));
            // Any name may head the only other column, unless it is known to mean something else.
            boolean alone = unused.length == 1
                    && !ColumnNames.isAttribute(table.columnName(column))
                    && !Headers.isUnnamed(table.columnName(column));
            if ((verdict && (columns.weight() < 0 || !unnamed)) || (alone && columns.weight() < 0)) {
                watched.add(new Watched(column, verdict && columns.weight() < 0));
            }
        }
        table.sample().forEach(this::observe);
    }

    /** The column to take for the weight: one with both signs, beside which there is at most a time. */
    public OptionalInt signedWeight() {
        return watched.stream()
                .filter(column -> otherValues == 1 && column.maySign && column.signed())
                .mapToInt(column -> column.column)
                .findFirst();
    }

    public void observe(Row row) {
        for (int at = 0; at < watched.size(); at++) {
            watched.get(at).observe(row.cell(watched.get(at).column));
        }
    }

    /** Observes the cells that a function gives for each watched column. */
    public void observe(IntFunction<List<String>> cellsOf) {
        watched.forEach(column -> cellsOf.apply(column.column).forEach(column::observe));
    }

    /** Asks about a column that has spoken against some rows. */
    public void finish(LinkColumns columns) {
        for (Watched column : watched) {
            if (column.labels() || column.signed()) {
                String otherwise =
                        columns.weight() < 0 ? ColumnOptions.NONE : EndsQuestion.argument(table, columns.weight());
                throw table.place()
                        .bad(Message.of(
                                "the column %s holds %s, in %s; give `%s %s` if %s, or `{weight-column} %s` if all rows are links",
                                Phrases.quote(table.columnName(column.column)),
                                column.signed() ? "numbers of both signs" : "only 0 and 1",
                                EndsQuestion.firstRows(table),
                                Message.setting(column.signed() ? "weight-column" : "link-column"),
                                EndsQuestion.argument(table, column.column),
                                column.signed() ? "the negative ones count against" : "the rows with 0 are no links",
                                otherwise));
            }
        }
    }
}
