package dev.ritz.io.text;

import dev.ritz.support.Decimals;
import dev.ritz.support.Message;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers with a decimal point or a decimal comma, with or without separators between thousands, and with one unit. */
public final class NumberColumn implements ValueColumn {
    private static final Pattern WITH_POINT = spelling("[, ']", "\\.");
    private static final Pattern WITH_COMMA = spelling("[. ']", ",");
    private static final int LONGEST_NUMBER = 400;

    private final String what;
    private final char delimiter;
    private double largest = Double.MAX_VALUE;
    private String unit = "";
    private Message remedy = Message.of("write it with no mark between thousands, and not with three decimals");
    private char mark;

    /** The length of the longest cell that has no mark. */
    private int longestWhole;

    /**
     * Starts a column.
     *
     * @param what names a value in errors
     * @param delimiter the table's, which hints at the decimal mark; 0 if it has none
     */
    public NumberColumn(String what, char delimiter) {
        this.what = what;
        this.delimiter = delimiter;
    }

    /** For values that are kept as floats, and may have the unit that most of the sample has. */
    public static NumberColumn ofFloats(String what, char delimiter, List<String> sample) {
        NumberColumn column = new NumberColumn(what, delimiter);
        column.largest = Float.MAX_VALUE;
        column.unit = Quantity.usualUnit(sample);
        return column;
    }

    /** For a column that --decimal-mark reaches, with that option's value. */
    public NumberColumn withMarkOption(@Nullable Character given) {
        remedy = Message.of("give {decimal-mark} point or {decimal-mark} comma");
        mark = given == null ? mark : given;
        return this;
    }

    private static Pattern spelling(String group, String mark) {
        return Pattern.compile("[-+]?(?:(?:[1-9]\\d{0,2}(?:" + group + "\\d{3})++|\\d++)(?:" + mark + "\\d*+)?|" + mark
                + "\\d++)(?:[eE][-+]?\\d++)?");
    }

    /** Whether the cell is a bare number in any spelling. */
    public static boolean isNumber(String cell) {
        if (!Double.isNaN(Decimals.parse(cell))) {
            return true;
        }
        String text = tidy(cell);
        return fits(WITH_POINT, text) || fits(WITH_COMMA, text);
    }

    /** 1 for true or yes, 0 for false or no, and otherwise NaN. */
    public static double flag(String cell) {
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> 1;
            case "false", "no" -> 0;
            default -> Double.NaN;
        };
    }

    /** A number with either decimal mark and none between thousands, or a {@link #flag}; otherwise NaN. */
    public static double numberOrFlag(String cell) {
        double number = Decimals.parse(cell.replace(',', '.'));
        return Double.isNaN(number) ? flag(cell) : number;
    }

    private static boolean fits(Pattern spelling, String text) {
        return text.length() <= LONGEST_NUMBER && spelling.matcher(text).matches();
    }

    /** Full-width digits, no-break spaces and the typographic minus become their plain forms. */
    private static String tidy(String cell) {
        return Normalizer.normalize(cell, Normalizer.Form.NFKC)
                .replace('−', '-')
                .strip();
    }

    /** Whether the cell is a number with the column's unit or with none. */
    public boolean holds(String cell) {
        return isNumber(withoutUnit(cell));
    }

    private String withoutUnit(String cell) {
        Quantity quantity = unit.isEmpty() ? null : Quantity.of(cell);
        return quantity != null && quantity.unit().equals(unit) ? quantity.number() : cell;
    }

    /** The decimal mark that the cells have shown, or 0. */
    public char mark() {
        return mark;
    }

    @Override
    public boolean observe(String cell) {
        if (mark != 0) {
            return true;
        }
        String number = withoutUnit(cell);
        if (number.indexOf('.') < 0 && number.indexOf(',') < 0) {
            longestWhole = Math.max(longestWhole, number.length());
            return true;
        }
        boolean point = fits(WITH_POINT, tidy(number));
        boolean comma = fits(WITH_COMMA, tidy(number));
        if (point != comma) {
            mark = point ? '.' : ',';
        }
        return !(point && comma);
    }

    @Override
    public double parse(String cell, Place place) {
        boolean plain = mark == '.' || cell.indexOf('.') < 0;
        double value = plain ? Decimals.parse(cell) : Double.NaN;
        if (Double.isNaN(value)) {
            value = Double.isNaN(flag(cell)) ? parseSpelled(cell, place) : flag(cell);
        }
        if (Math.abs(value) > largest) {
            throw new BadRowException(place, what + " " + Phrases.quote(cell) + " is too large");
        }
        return value;
    }

    private double parseSpelled(String cell, Place place) {
        Placeholders.requireCalculated(cell, place);
        String text = tidy(withoutUnit(cell));
        if (!isNumber(text)) {
            throw new BadRowException(
                    place, text.isEmpty() ? what + " is empty" : what + " " + Phrases.quote(cell) + " is not a number");
        }
        boolean comma = (mark == 0 ? likelyMark(text, cell, place) : mark) == ',';
        if (!fits(comma ? WITH_COMMA : WITH_POINT, text)) {
            throw new BadRowException(
                    place,
                    what + " " + Phrases.quote(cell) + " does not fit the decimal " + (comma ? "comma" : "point")
                            + " of other rows");
        }
        return Decimals.parse(text.replaceAll(comma ? "[. ']" : "[, ']", "").replace(',', '.'));
    }

    /**
     * For a cell such as 1.200 that no other has settled. Its mark is the decimal one if that goes with the delimiter,
     * unless it stands among whole numbers such as 950, which is how thousands would look.
     */
    private char likelyMark(String text, String cell, Place place) {
        boolean comma = text.contains(",");
        // Without a delimiter the file is typed, and its points are decimal.
        if (!comma && (delimiter == 0 || !text.contains("."))) {
            return '.';
        }
        boolean amongHundreds = longestWhole == 2 || longestWhole == 3;
        boolean usual = comma ? delimiter == ';' : delimiter != ';' || longestWhole > 3;
        if (amongHundreds || !usual) {
            String name = comma ? "comma" : "point";
            throw place.bad(Message.of(
                    "%s %s may have a decimal %s or a %s between thousands, and no other row settles it; %s",
                    what, Phrases.quote(cell), name, name, remedy));
        }
        return comma ? ',' : '.';
    }
}
