package dev.ritz.io.format;

import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.TimeColumn;
import dev.ritz.io.text.ValueColumn;
import dev.ritz.support.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table with one link in each row. */
final class EdgeTable {
    private static final Pattern KONECT = Pattern.compile("%\\s*(sym|asym|bip)\\s+\\w+.*");
    private static final Pattern SNAP_DIRECTED = Pattern.compile("# Directed .*");
    private static final Pattern ID_SPACE = Pattern.compile(".*_id\\((.+)\\)");

    private final Table table;
    private final LinkColumns ends;
    private final Draft draft;
    private final int weightColumn;
    private final int timeColumn;
    private final NumberColumn weights;
    private final ValueColumn times;

    private EdgeTable(Table table, LinkOptions options, Progress progress) {
        this.table = table;
        ends = LinkColumns.of(table, options, progress);
        String konect = konectKind(table);
        String format = konect == null ? table.format() : "KONECT";
        draft = new Draft(format, table.place(), declared(konect), options, progress);
        weightColumn =
                column(options.weightColumn(), "--weight-column", LinkColumns.WEIGHT_NAMES, konect == null ? -1 : 2);
        timeColumn = column(options.timeColumn(), "--time-column", LinkColumns.TIME_NAMES, konect == null ? -1 : 3);
        weights = NumberColumn.ofFloats("the weight", table.delimiter());
        times = new TimeColumn(options.dateFormat(), table.delimiter());
    }

    static Draft read(Table table, LinkOptions options, Progress progress) {
        if (table.sample().isEmpty()) {
            throw table.place().bad("there are no links in it");
        }
        return new EdgeTable(table, options, progress).read(options);
    }

    private Draft read(LinkOptions options) {
        recordColumns();
        noteNumberedDates(options);
        List<Row> open = new ArrayList<>();
        table.forEachRow(row -> {
            boolean weightSettled = weightColumn < 0 || weights.observe(row.cell(weightColumn));
            boolean timeSettled = timeColumn < 0 || times.observe(row.cell(timeColumn));
            if (weightSettled && timeSettled) {
                add(row);
            } else {
                open.add(row);
            }
        });
        open.forEach(this::add);
        noteOpenWeight(open);
        return draft;
    }

    /** 1.200 among whole numbers may well be 1200. */
    private void noteOpenWeight(List<Row> open) {
        if (weightColumn >= 0 && !weights.settled()) {
            open.stream()
                    .map(row -> row.cell(weightColumn))
                    .filter(cell -> !weights.observe(cell))
                    .findFirst()
                    .ifPresent(cell -> draft.note("took the weight " + Phrases.quote(cell)
                            + " for a decimal fraction; if its mark parts thousands, write it without"));
        }
    }

    private void noteNumberedDates(LinkOptions options) {
        if (timeColumn >= 0
                && options.dateFormat() == null
                && Headers.key(table.columnName(timeColumn)).equals("date")
                && NumberColumn.isNumber(table.sample().get(0).cell(timeColumn))) {
            draft.note(
                    "the dates are numbers, and were kept as such; if they spell a day, give --date-format yyyyMMdd");
        }
    }

    private void add(Row row) {
        draft.links()
                .addLink(
                        LinkColumns.end(table, row, ends.source()),
                        LinkColumns.end(table, row, ends.target()),
                        weightColumn < 0 ? Double.NaN : weights.parse(row.cell(weightColumn), table.place(row)),
                        timeColumn < 0 ? Double.NaN : times.parse(row.cell(timeColumn), table.place(row)));
    }

    private static @Nullable String konectKind(Table table) {
        Matcher first = KONECT.matcher(
                table.comments().isEmpty() ? "" : table.comments().get(0));
        return first.matches() ? first.group(1) : null;
    }

    private Declared declared(@Nullable String konect) {
        if (konect != null) {
            return konect.equals("bip")
                    ? Declared.TWO_SIDED
                    : konect.equals("sym") ? Declared.UNDIRECTED : Declared.DIRECTED;
        }
        // Neo4j gives each id space its own names.
        Matcher sources = ID_SPACE.matcher(Headers.key(table.columnName(ends.source())));
        Matcher targets = ID_SPACE.matcher(Headers.key(table.columnName(ends.target())));
        if (sources.matches() && targets.matches() && !sources.group(1).equals(targets.group(1))) {
            return Declared.TWO_SIDED;
        }
        int type = Headers.keys(table.header()).indexOf("type");
        boolean gephi = type >= 0
                && table.sample().stream().anyMatch(row -> row.cell(type).equalsIgnoreCase("directed"));
        return gephi || table.comments().stream().anyMatch(SNAP_DIRECTED.asMatchPredicate())
                ? Declared.DIRECTED
                : Declared.NOTHING;
    }

    /** The column that the option names, else the first with a known name, else the one that the format declares. */
    private int column(@Nullable String wanted, String option, List<String> knownNames, int declared) {
        if (wanted != null) {
            if (wanted.equals(LinkOptions.NONE) && !table.header().contains(wanted)) {
                return -1;
            }
            int column = table.column(wanted, option);
            if (isEnd(column)) {
                throw table.place()
                        .bad(
                                option
                                        + " names a column that holds an end of the link; give --source-column and --target-column too");
            }
            return column;
        }
        List<String> keys = Headers.keys(table.header());
        return knownNames.stream()
                .map(keys::indexOf)
                .filter(column -> column >= 0 && !isEnd(column) && !isBlankOrClock(column))
                .findFirst()
                .orElse(declared < table.width() ? declared : -1);
    }

    /** Gephi writes an empty timestamp column, and a log may have the time of day beside the date. */
    private boolean isBlankOrClock(int column) {
        return table.sample().stream().allMatch(row -> row.cell(column).matches("|\\d\\d?:\\d\\d.*"));
    }

    private boolean isEnd(int column) {
        return column == ends.source() || column == ends.target();
    }

    private void recordColumns() {
        draft.use("source", table.columnName(ends.source()));
        draft.use("target", table.columnName(ends.target()));
        if (weightColumn >= 0) {
            draft.use("weight", table.columnName(weightColumn));
        }
        if (timeColumn >= 0) {
            draft.use("time", table.columnName(timeColumn));
        }
        List<Integer> unused = IntStream.range(0, table.width())
                .filter(column -> !isEnd(column) && column != weightColumn && column != timeColumn)
                .boxed()
                .toList();
        List<Row> sample = table.sample();
        draft.leaveUnused(
                unused.stream().map(table::columnName).toList(),
                unused.stream()
                        .filter(column -> table.header().isEmpty()
                                || !Headers.isUnnamed(table.header().get(column)))
                        .filter(column -> Headers.holdsValues(sample, column))
                        .map(table::columnName)
                        .toList());
    }
}
