package dev.ritz.features;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/**
 * A column whose cells are compared one by one: numbers, dates, coordinates or categories.
 *
 * @param terms for a category, its values; a cell holds the index of one
 * @param spellings the same as the table writes them
 * @param ofTargets whether it describes the targets of a two-sided graph
 */
public record Column(String name, ColumnType type, List<String> terms, List<String> spellings, boolean ofTargets) {
    private static final MathContext DIGITS = new MathContext(4);

    public static Column ofNumbers(String name, boolean ofTargets) {
        return new Column(name, ColumnType.NUMBER, List.of(), List.of(), ofTargets);
    }

    /** A known cell as a reader would write it. */
    public String spell(double cell) {
        return switch (type) {
            case CATEGORY -> spellings.get((int) cell);
            case DATE ->
                LocalDate.ofInstant(Instant.ofEpochSecond((long) cell), ZoneOffset.UTC)
                        .toString();
            default -> spellNumber(cell);
        };
    }

    /** With four digits, or all those before the point. */
    public static String spellNumber(double number) {
        BigDecimal exact = BigDecimal.valueOf(number);
        return (Math.abs(number) >= 1000 ? exact.setScale(0, RoundingMode.HALF_EVEN) : exact.round(DIGITS))
                .stripTrailingZeros()
                .toPlainString();
    }
}
