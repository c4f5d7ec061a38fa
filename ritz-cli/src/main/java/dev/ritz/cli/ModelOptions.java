package dev.ritz.cli;

import dev.ritz.catalog.Catalog;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that choose a model and its settings. */
final class ModelOptions {
    private final SettingOptions options = new SettingOptions();

    @Option(
            names = "--model",
            order = 1,
            paramLabel = "NAME",
            description = "The model (default: " + Catalog.DEFAULT + ").")
    private @Nullable String model;

    @Spec
    void addSettings(CommandSpec self) {
        options.addTo(self, SettingOptions.of(Catalog.all().stream()), setting -> true);
    }

    /** The value of {@code --model}, if it is given. */
    String nameOr(String fallback) {
        return model == null ? fallback : model;
    }

    long seed() {
        return Setting.SEED.parse(options.chosen().getOrDefault(Setting.SEED.name(), "0"));
    }

    /** The one model that was asked for. An option that it does not understand is refused. */
    Trainer trainer() {
        Trainer named = Catalog.named(nameOr(Catalog.DEFAULT));
        return named.with(applyTo(named.settings()));
    }

    /**
     * The model with which to train a saved one again. Unless another is asked for, it is of the same kind, with the
     * settings that were chosen then and still apply.
     */
    Trainer trainerAfter(Trainer saved, Progress progress) {
        Trainer named = Catalog.named(nameOr(saved.name()));
        Trainer start = named.name().equals(saved.name()) ? Catalog.like(saved, progress) : named;
        return start.with(applyTo(start.settings()));
    }

    /** The settings with every given option chosen. One that they do not understand is refused. */
    private Settings applyTo(Settings settings) {
        return settings.chooseAll(options.chosen());
    }

    /** The models of a list such as {@code cn,gcn} or {@code all}. An option applies to those that understand it. */
    List<Trainer> trainers() {

        List<Trainer> named = Arrays.stream(nameOr(Catalog.DEFAULT).split(",", -1))
                .map(String::strip)
                .flatMap(name -> name.equalsIgnoreCase("all")
                        ? Catalog.names().stream()
                        : Stream.of(Catalog.named(name).name()))
                .distinct()
                .map(Catalog::named)
                .toList();
        for (String option : options.chosen().keySet()) {
            if (named.stream().noneMatch(one -> one.settings().understands(option))) {
                throw new BadInputException("--" + option + " does not apply to "
                        + named.stream().map(Trainer::name).collect(Collectors.joining(" or ")) + ".");
            }
        }
        return named.stream().map(this::withThoseThatApply).toList();
    }

    /** Refuses an option that differs from how a saved model was trained, since it would have no effect. */
    void requireSameAs(Trainer saved) {
        Settings wanted = applyTo(saved.settings());
        if (!nameOr(saved.name()).equalsIgnoreCase(saved.name())
                || !wanted.asText().equals(saved.settings().asText())) {
            throw new BadInputException("The saved model is " + saved.name() + " with " + saved.settings()
                    + "; leave out the model options, or train again.");
        }
    }

    private Trainer withThoseThatApply(Trainer trainer) {
        Map<String, String> understood = new LinkedHashMap<>(options.chosen());
        understood.keySet().removeIf(option -> !trainer.settings().understands(option));
        return trainer.with(trainer.settings().chooseAll(understood));
    }
}
