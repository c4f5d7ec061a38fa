package dev.ritz.io.format;

import dev.ritz.io.columns.ColumnNames;
import dev.ritz.io.columns.EndCells;
import dev.ritz.io.columns.Ends;
import dev.ritz.io.columns.EndsQuestion;
import dev.ritz.io.columns.LinkColumns;
import dev.ritz.io.columns.ListCells;
import dev.ritz.io.columns.SignColumns;
import dev.ritz.io.columns.UnknownHeader;
import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.BadRowException;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.io.text.TimeParser;
import dev.ritz.io.text.WholeNumbers;
import dev.ritz.support.Message;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A table with one link in each row. */
final class EdgeTable {
    /** Half stars from 0.5 to 5, or whole ones from 0 to 10. */
    private static final int MOST_RATINGS = 11;

    private final Table table;
    private final LinkOptions options;
    private final TableDialect dialect;
    private final LinkColumns columns;
    private final Ends ends;
    private final EndCells names;
    private final Draft draft;
    private final NumberColumn weights;
    private final RowTimes times;

    private EdgeTable(Table table, LinkOptions options) {
        this.table = table;
        this.options = options;
        dialect = new TableDialect(table);
        boolean triples = options.shape() == TableShape.TRIPLES;
        LinkColumns named = LinkColumns.of(
                table,
                triples ? dialect.ofTriples(options.columns()) : dialect.complete(options.columns()),
                options.knownSides() != null);
        OptionalInt signed = watchesSigns() ? ratingAmong(named) : OptionalInt.empty();
        columns = signed.isPresent() ? named.withWeight(signed.getAsInt()) : named;
        ends = columns.ends();
        names = new EndCells(table, ends, options.badRows() == BadRows.KEEP);
        // One type is no evidence of a knowledge graph.
        boolean statements = triples
                || (dialect.holdsStatements(columns)
                        && sampleOf(columns.type()).stream().distinct().count() > 1);
        Declared declared =
                statements && dialect.declared(ends) == Declared.NOTHING ? Declared.DIRECTED : dialect.declared(ends);
        boolean twoKinds = ColumnNames.areTwoKinds(table.columnName(ends.source()), table.columnName(ends.target()));
        draft = new Draft(
                dialect.format(),
                table.place(),
                declared == Declared.NOTHING && twoKinds ? Declared.TWO_KINDS : declared,
                options);
        weights = options.weights(table.delimiter(), sampleOf(columns.weight()));
        times = new RowTimes(table, columns, options);
    }

    /** A column that is the weight although it is not named so: one of both signs, or of ratings if some are to be dislikes. */
    private OptionalInt ratingAmong(LinkColumns named) {
        int[] ratings = IntStream.range(0, table.width())
                .filter(column -> !named.uses(column) && ColumnNames.isRating(table.columnName(column)))
                .toArray();
        return options.rated() && named.weight() < 0 && ratings.length == 1
                ? OptionalInt.of(ratings[0])
                : new SignColumns(table, named).signedWeight();
    }

    static Draft read(Table table, LinkOptions options) {
        return new EdgeTable(table, options).read();
    }

    static TableOutline outline(Table table, RemoteRows all, LinkOptions options) {
        return new EdgeTable(table, options).outline(all);
    }

    private TableOutline outline(RemoteRows all) {
        if (watchesSigns()) {
            SignColumns signs = new SignColumns(table, columns);
            signs.observe(all::distinctCells);
            signs.finish(columns);
        }
        requireDecimalPoints();
        TimeParser dates = times.settle(all);
        List<String> directions =
                dialect.directionColumn() < 0 ? List.of() : all.distinctCells(dialect.directionColumn());
        directions.forEach(direction -> requireDirectionKnown(direction, table.place()));
        recordColumns();
        boolean typed = columns.type() >= 0
                && draft.settleTypes(all.distinctCells(columns.type()).size());
        draft.settleSides(sideHints(), () -> all.counts(ends));
        List<String> bothWays = directions.stream()
                .filter(direction -> draft.directed() && TableDialect.runsBothWays(direction))
                .toList();
        return new TableOutline(
                draft, typed ? columns : columns.withType(-1), dialect.directionColumn(), bothWays, dates);
    }

    /** Whoever reads the rows elsewhere takes every point for a decimal one, which the first rows must not put in doubt. */
    private void requireDecimalPoints() {
        List<String> cells = sampleOf(columns.weight()).stream()
                .filter(NumberColumn::isNumber)
                .toList();
        NumberColumn numbers = new NumberColumn("the weight", ',');
        cells.forEach(numbers::observe);
        if (numbers.mark() == ',') {
            throw table.place().bad("the weights are text with a decimal comma; convert them to numbers first");
        }
        cells.forEach(cell -> numbers.parse(cell, table.place()));
    }

