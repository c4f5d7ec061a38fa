package dev.ritz.io;

import dev.ritz.features.Attributes;
import dev.ritz.features.ColumnType;
import dev.ritz.io.format.NodeData;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.io.text.Placeholders;
import dev.ritz.io.text.TimeColumn;
import dev.ritz.io.text.ValueColumn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rewrites a node column of numbers or dates, however they are spelled, in the one spelling that encodings take. */
final class CellValues {
    private static final Pattern CODE = Pattern.compile("0\\d+\\p{L}*");

    private final NodeData.Cells data;
    private final String column;
    private final List<String> cells;
    private final List<String> distinct;
    private final NumberColumn numbers;

    CellValues(NodeData.Cells data, String column) {
        this.data = data;
        this.column = column;
        cells = data.columns().getOrDefault(column, List.of());
        int uncalculated = cells.indexOf(Placeholders.UNCALCULATED);
        if (uncalculated >= 0) {
            Placeholders.requireCalculated(cells.get(uncalculated), place(uncalculated));
        }
        distinct = cells.stream()
                .distinct()
                .filter(cell -> !Placeholders.isMissing(cell))
                .toList();
        numbers = NumberColumn.ofFloats(
                "the value", data.delimiter(), distinct.subList(0, Math.min(distinct.size(), Table.SAMPLE_ROWS)));
    }

    private Place place(int row) {
        return data.place().at(data.lines()[row]);
    }

    /** The cells for a column of a stated type, or of none. */
    List<String> as(@Nullable ColumnType type, Remarks remarks) {
        if (type == null) {
            return guess(remarks);
        }
        if (type.numeric() && distinct.stream().noneMatch(cell -> numbers.holds(cell) || TimeColumn.isDate(cell))) {
            throw data.place()
                    .bad("the column " + Phrases.quote(column) + " has no numbers or dates, so it cannot be taken as "
                            + type.word());
        }
        return type.numeric() ? asNumbers(remarks) : cells;
    }

    /** The cells as plain numbers if all but a few strays are numbers or dates; otherwise as they are. */
    private List<String> guess(Remarks remarks) {
        Set<String> words = distinct.stream()
                .filter(cell -> !numbers.holds(cell) && !TimeColumn.isDate(cell))
                .collect(Collectors.toSet());
        long strays = cells.stream().filter(words::contains).count();
        boolean numeric = distinct.size() > 3 * words.size()
                && strays <= Math.max(1, cells.size() / 10)
                && distinct.stream().noneMatch(CODE.asMatchPredicate());
        return numeric ? asNumbers(remarks) : cells;
    }

    /** The cells as plain numbers or ISO dates. Those that are none become empty, and are counted unless they say "not known". */
    List<String> asNumbers(Remarks remarks) {
        boolean dates = distinct.stream().filter(TimeColumn::isDate).count()
                > distinct.stream().filter(numbers::holds).count();
        Predicate<String> readable = dates ? TimeColumn::isDate : numbers::holds;
        ValueColumn values =
                dates ? new TimeColumn(TimeColumn.Patterns.WITHOUT_OPTION, numbers, column, List.of()) : numbers;
        distinct.stream().filter(readable).forEach(values::observe);
        Map<String, String> plain = new HashMap<>();
        List<String> rewritten = new ArrayList<>(cells.size());
        List<Integer> unreadable = new ArrayList<>();
        for (int row = 0; row < cells.size(); row++) {
            Place place = place(row);
            String number = plain.computeIfAbsent(
                    cells.get(row), cell -> readable.test(cell) ? spell(values.parse(cell, place), dates) : "");
            if (number.isEmpty() && !Placeholders.isMissing(cells.get(row))) {
                unreadable.add(row);
            }
            rewritten.add(number);
        }
        values.finish(data.place());
        if (!unreadable.isEmpty()) {
            int first = unreadable.get(0);
            remarks.add(
                    data.place(),
                    "read " + Phrases.count(unreadable.size(), "cell") + " of the column " + Phrases.quote(column)
                            + " as empty, such as " + Phrases.quote(cells.get(first)) + " in "
                            + data.place().unit() + " " + data.lines()[first]
                            + ", which is no " + (dates ? "date" : "number"));
        }
        return rewritten;
    }

    private static String spell(double value, boolean date) {
        return date ? Attributes.dateCell(value) : String.valueOf(value);
    }
}
