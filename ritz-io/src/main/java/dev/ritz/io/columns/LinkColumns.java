package dev.ritz.io.columns;

import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Placeholders;
import dev.ritz.io.text.TimeColumn;
import dev.ritz.io.text.TimeOfDay;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the columns of a table of links are for, counted from 0; -1 stands for none.
 *
 * @param clock the time of day that goes with a date
 * @param type the type of each link
 * @param link whether each row is a link at all
 */
public record LinkColumns(Ends ends, int weight, int time, int clock, int type, int link) {
    /** With fewer years than this, or fewer rows that repeat a node, each node may have one year by chance. */
    private static final int FEWEST_YEARS = 3;

    private static final int FEWEST_REPEATS = 20;

    /**
     * Takes the columns that the options name, then those of an earlier file, and finds the others.
     *
     * @param sidesGiven whether it is known if there are two sides, so that a question need not offer both
     */
    public static LinkColumns of(Table table, ColumnOptions options, boolean sidesGiven) {
        Ends given = givenEnds(table, options);
        int weight = valueColumn(table, options.weight(), options, "weight", given);
        int time = valueColumn(table, options.time(), options, "time", given);
        int type = valueColumn(table, options.type(), options, "type", given);
        int link = valueColumn(table, options.link(), options, "link", given);
        Ends ends = complete(
                table,
                given,
                free(table, given, List.of(weight, time, type, link)),
                choice -> EndsQuestion.of(table, choice, sidesGiven));
        boolean sought = weight < 0 && options.wanted("weight") == null;
        int foundWeight = sought
                ? namedWeight(table, column -> column >= 0 && !ends.has(column) && column != time && column != link)
                : weight;
        LinkColumns found = withTime(
                        table, options, ends, foundWeight, time, year -> !describesAnEnd(table, year, ends))
                .withLink(link);
        return found.withType(type >= 0 || options.wanted("type") != null ? type : found.declaredType(table));
    }

    /** The column whose name says so, or without a header the words between a head and a tail. */
    private int declaredType(Table table) {
        if (table.header().isEmpty()) {
            boolean between = table.width() == 3 && ends.equals(new Ends(0, 2)) && !uses(1);
            return between
                            && TypeNames.areTypes(table.sampleOf(1))
                            && holds(table.sampleOf(1), cell -> !Headers.isValue(cell))
                    ? 1
                    : -1;
        }
        return TypeNames.find(table.header(), column -> uses(column) ? List.of() : table.sampleOf(column));
    }

    /** The ends of a table of groups are the group and the member, which are one column if a cell lists the members. */
    public static LinkColumns ofGroups(Table table, ColumnOptions options) {
        if (options.source() != null || options.target() != null) {
            throw table.place()
                    .bad(Message.of(
                            "a table holds either links or groups; leave out {source-column} and {target-column},"
                                    + " or {group-column} and {member-column}"));
        }
        if (ColumnOptions.namesColumn(options.weight())) {
            throw table.place()
                    .bad(Message.of("the links of a group are weighed by its size; leave out {weight-column}"));
        }
        if (ColumnOptions.namesColumn(options.type())) {
            throw table.place().bad(Message.of("the links of a group have no types; leave out {type-column}"));
        }
        if (ColumnOptions.namesColumn(options.link())) {
            throw table.place().bad(Message.of("all the members of a group are linked; leave out {link-column}"));
        }
        int group = options.group() != null
                ? table.column(options.group(), "group-column")
                : options.member() == null ? options.rememberedColumn(table, "group") : -1;
        int member = options.member() != null
                ? table.column(options.member(), "member-column")
                : options.rememberedColumn(table, "member");
        if (member < 0 || member == group) {
            throw table.place().bad(Message.of("{group-column} needs {member-column}, with another column"));
        }
        Ends ends = new Ends(group < 0 ? member : group, member);
        return withTime(
                table, options, ends, -1, valueColumn(table, options.time(), options, "time", ends), year -> true);
    }

    private static LinkColumns withTime(
            Table table, ColumnOptions options, Ends ends, int weight, int time, IntPredicate yearIsTime) {
        IntPredicate open = column -> column >= 0 && !ends.has(column) && column != weight && column != time;
        int year = table.named(ColumnNames.YEAR);
        boolean years = open.test(year) && areYears(table.sampleOf(year)) && yearIsTime.test(year);
        int foundTime = time >= 0 || options.wanted("time") != null
                ? time
                : namedTime(table, open).orElse(years ? year : -1);
        boolean dates = foundTime >= 0 && holds(table.sampleOf(foundTime), LinkColumns::isDay);
        int clock = table.named("time");
        return new LinkColumns(
                ends,
                weight,
                foundTime,
                dates && open.test(clock) && clock != foundTime && isClock(table, clock) ? clock : -1,
                -1,
                -1);
    }