    private List<String> sampleOf(int column) {
        return column < 0 ? List.of() : table.sampleOf(column);
    }

    /** Whoever names the weight has said which rows are links. */
    private boolean watchesSigns() {
        return options.columns().wanted("weight") == null;
    }

    private Draft read() {
        refuseLists();
        SignColumns signs = new SignColumns(table, columns);
        UnknownHeader header = new UnknownHeader(table, ends);
        Predicate<Row> ready = row -> {
            signs.observe(row);
            header.observe(row);
            boolean weightSettled = columns.weight() < 0 || weights.observe(row.cell(columns.weight()));
            return times.observe(row) && weightSettled;
        };
        new RowReader(options.badRows()).read(table, ready, this::add, draft);
        recordColumns();
        if (!options.columns().remembersNoHeader(table) && !startsWithKnownType()) {
            header.finish();
        }
        if (watchesSigns()) {
            signs.finish(columns);
        }
        draft.settleSides(sideHints());
        return draft;
    }

    /** A first row whose type other rows have is a link, however rare its ends are. */
    private boolean startsWithKnownType() {
        List<String> types = sampleOf(columns.type());
        return types.size() > 1 && types.lastIndexOf(types.get(0)) > 0;
    }

    private void refuseLists() {
        if (options.badRows() == BadRows.KEEP) {
            return;
        }
        for (int column : List.of(ends.source(), ends.target())) {
            ListCells.example(table.sampleOf(column)).ifPresent(cell -> {
                throw table.place()
                        .bad(Message.of(
                                "a cell of the column %s lists several names, as in %s; write a row for each, or give"
                                        + " `{member-column} %s` to link the names of each cell, or `{bad-rows} keep` if"
                                        + " such a cell is one name",
                                Phrases.quote(table.columnName(column)),
                                Phrases.quote(cell),
                                EndsQuestion.argument(table, column)));
            });
        }
    }

    private void add(Row row) {
        String lone = dialect.nodeIn(row, ends);
        if (!lone.isEmpty()) {
            draft.links().addNode(lone);
            return;
        }
        String source = names.name(row, ends.source());
        String target = names.name(row, ends.target());
        boolean isLink = columns.link() < 0 || LinkFlag.isLink(row.cell(columns.link()), table.place(row));
        double weight = columns.weight() < 0 || !isLink
                ? Double.NaN
                : weights.parse(row.cell(columns.weight()), table.place(row));
        double time = times.parse(row);
        String direction = dialect.directionOf(row);
        requireDirectionKnown(direction, table.place(row));
        String type = columns.type() < 0 ? "" : WholeNumbers.plain(row.cell(columns.type()));
        if (columns.type() >= 0 && type.isBlank()) {
            throw new BadRowException(table.place(row), "the link's type is empty");
        }
        if (isLink) {
            draft.addLink(source, type, target, weight, time, TableDialect.runsBothWays(direction));
        } else {
            draft.links().addNonLink(source, type, target, time);
        }
    }

    private void requireDirectionKnown(String direction, Place place) {
        if (TableDialect.isArc(direction)
                && !draft.directed()
                && !draft.twoSided()
                && options.knownDirection() == null) {
            throw place.bad(
                    Message.of("this link is directed, and those above are not; give `{directed}` or `{undirected}`"));
        }
    }

    private void recordColumns() {
        draft.useColumn("source", table, ends.source());
        draft.useColumn("target", table, ends.target());
        draft.useColumn("weight", table, columns.weight());
        draft.useColumn("type", table, columns.type());
        draft.useColumn("link", table, columns.link());
        times.finish(draft);
        draft.finishColumns(table, column -> columns.uses(column) || dialect.uses(column));
    }

    private Sides.Hints sideHints() {
        String source = table.columnName(ends.source());
        String target = table.columnName(ends.target());
        boolean named = !Headers.isValue(source) && !Headers.isValue(target);
        boolean oneKind = named && ColumnNames.areOneKind(source, target);
        boolean ratings = table.width() >= 4
                && IntStream.range(0, table.width())
                        .filter(column -> !ends.has(column) && Headers.holdsValues(table.sample(), column))
                        .mapToLong(column ->
                                table.sampleOf(column).stream().distinct().count())
                        .anyMatch(distinct -> distinct > 2 && distinct <= MOST_RATINGS);
        return new Sides.Hints(oneKind, named && !oneKind, ratings);
    }
}
