package dev.ritz.io.text;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A number with a currency before it or a unit after it, such as $888.99, 11% or 44 kg.
 *
 * @param unit empty for a bare number
 */
public record Quantity(String number, String unit) {
    private static final Pattern WITH_UNIT = Pattern.compile("([-+]?)((?:[A-Z]{0,2}+\\p{Sc})?)\\h?"
            + "([-+]?[\\d.,](?:[\\d.,']|\\h(?=\\d)){0,40}+)\\h?(%|\\p{Sc}|[°\\p{L}][\\p{L}/²³]{0,7}+|)");

    /** Null if the cell is no such thing. */
    public static @Nullable Quantity of(String cell) {
        if (NumberColumn.isNumber(cell)) {
            return new Quantity(cell, "");
        }
        Matcher parts = WITH_UNIT.matcher(cell);
        return parts.matches() && NumberColumn.isNumber(parts.group(1) + parts.group(3))
                ? new Quantity(parts.group(1) + parts.group(3), parts.group(2) + parts.group(4))
                : null;
    }

    /** The unit that most of the cells have. */
    static String usualUnit(List<String> cells) {
        Map<String, Long> counts = cells.stream()
                .map(Quantity::of)
                .filter(Objects::nonNull)
                .map(Quantity::unit)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        return counts.entrySet().stream()
                .max(Map.Entry.<String, Long>comparingByValue()
                        .thenComparing(Map.Entry.<String, Long>comparingByKey().reversed()))
                .map(Map.Entry::getKey)
                .orElse("");
    }
}
