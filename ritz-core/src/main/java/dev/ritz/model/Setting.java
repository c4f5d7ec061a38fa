package dev.ritz.model;

import dev.ritz.support.BadInputException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One thing that can be set on a model. Its name is that of its command-line option and of its entry in a model file,
 * and a value's {@code toString} is its text in both.
 *
 * @param expected what a valid value is, in words
 */
public record Setting<T>(String name, String expected, Function<String, T> parser, Predicate<T> valid) {
    public static final Setting<Long> SEED = new Setting<>("seed", "a whole number", Long::valueOf, seed -> true);
    /** If chosen, training runs exactly this many epochs and does not stop early. */
    public static final Setting<Integer> EPOCHS = whole("epochs", 1, 1_000_000);

    public static final Setting<Double> LEARNING_RATE = share("learning-rate");
    public static final Setting<Integer> BATCH_SIZE = whole("batch-size", 1, Integer.MAX_VALUE);
    /** The share of the visible links that serve as examples. All of them stay in the graph. */
    public static final Setting<Double> TRAIN_SHARE = share("train-share");

    public static final Setting<Integer> HOPS = whole("hops", 1, 8);
    public static final Setting<Integer> MAX_NODES = whole("max-nodes", 2, 1_000_000);
    public static final Setting<Boolean> USE_FEATURES = flag("use-features");

    public static Setting<Integer> whole(String name, int least, int most) {
        return new Setting<>(
                name, "a whole number from " + least + " to " + most, Integer::valueOf, n -> n >= least && n <= most);
    }

    public static Setting<Double> share(String name) {
        return new Setting<>(name, "a number above 0 and at most 1", Double::valueOf, x -> x > 0 && x <= 1);
    }

    public static Setting<Boolean> flag(String name) {
        return new Setting<>(name, "true or false", Setting::parseFlag, on -> true);
    }

    /** A choice among values, each known by its text. */
    public static <T> Setting<T> oneOf(String name, List<T> choices) {
        List<String> texts = choices.stream().map(String::valueOf).toList();
        Function<String, T> parser = text -> {
            if (!texts.contains(text)) {
                throw new IllegalArgumentException(text);
            }
            return choices.get(texts.indexOf(text));
        };
        return new Setting<>(name, String.join(" or ", texts), parser, choice -> true);
    }

    private static Boolean parseFlag(String text) {
        if (!text.equals("true") && !text.equals("false")) {
            throw new IllegalArgumentException(text);
        }
        return Boolean.valueOf(text);
    }

    /** The value of a text; the parser signals a malformed one with {@link IllegalArgumentException}. */
    public T parse(String text) {
        String refusal = "--" + name + " must be " + expected + ", not " + text + ".";
        try {
            T value = parser.apply(text);
            if (!valid.test(value)) {
                throw new BadInputException(refusal);
            }
            return value;
        } catch (IllegalArgumentException e) {
            throw new BadInputException(refusal, e);
        }
    }
}
