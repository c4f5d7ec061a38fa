package dev.ritz.graph;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A test of a node's cell in one of the {@link KeptColumns}, such as {@code stock>0} or {@code genre=Comedy}.
 *
 * <p>Text is equal in any letter case, and a cell such as {@code Comedy|Drama} is equal to each of its parts. An empty
 * cell is equal to nothing but an empty value, and is neither less nor more than any.
 */
public record Condition(String column, String operator, String value) {
    private static final Pattern FORM = Pattern.compile("([^<>=!]+)(!=|<=|>=|==?|<|>)((?![<>=!]).*)", Pattern.DOTALL);

    /** A code such as 007 is text. */
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?:(?:0|[1-9]\\d{0,99})(?:\\.\\d{0,99})?|\\.\\d{1,99})(?:[eE][-+]?\\d{1,3})?");

    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?:T.*Z)?");
    private static final Pattern PARTS = Pattern.compile("\\s*[|;]\\s*");

    public static Condition parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches() || parts.group(1).isBlank()) {
            throw new BadInputException(Message.of(
                    "{where} takes a column, one of = != < <= > >=, and a value, as in stock>0; not '%s'.", text));
        }
        return new Condition(
                parts.group(1).strip(),
                parts.group(2).replace("==", "="),
                NodeNames.normalise(parts.group(3).strip()));
    }

    /** The nodes of a network that pass all of some conditions. */
    public static IntPredicate all(Collection<Condition> conditions, Network network, Side side) {
        return conditions.stream().map(one -> one.on(network, side)).reduce(node -> true, IntPredicate::and);
    }

    private IntPredicate on(Network network, Side side) {
        KeptColumns kept = network.keptColumns();
        List<String> cells = kept.cells().get(column);
        if (cells == null) {
            throw new BadInputException(Message.of(
                    "The model has not kept the node column '%s' for {where}%s; train it with `{keep-column} %s`.",
                    column,
                    kept.cells().isEmpty()
                            ? ""
                            : ", but only '" + String.join("', '", kept.cells().keySet()) + "'",
                    column));
        }
        IntFunction<String> cell = node -> node < cells.size() ? cells.get(node) : "";
        String example = network.graph()
                .nodes()
                .on(side)
                .mapToObj(cell)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElseThrow(() -> new BadInputException(Message.of(
                        "The column '%s' is empty for all the nodes that could be suggested, so {where} cannot choose by it.",
                        column)));
        Predicate<String> test = kept.isOrdered(column) && !value.isEmpty() ? ofValues(example) : ofText();
        return node -> test.test(cell.apply(node));
    }

    private Predicate<String> ofText() {
        if (!operator.endsWith("=") || operator.startsWith("<") || operator.startsWith(">")) {
            throw new BadInputException(Message.of(
                    "{where} can use %s only on a column of numbers or dates, with such a value; '%s' is not one.",
                    operator, value.isEmpty() ? column + operator : column));
        }
        Predicate<String> equal = cell -> cell.equalsIgnoreCase(value)
                || (!value.isEmpty() && PARTS.splitAsStream(cell).anyMatch(value::equalsIgnoreCase));
        return operator.equals("=") ? equal : equal.negate();
    }

    private Predicate<String> ofValues(String example) {
        BigDecimal bound = valueOf(value);
        boolean dates = DATE.matcher(example).matches();
        if (bound == null || dates != DATE.matcher(value).matches()) {
            throw new BadInputException(Message.of(
                    "The column '%s' holds %s, so {where} needs one such as %s, not '%s'.",
                    column, dates ? "dates" : "numbers", dates ? "2020-01-31" : "1200.5", value));
        }
        // A date without a time stands for its whole day.
        boolean byDay = dates && !value.contains("T");
        return cell -> {
            BigDecimal own = valueOf(byDay ? cell.replaceFirst("T.*", "") : cell);
            int order = own == null ? 0 : own.compareTo(bound);
            return own == null
                    ? operator.equals("!=")
                    : operator.equals("!=") ? order != 0 : operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
        };
    }

    /** A number, or the milliseconds of a date; null for any other text. */
    static @Nullable BigDecimal valueOf(String text) {
        if (NUMBER.matcher(text).matches()) {
            return new BigDecimal(text);
        }
        try {
            return DATE.matcher(text).matches()
                    ? BigDecimal.valueOf(Instant.parse(text.contains("T") ? text : text + "T00:00:00Z")
                            .toEpochMilli())
                    : null;
        } catch (DateTimeParseException e) {
            return null;
        }
    }
}
