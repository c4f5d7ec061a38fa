package dev.ritz.model;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One thing that can be set on a model. Its name is that of its command-line option and of its entry in a model file,
 * and a value's {@code toString} is its text in both.
 *
 * @param description a sentence for a front end's help
 * @param placeholder what stands for a value there, such as N; empty for a flag
 * @param expected what a valid value is, in words
 */
public record Setting<T>(
        String name,
        String description,
        String placeholder,
        String expected,
        Function<String, T> parser,
        Predicate<T> valid) {
    public static final Setting<Long> SEED = new Setting<>(
            "seed", "Seed of all that is random (default: 0).", "N", "a whole number", Long::valueOf, seed -> true);

    public static final Setting<Integer> EPOCHS = whole(
            "epochs",
            "Train for exactly this many epochs, without stopping early. With 0, the default model is used as pretrained.",
            1,
            1_000_000);

    public static final Setting<Double> LEARNING_RATE = share("learning-rate", "Step size of the optimiser.");
    public static final Setting<Integer> BATCH_SIZE =
            whole("batch-size", "Examples in one step.", 1, Integer.MAX_VALUE);

    /** All the links stay in the graph. */
    public static final Setting<Double> TRAIN_SHARE =
            share("train-share", "Share of the links that serve as examples.");

    public static final Setting<Integer> HOPS = whole("hops", "Radius around a pair.", 1, 8);
    public static final Setting<Integer> MAX_NODES = whole("max-nodes", "Most nodes around a pair.", 2, 1_000_000);
    public static final Setting<Boolean> USE_FEATURES = flag("use-features", "Use the features of the nodes too.");

    public static final Setting<Boolean> REPEATS =
            flag("repeats", "With times or groups: earlier partners may be suggested again.");

    public static Setting<Integer> whole(String name, String description, int least, int most) {
        return new Setting<>(
                name,
                description,
                "N",
                "a whole number from " + least + " to " + most,
                Integer::valueOf,
                n -> n >= least && n <= most);
    }

    public static Setting<Double> share(String name, String description) {
        return new Setting<>(
                name, description, "X", "a number above 0 and at most 1", Double::valueOf, x -> x > 0 && x <= 1);
    }

    public static Setting<Boolean> flag(String name, String description) {
        return new Setting<>(name, description, "", "true or false", parserOf(List.of(true, false)), on -> true);
    }

    public boolean isFlag() {
        return placeholder.isEmpty();
    }

    /** A choice among values, each known by its text. */
    public static <T> Setting<T> oneOf(String name, String description, List<T> choices) {
        List<String> texts = choices.stream().map(String::valueOf).toList();
        return new Setting<>(
                name,
                description,
                String.join("|", texts),
                String.join(" or ", texts),
                parserOf(choices),
                choice -> true);
    }

    private static <T> Function<String, T> parserOf(List<T> choices) {
        return text -> choices.stream()
                .filter(choice -> String.valueOf(choice).equals(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(text));
    }

    /** The value of a text; the parser signals a malformed one with {@link IllegalArgumentException}. */
    public T parse(String text) {
        try {
            T value = parser.apply(text);
            if (!valid.test(value)) {
                throw new BadInputException(refusal(text));
            }
            return value;
        } catch (IllegalArgumentException e) {
            throw new BadInputException(refusal(text), e);
        }
    }

    private Message refusal(String text) {
        return Message.of("%s must be %s, not %s.", Message.setting(name), expected, text);
    }
}
