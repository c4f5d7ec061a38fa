package dev.ritz.io.format;

import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Purpose;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.Progress;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of a table that hold the two ends of a link. */
public record LinkColumns(int source, int target) {
    static final List<String> WEIGHT_NAMES = List.of("weight");
    static final List<String> TIME_NAMES = List.of("time", "timestamp", "date");

    /** In order of precedence: a table may have ends named source and target beside dates named from and to. */
    private static final List<List<Pattern>> END_NAMES = List.of(
            ends(".*:start_id(?:\\(.*\\))?", ".*:end_id(?:\\(.*\\))?"),
            ends("source", "target"),
            ends("origin", "destination"),
            ends("from", "to"),
            ends(
                    "(?:source|src|from|origin)[ _]?(?:n|node)?[ _]?(?:id)?",
                    "(?:target|dst|dest|destination|to)[ _]?(?:n|node)?[ _]?(?:id)?"));

    private static List<Pattern> ends(String source, String target) {
        return List.of(Pattern.compile(source), Pattern.compile(target));
    }

    /** Recognises the header of a table of links, in which the user may have named some columns. */
    public static Purpose purpose(LinkOptions options) {
        List<String> wanted = Stream.of(
                        options.sourceColumn(), options.targetColumn(), options.weightColumn(), options.timeColumn())
                .filter(Objects::nonNull)
                .filter(name -> !name.matches("\\d+") && !name.equals(LinkOptions.NONE))
                .map(Headers::key)
                .toList();
        return new Purpose() {
            @Override
            public boolean pairs() {
                return true;
            }

            @Override
            public boolean namesColumns(List<String> cells) {
                List<String> keys = Headers.keys(cells);
                return wanted.isEmpty() ? byName(keys) != null : keys.size() > 1 && keys.containsAll(wanted);
            }

            @Override
            public boolean resemblesHeader(Row first, List<Row> rest) {
                return (first.cell(0).isEmpty() && first.cells().size() > 2)
                        || byName(Headers.keys(first.cells())) != null
                        || Headers.contrasts(first, rest)
                        || ColumnWords.head(first, rest);
            }
        };
    }

    private static @Nullable LinkColumns byName(List<String> keys) {
        for (List<Pattern> names : END_NAMES) {
            int source = indexOf(keys, names.get(0));
            int target = indexOf(keys, names.get(1));
            if (source >= 0 && target >= 0) {
                return new LinkColumns(source, target);
            }
        }
        return null;
    }

    private static int indexOf(List<String> keys, Pattern name) {
        return IntStream.range(0, keys.size())
                .filter(column -> name.matcher(keys.get(column)).matches())
                .findFirst()
                .orElse(-1);
    }

    /** The ends that the options name, else those with known names, else the first two after any unnamed index. */
    static LinkColumns of(Table table, LinkOptions options, Progress progress) {
        LinkColumns ends = find(table, options);
        ends.noteGuess(
                table, progress, "give --header", "--no-header, --source-column and --target-column change that");
        return ends;
    }

    /** The same for a table that the options do not reach. */
    public static LinkColumns withoutOptions(Table table, Progress progress) {
        LinkColumns ends = find(table, LinkOptions.DEFAULTS);
        ends.noteGuess(table, progress, "make it source,target", "the header source,target changes that");
        return ends;
    }

    private static LinkColumns find(Table table, LinkOptions options) {
        if (table.width() < 2) {
            throw table.place(table.sample().get(0))
                    .bad("a link needs two columns, and the table has one; if its cells are"
                            + " separated by something unusual, give --delimiter");
        }
        List<String> keys = Headers.keys(table.header());
        LinkColumns named = byName(keys);
        int source = options.sourceColumn() == null ? -1 : table.column(options.sourceColumn(), "--source-column");
        int target = options.targetColumn() == null ? -1 : table.column(options.targetColumn(), "--target-column");
        if (source < 0) {
            source = named != null && named.source != target ? named.source : firstFree(table, keys, target);
        }
        if (target < 0) {
            target = named != null && named.target != source ? named.target : firstFree(table, keys, source);
        }
        if (source == target) {
            throw table.place().bad("--source-column and --target-column name the same column");
        }
        return new LinkColumns(source, target);
    }

    /** The first column that is not taken, and is no weight, no time and no index before the named columns. */
    private static int firstFree(Table table, List<String> keys, int taken) {
        List<Integer> free = IntStream.range(0, table.width())
                .filter(column -> column != taken)
                .filter(column -> keys.isEmpty()
                        || !(WEIGHT_NAMES.contains(keys.get(column)) || TIME_NAMES.contains(keys.get(column))))
                .boxed()
                .toList();
        int needed = taken < 0 ? 2 : 1;
        if (free.size() < needed) {
            throw table.place()
                    .bad("it is not clear which of the columns " + Phrases.list(table.header())
                            + " are the ends of a link; give --source-column and --target-column");
        }
        int at = 0;
        while (!keys.isEmpty() && free.size() - at > needed && Headers.isUnnamed(keys.get(free.get(at)))) {
            at++;
        }
        return free.get(at);
    }

    private void noteGuess(Table table, Progress progress, String ifHeader, String ifNot) {
        if (!table.headerGuessed() || table.sample().isEmpty()) {
            return;
        }
        Row first = table.sample().get(0);
        if (table.header().isEmpty() && first.cells().stream().noneMatch(NumberColumn::isNumber)) {
            progress.note(table.place(first)
                    .say("took " + Phrases.list(List.of(first.cell(source), first.cell(target)))
                            + " for a pair of nodes; if that is a header, " + ifHeader));
        } else if (!table.header().isEmpty()) {
            progress.note(table.place()
                    .say("took the first row for a header, and its columns "
                            + Phrases.list(List.of(table.columnName(source), table.columnName(target)))
                            + " for the ends of a link; " + ifNot));
        }
    }

    /** The name at one end of a row's link. */
    public static String end(Table table, Row row, int column) {
        String name = row.cell(column);
        if (name.isBlank()) {
            throw table.place(row)
                    .bad("a link needs two names, and column " + Phrases.quote(table.columnName(column)) + " is empty");
        }
        return name;
    }
}
