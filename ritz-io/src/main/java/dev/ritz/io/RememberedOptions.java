package dev.ritz.io;

import dev.ritz.graph.Merge;
import dev.ritz.graph.Network;
import dev.ritz.graph.ReadSettings;
import dev.ritz.graph.WeightFilter;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.format.BadRows;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.TableShape;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The options that a network keeps as text, so that a model's later files are read as its first was. */
final class RememberedOptions {
    /** The delimiter, the encoding and the like belong to a kind of file, and hold only for the same extension. */
    private static final String EXTENSION = "extension";

    private record Setting(
            String name,
            boolean ofLayout,
            Function<ReadOptions, @Nullable Object> given,
            BiFunction<ReadOptions, String, ReadOptions> apply) {}

    private static final List<Setting> ALL = List.of(
            new Setting(
                    ReadSettings.MIN_WEIGHT,
                    false,
                    ReadOptions::minWeight,
                    (options, text) -> options.withMinWeight(Double.valueOf(text))),
            new Setting(
                    ReadSettings.DISLIKE_BELOW,
                    false,
                    ReadOptions::dislikeBelow,
                    (options, text) -> options.withDislikeBelow(Double.valueOf(text))),
            new Setting(
                    "merge", false, ReadOptions::merge, (options, text) -> options.withMerge(named(Merge.class, text))),
            new Setting(
                    "bad-rows",
                    false,
                    ReadOptions::badRows,
                    (options, text) -> options.withBadRows(named(BadRows.class, text))),
            new Setting(
                    "shape",
                    true,
                    options -> options.links().shape(),
                    (options, text) -> options.withShape(named(TableShape.class, text))),
            new Setting(
                    "decimal-mark",
                    true,
                    options -> options.links().decimalMark(),
                    (options, text) -> options.withDecimalMark(text.charAt(0))),
            new Setting(
                    "delimiter",
                    true,
                    options -> options.table().delimiter(),
                    (options, text) -> options.withDelimiter(text.charAt(0))),
            new Setting(
                    "encoding",
                    true,
                    ReadOptions::encoding,
                    (options, text) -> options.withEncoding(Charset.forName(text))),
            new Setting("sheet", true, options -> options.table().sheet(), ReadOptions::withSheet));

    private RememberedOptions() {}

    private static <E extends Enum<E>> E named(Class<E> type, String text) {
        return Enum.valueOf(type, text.toUpperCase(Locale.ROOT));
    }

    /** What to keep of how a file was read: the options, and the columns that its reader took. */
    static Map<String, String> of(ReadOptions options, Draft draft, Merge merge, String extension) {
        Map<String, String> settings = new HashMap<>(draft.settings());
        settings.putAll(ReadSettings.ofRules(merge, WeightFilter.atLeast(Double.NEGATIVE_INFINITY)));
        for (Setting setting : ALL) {
            Object value = setting.given.apply(options);
            if (value != null) {
                settings.put(setting.name, value.toString());
            }
            if ((value != null && setting.ofLayout) || settings.containsKey("header")) {
                settings.put(EXTENSION, extension);
            }
        }
        for (String role : List.of("weight", "time")) {
            if (ColumnOptions.NONE.equals(options.links().columns().wanted(role))) {
                settings.putIfAbsent(ColumnOptions.setting(role), ColumnOptions.NONE);
            }
        }
        if (options.nodeTypeColumn() != null) {
            settings.put("node-type-column", options.nodeTypeColumn());
        }
        if (options.labelColumn() != null) {
            settings.put("label-column", options.labelColumn());
        }
        return settings;
    }

    /** The settings of a network, which always include its sides and its direction. */
    static Map<String, String> in(Network network) {
        Map<String, String> settings = new HashMap<>(network.readSettings().values());
        settings.put("bipartite", String.valueOf(network.graph().twoSided()));
        settings.put("directed", String.valueOf(network.graph().directed()));
        if (network.triples() == null) {
            settings.put(ColumnOptions.setting("type"), ColumnOptions.NONE);
        }
        return settings;
    }

    /** The options, with those of the earlier file where the user has given none. */
    static ReadOptions complete(ReadOptions given, String extension) {
        Map<String, String> earlier = given.remembered();
        boolean sameLayout = extension.equals(earlier.get(EXTENSION));
        // Only a header of numbers is remembered, since any other is known by its names.
        ReadOptions options =
                sameLayout && earlier.containsKey("header") && given.table().header() == null
                        ? given.withHeader(true)
                        : given;
        for (Setting setting : ALL) {
            String text = earlier.get(setting.name);
            if (text != null && setting.given.apply(given) == null && (sameLayout || !setting.ofLayout)) {
                try {
                    options = setting.apply.apply(options, text);
                } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                    throw new BadInputException(
                            Message.of(
                                    "The model was trained with %s %s, which cannot be used here; give another value.",
                                    Message.setting(setting.name), Phrases.quote(text)),
                            e);
                }
            }
        }
        return options;
    }
}