    /** The ends in a table of pairs, which no option reaches. Named columns that hold known nodes are beyond doubt. */
    public static Ends ofPairs(Table table, ColumnOptions options, Predicate<String> isNode) {
        Ends remembered = givenEnds(table, options);
        Ends given = remembered.source() >= 0
                ? remembered
                : EndNames.find(table.header())
                        .filter(ends -> table.sampleOf(ends.source()).stream().anyMatch(isNode)
                                && table.sampleOf(ends.target()).stream().anyMatch(isNode))
                        .orElse(remembered);
        return complete(table, given, free(table, given, List.of()), choice -> EndsQuestion.withoutOptions(table));
    }

    private static Ends givenEnds(Table table, ColumnOptions options) {
        if (table.width() < 2) {
            throw table.place(table.sample().get(0))
                    .bad(Message.of(
                            "a link needs two columns, and the table has one; if its cells are separated by something"
                                    + " unusual, give {delimiter}"));
        }
        if (options.source() == null && options.target() == null) {
            Ends earlier =
                    new Ends(options.rememberedColumn(table, "source"), options.rememberedColumn(table, "target"));
            return Math.min(earlier.source(), earlier.target()) >= 0 && earlier.source() != earlier.target()
                    ? earlier
                    : new Ends(-1, -1);
        }
        Ends given = new Ends(
                options.source() == null ? -1 : table.column(options.source(), "source-column"),
                options.target() == null ? -1 : table.column(options.target(), "target-column"));
        if (given.source() == given.target()) {
            throw table.place().bad(Message.of("{source-column} and {target-column} name the same column"));
        }
        return given;
    }

    /** The columns that may be ends: no weight, no time, and no index if enough are left without it. */
    private static List<Integer> free(Table table, Ends given, List<Integer> taken) {
        List<String> keys = Headers.keys(table.header());
        List<Integer> free = IntStream.range(0, table.width())
                .filter(column -> given.has(column)
                        || (!taken.contains(column)
                                && (keys.isEmpty()
                                        || !(ColumnNames.WEIGHTS.contains(keys.get(column))
                                                || ColumnNames.TIMES.contains(keys.get(column))))))
                .boxed()
                .toList();
        List<Integer> named = free.stream()
                .filter(column -> given.has(column) || keys.isEmpty() || !Headers.isUnnamed(keys.get(column)))
                .toList();
        return named.size() >= 2 && !namesOnlyValues(table, named) ? named : free;
    }

    /** pandas writes the keys of a group as an index without names, before columns such as count and mean. */
    private static boolean namesOnlyValues(Table table, List<Integer> named) {
        return named.stream()
                        .filter(column -> !ColumnNames.isAttribute(table.columnName(column)))
                        .count()
                < 2;
    }

    private static Ends complete(
            Table table, Ends given, List<Integer> free, Function<List<Candidate>, BadInputException> question) {
        if (given.source() >= 0 && given.target() >= 0) {
            return given;
        }
        if (free.size() < 2) {
            throw table.place()
                    .bad(Message.of(
                            "it is not clear which of the columns %s are the ends of a link; give {source-column} and"
                                    + " {target-column}",
                            Phrases.list(table.header())));
        }
        int fixed = Math.max(given.source(), given.target());
        Ends found;
        if (free.size() == 2) {
            Ends only = new Ends(free.get(0), free.get(1));
            found = EndNames.find(table.header()).filter(only::isSamePairAs).orElse(only);
        } else {
            EndsRule.Choice choice = EndsRule.choose(table, free, fixed);
            found = choice.ends().orElseThrow(() -> question.apply(choice.likely()));
        }
        boolean turned = found.source() == given.target() || found.target() == given.source();
        return turned ? new Ends(/* source= */ found.target(), /* target= */ found.source()) : found;
    }

