package dev.ritz.io;

import dev.ritz.io.format.NodeData;
import dev.ritz.io.table.Headers;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.io.text.TimeColumn;
import dev.ritz.io.text.ValueColumn;
import dev.ritz.support.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rewrites a node column of numbers or dates, however they are spelled, in the one spelling that encodings take. */
final class CellValues {
    private static final Pattern CODE = Pattern.compile("0\\d+");

    private CellValues() {}

    /** The cells as plain numbers if all but a few strays are numbers or dates; otherwise as they are. */
    static List<String> guess(NodeData.Cells data, String column, Progress progress) {
        List<String> cells = data.columns().getOrDefault(column, List.of());
        List<String> distinct = cells.stream()
                .distinct()
                .filter(cell -> !Headers.isMissing(cell))
                .toList();
        Set<String> words =
                distinct.stream().filter(cell -> !Headers.isValue(cell)).collect(Collectors.toSet());
        long strays = cells.stream().filter(words::contains).count();
        boolean numeric = distinct.size() > 3 * words.size()
                && strays <= Math.max(1, cells.size() / 10)
                && distinct.stream().noneMatch(CODE.asMatchPredicate());
        return numeric ? numbers(data, column, progress) : cells;
    }

    /** The cells as plain numbers. Those that are none become empty, with a note unless they say "not known". */
    static List<String> numbers(NodeData.Cells data, String column, Progress progress) {
        List<String> cells = data.columns().getOrDefault(column, List.of());
        List<String> distinct = cells.stream().distinct().toList();
        boolean dates = distinct.stream().filter(TimeColumn::isDate).count()
                > distinct.stream().filter(NumberColumn::isNumber).count();
        Predicate<String> readable = dates ? TimeColumn::isDate : NumberColumn::isNumber;
        ValueColumn values = dates
                ? TimeColumn.withoutOption(data.delimiter())
                : NumberColumn.ofFloats("the value", data.delimiter());
        distinct.stream().filter(readable).forEach(values::observe);
        Map<String, String> plain = new HashMap<>();
        List<String> rewritten = new ArrayList<>(cells.size());
        List<Integer> unreadable = new ArrayList<>();
        for (int row = 0; row < cells.size(); row++) {
            Place place = data.place().at(data.lines()[row]);
            String number = plain.computeIfAbsent(
                    cells.get(row), cell -> readable.test(cell) ? String.valueOf(values.parse(cell, place)) : "");
            if (number.isEmpty() && !Headers.isMissing(cells.get(row))) {
                unreadable.add(row);
            }
            rewritten.add(number);
        }
        if (!unreadable.isEmpty()) {
            int first = unreadable.get(0);
            progress.note(data.place()
                    .at(data.lines()[first])
                    .say(Phrases.quote(cells.get(first)) + " is no "
                            + (dates ? "date" : "number") + " like the rest of the column " + Phrases.quote(column)
                            + "; read "
                            + Phrases.count(unreadable.size(), "such cell") + " as empty"));
        }
        return rewritten;
    }
}
