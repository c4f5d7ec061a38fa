package dev.ritz.cli;

import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;

/** An option for each {@link Setting} of some models. Values stay text, which each model's {@link Settings} checks. */
final class SettingOptions {
    /** The place of these options in the help. */
    static final int ORDER = 2;

    /** More names than these would crowd out the description. */
    private static final int MOST_MODELS_NAMED = 3;

    private final Map<String, String> chosen = new LinkedHashMap<>();

    /** Adds the options of the given models, by their names, to a command or mixin. */
    void addTo(CommandSpec command, Map<String, Settings> models, Predicate<Setting<?>> wanted) {
        Set<String> added = new HashSet<>();
        for (Settings defaults : models.values()) {
            for (Setting<?> setting : defaults.understood()) {
                if (wanted.test(setting) && added.add(setting.name())) {
                    command.addOption(option(setting, models));
                }
            }
        }
    }

    /** The values that were given, by the names of their settings. */
    Map<String, String> chosen() {
        return Collections.unmodifiableMap(chosen);
    }

    static Map<String, Settings> of(Stream<? extends Trainer> models) {
        Map<String, Settings> byName = new LinkedHashMap<>();
        models.forEach(model -> byName.put(model.name(), model.settings()));
        return byName;
    }

    private OptionSpec option(Setting<?> setting, Map<String, Settings> models) {
        Map<String, Settings> owners = new LinkedHashMap<>(models);
        owners.values().removeIf(settings -> !settings.understands(setting.name()));
        // A flag that is always on unless chosen is there to be turned off.
        boolean negated = setting.isFlag()
                && owners.values().stream()
                        .allMatch(settings -> settings.get(setting).equals(true));
        boolean ownersAreNamed = owners.size() < models.size() && owners.size() <= MOST_MODELS_NAMED;
        String sentence = setting.description();
        OptionSpec.Builder option = OptionSpec.builder((negated ? "--no-" : "--") + setting.name())
                .description((ownersAreNamed ? String.join(", ", owners.keySet()) + ": " : "")
                        + (negated ? "Leave out " + sentence.toLowerCase(Locale.ROOT) : sentence))
                .order(ORDER)
                // A command that is run again is first given this value.
                .initialValue(null)
                .setter(new ISetter() {
                    @Override
                    public <T> @Nullable T set(@Nullable T value) {
                        if (value == null) {
                            chosen.remove(setting.name());
                        } else {
                            chosen.put(setting.name(), String.valueOf(negated ? value.equals(false) : value));
                        }
                        return value;
                    }
                });
        return setting.isFlag()
                ? option.type(boolean.class).build()
                : option.type(String.class).paramLabel(setting.placeholder()).build();
    }
}