    private static int valueColumn(
            Table table, @Nullable String wanted, ColumnOptions options, String role, Ends given) {
        if (wanted == null) {
            int earlier = options.rememberedColumn(table, role);
            return given.has(earlier) ? -1 : earlier;
        }
        if (wanted.equals(ColumnOptions.NONE) && !table.header().contains(wanted)) {
            return -1;
        }
        String setting = ColumnOptions.setting(role);
        int column = table.column(wanted, setting);
        if (given.has(column) || (table.width() == 2 && options.member() == null)) {
            throw table.place()
                    .bad(Message.of("%s names a column that holds an end of the link", Message.setting(setting)));
        }
        return column;
    }

    /** Gephi writes columns that it leaves empty. */
    private static int namedWeight(Table table, IntPredicate open) {
        return ColumnNames.WEIGHTS.stream()
                .mapToInt(table::named)
                .filter(open)
                .filter(column -> !isBlank(table, column))
                .findFirst()
                .orElse(-1);
    }

    /** Beside dates, a time is that of the day or a duration, unless it counts from 1970. */
    private static OptionalInt namedTime(Table table, IntPredicate open) {
        int[] named = ColumnNames.TIMES.stream()
                .mapToInt(table::named)
                .filter(open)
                .filter(column -> !holds(table.sampleOf(column), cell -> !Double.isNaN(TimeOfDay.seconds(cell))))
                .toArray();
        int[] filled =
                IntStream.of(named).filter(column -> !isBlank(table, column)).toArray();
        IntStream moments = IntStream.of(filled)
                .filter(column -> holds(table.sampleOf(column), cell -> TimeColumn.isDate(cell) || cell.length() >= 8));
        // The first rows of a column may be those without a date.
        IntStream blank = table.sample().size() < Table.SAMPLE_ROWS - 1 ? IntStream.empty() : IntStream.of(named);
        return IntStream.concat(IntStream.concat(moments, IntStream.of(filled)), blank)
                .findFirst();
    }

    /** Whether the cells that are filled are years of the calendar, and not those of a course or a term of office. */
    public static boolean areYears(List<String> cells) {
        return holds(cells, cell -> cell.matches("[12]\\d{3}(?:\\.0+)?"));
    }

    /** The year of a film, beside each of its ratings, does not say when it was rated. */
    private static boolean describesAnEnd(Table table, int year, Ends ends) {
        List<Row> rows = table.largeSample();
        return distinct(rows, year, year) >= FEWEST_YEARS
                && IntStream.of(ends.source(), ends.target()).anyMatch(end -> {
                    long nodes = distinct(rows, end, end);
                    return nodes + FEWEST_REPEATS <= rows.size() && distinct(rows, end, year) == nodes;
                });
    }

    private static long distinct(List<Row> rows, int first, int second) {
        return rows.stream()
                .map(row -> List.of(row.cell(first), row.cell(second)))
                .distinct()
                .count();
    }

    /** A workbook gives a date the time of midnight. */
    private static boolean isDay(String cell) {
        return (TimeColumn.isDate(cell) && !cell.contains(":")) || cell.matches(".*T00:00(?::00Z?)?|\\d{8}");
    }

    private static boolean isClock(Table table, int column) {
        int digits = clockDigits(table, column);
        return digits > 2
                && holds(
                        table.sampleOf(column),
                        cell -> !Double.isNaN(TimeOfDay.seconds(cell))
                                || !Double.isNaN(TimeOfDay.secondsOfDigits(cell, digits)));
    }

    /** How many digits a time of day such as 2330 has in this column. */
    public static int clockDigits(Table table, int column) {
        int longest =
                table.sampleOf(column).stream().mapToInt(String::length).max().orElse(0);
        return longest + longest % 2;
    }

    private static boolean isBlank(Table table, int column) {
        return table.sampleOf(column).stream().allMatch(String::isEmpty);
    }

    /** Whether some cells are filled, and all those pass the test. */
    private static boolean holds(List<String> cells, Predicate<String> test) {
        List<String> filled =
                cells.stream().filter(cell -> !Placeholders.isMissing(cell)).toList();
        return !filled.isEmpty() && filled.stream().allMatch(test);
    }

    public LinkColumns withWeight(int column) {
        return new LinkColumns(ends, column, time, clock, type, link);
    }

    public LinkColumns withType(int column) {
        return new LinkColumns(ends, weight, time, clock, column, link);
    }

    private LinkColumns withLink(int column) {
        return new LinkColumns(ends, weight, time, clock, type, column);
    }

    public boolean uses(int column) {
        return ends.has(column)
                || column == weight
                || column == time
                || column == clock
                || column == type
                || column == link;
    }
}
