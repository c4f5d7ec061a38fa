package dev.ritz.io.format;

import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.columns.EndNames;
import dev.ritz.io.columns.Ends;
import dev.ritz.io.columns.EndsQuestion;
import dev.ritz.io.columns.LinkColumns;
import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.support.Message;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the tables of KONECT, SNAP, Gephi and Neo4j say about their links, in comments and in columns of their own. */
final class TableDialect {
    private static final Pattern KONECT = Pattern.compile("%\\s*(sym|asym|bip)\\s+\\w+.*");
    private static final Pattern SNAP_DIRECTED = Pattern.compile("# Directed .*");
    private static final Pattern SAYS_UNDIRECTED = Pattern.compile("(?i)\\bundirected\\b");
    private static final Pattern ID_SPACE = Pattern.compile(".*_id\\((.+)\\)");

    private final Table table;
    private final @Nullable String konect;
    private final int directionColumn;
    private final int apocId;

    TableDialect(Table table) {
        this.table = table;
        Matcher first = KONECT.matcher(
                table.comments().isEmpty() ? "" : table.comments().get(0));
        konect = first.matches() ? first.group(1) : null;
        int type = table.named("type");
        boolean gephi = type >= 0
                && table.sampleOf(type).stream().anyMatch(cell -> !cell.isEmpty())
                && table.sampleOf(type).stream().allMatch(cell -> cell.matches("(?i)|(?:un)?directed|mutual|mixed"));
        directionColumn = gephi ? type : -1;
        apocId = table.named("_start") >= 0 ? table.named("_id") : -1;
    }

    String format() {
        return konect == null ? table.format() : "KONECT";
    }

    /** KONECT's columns are the ends, a weight and a time, as far as they are there. */
    ColumnOptions complete(ColumnOptions given) {
        if (konect == null || given.source() != null || given.target() != null) {
            return given;
        }
        return new ColumnOptions(
                "1",
                "2",
                orColumn(given.wanted("weight"), 3),
                orColumn(given.wanted("time"), 4),
                given.type(),
                given.link(),
                null,
                null,
                given.remembered());
    }

    /** Triples are a head, a type and a tail, in that order unless a header names the ends. */
    ColumnOptions ofTriples(ColumnOptions given) {
        if (table.width() < 3) {
            throw table.place().bad(Message.of("{triples} needs three columns: a head, a type and a tail"));
        }
        Ends ends = EndNames.find(table.header())
                .filter(named -> Math.max(named.source(), named.target()) < 3)
                .orElse(new Ends(0, 2));
        return new ColumnOptions(
                Objects.requireNonNullElse(given.source(), EndsQuestion.argument(table, ends.source())),
                Objects.requireNonNullElse(given.target(), EndsQuestion.argument(table, ends.target())),
                given.weight(),
                given.time(),
                Objects.requireNonNullElse(
                        given.wanted("type"), EndsQuestion.argument(table, 3 - ends.source() - ends.target())),
                given.link(),
                null,
                null,
                given.remembered());
    }

    /** Whether the columns are those of statements, which run from a head to a tail. */
    boolean holdsStatements(LinkColumns columns) {
        return columns.type() >= 0
                && (table.header().isEmpty()
                        ? columns.type() == 1 && columns.ends().equals(new Ends(0, 2))
                        : Headers.key(table.columnName(columns.ends().source()))
                                .matches("head|subject|.*:start_id.*|_start"));
    }

    private @Nullable String orColumn(@Nullable String wanted, int number) {
        return wanted == null && number <= table.width() ? String.valueOf(number) : wanted;
    }

    Declared declared(Ends ends) {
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
        if (directionColumn >= 0) {
            List<Row> rows = table.largeSample();
            if (rows.stream().map(this::directionOf).anyMatch(TableDialect::isArc)) {
                return Declared.DIRECTED;
            }
            // Further down a long file there may yet be arcs.
            return rows.size() < Table.SAMPLE_ROWS ? Declared.UNDIRECTED : Declared.NOTHING;
        }
        if (table.comments().stream().anyMatch(SNAP_DIRECTED.asMatchPredicate())
                && table.comments().stream().noneMatch(SAYS_UNDIRECTED.asPredicate())) {
            return Declared.DIRECTED_UNLESS_SYMMETRIC;
        }
        return Declared.NOTHING;
    }

    /** Gephi's column that says of each link whether it is directed, or -1. */
    int directionColumn() {
        return directionColumn;
    }

    String directionOf(Row row) {
        return directionColumn < 0 ? "" : row.cell(directionColumn);
    }

    static boolean isArc(String direction) {
        return direction.equalsIgnoreCase("directed");
    }

    static boolean runsBothWays(String direction) {
        return !direction.isEmpty() && !isArc(direction);
    }

    /** APOC writes nodes and links in one table. This is the id in a node's row, and empty for a link's. */
    String nodeIn(Row row, Ends ends) {
        return apocId >= 0
                        && row.cell(ends.source()).isEmpty()
                        && row.cell(ends.target()).isEmpty()
                ? row.cell(apocId)
                : "";
    }

    boolean uses(int column) {
        return column == directionColumn || column == apocId;
    }
}
