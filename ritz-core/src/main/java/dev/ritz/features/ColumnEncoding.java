package dev.ritz.features;

import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Decimals;
import java.io.Serializable;
import java.text.Normalizer;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * How one column of a node table becomes features. Whatever its kind, a column adds about 1 to the squared length of a
 * row, so a long text weighs no more than a number.
 *
 * @param type what its cells mean
 * @param kind how they become features
 * @param centre subtracted from a number
 * @param scale what a number is then divided by
 * @param terms the categories or words that have a feature, ascending
 * @param spellings each category as the table mostly writes it
 * @param rarities each word's inverse document frequency
 */
public record ColumnEncoding(
        String name,
        ColumnType type,
        Kind kind,
        double centre,
        double scale,
        List<String> terms,
        List<String> spellings,
        List<Double> rarities)
        implements Serializable {
    /** One wild value must not decide every distance. */
    private static final double MOST_DEVIATIONS = 6;

    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    /** Chinese is written without spaces, so each of its characters counts as a word. */
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}|[\\p{L}\\p{M}\\p{N}&&[^\\p{IsHan}]]+");

    public enum Kind {
        /** Standardised; an empty cell has no entry. */
        NUMBER,
        /** A number with a long upper tail: its logarithm is standardised. */
        SKEWED_NUMBER,
        /** A flag, or a count that is mostly zero: scaled, with zero left at zero. */
        COUNT,
        /** One feature for each value that nodes share. */
        CATEGORY,
        /** TF-IDF of the words that nodes share, at unit length. */
        TEXT,
        /** Constant, or different for every node. */
        UNUSED;

        public boolean numeric() {
            return this == NUMBER || this == SKEWED_NUMBER || this == COUNT;
        }
    }

    public ColumnEncoding {
        terms = List.copyOf(terms);
        spellings = List.copyOf(spellings);
        rarities = List.copyOf(rarities);
    }

    /** How many features the column gives. */
    public int width() {
        return kind.numeric() ? 1 : terms.size();
    }

    /** How the column is taken, in a few words. */
    public String describe() {
        return switch (type) {
            case CATEGORY -> type.title() + " with " + terms.size() + (terms.size() == 1 ? " value" : " values");
            case TEXT -> type.title() + " with " + terms.size() + (terms.size() == 1 ? " word" : " words");
            case UNUSED -> type.title() + ", since it is the same for all nodes or different for each";
            default -> type.title();
        };
    }

    /** The same features, of cells that mean something else. */
    ColumnEncoding as(ColumnType other) {
        return new ColumnEncoding(name, other, kind, centre, scale, terms, spellings, rarities);
    }

    /** A number, or the index of a category's term; NaN for an empty cell or a term that was not there at the fit. */
    double value(String cell) {
        if (cell.isBlank()) {
            return Double.NaN;
        }
        if (!kind.numeric()) {
            int term = Collections.binarySearch(terms, fold(cell));
            return term < 0 ? Double.NaN : term;
        }
        double number = number(cell.strip());
        if (Double.isNaN(number)) {
            throw new BadInputException("The column " + name + " holds "
                    + (type == ColumnType.DATE ? "dates" : "numbers") + ", and '" + cell.strip() + "' is not one.");
        }
        if (Math.abs(number)
                > (type == ColumnType.LATITUDE ? 90 : type == ColumnType.LONGITUDE ? 360 : Double.MAX_VALUE)) {
            throw new BadInputException("The column " + name + " holds " + type.word() + "s in degrees, and "
                    + Column.spellNumber(number) + " is not one; leave a cell empty if it is not known.");
        }
        return number;
    }

    /** Adds the cell's features to the current row, in ascending order from column {@code offset}. */
    void encode(String cell, int offset, SparseMatrix.Builder row) {
        if (cell.isBlank() || kind == Kind.UNUSED) {
            return;
        }
        if (kind == Kind.TEXT) {
            encodeText(cell, offset, row);
            return;
        }
        double value = value(cell);
        if (kind.numeric()) {
            encodeNumber(value, offset, row);
        } else if (!Double.isNaN(value)) {
            row.add(offset + (int) value, 1);
        }
    }

    private void encodeNumber(double number, int offset, SparseMatrix.Builder row) {
        double value = ((kind == Kind.SKEWED_NUMBER ? logarithm(number) : number) - centre) / scale;
        if (value != 0) {
            row.add(offset, (float) Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, value)));
        }
    }

    private void encodeText(String cell, int offset, SparseMatrix.Builder row) {
        Map<Integer, Double> weights = new TreeMap<>();
        for (String word : words(cell)) {
            int term = Collections.binarySearch(terms, word);
            if (term >= 0) {
                weights.merge(term, rarities.get(term), Double::sum);
            }
        }
        double length =
                Math.sqrt(weights.values().stream().mapToDouble(w -> w * w).sum());
        weights.forEach((term, weight) -> row.add(offset + term, (float) (weight / length)));
    }

    /** A number that a float can hold, or an ISO date in seconds since 1970; otherwise NaN. */
    static double number(String cell) {
        double number = Decimals.parse(cell);
        if (!Double.isNaN(number) || !DATE.matcher(cell).lookingAt()) {
            // Adding 0 makes one value of 0 and -0.
            return Float.isFinite((float) number) ? number + 0.0 : Double.NaN;
        }
        try {
            Instant moment = Instant.parse(cell.contains("T") ? cell : cell + "T00:00:00Z");
            return moment.getEpochSecond() + moment.getNano() / 1e9;
        } catch (DateTimeParseException e) {
            return Double.NaN;
        }
    }

    static double logarithm(double number) {
        return Math.signum(number) * StrictMath.log1p(Math.abs(number));
    }

    /** The form in which categories and words are compared. */
    static String fold(String cell) {
        return Normalizer.normalize(cell, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }

    static List<String> words(String cell) {
        return WORD.matcher(fold(cell)).results().map(MatchResult::group).toList();
    }
}
