package dev.ritz.cli;

import dev.ritz.catalog.Catalog;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Lays {@code --help} out: the few options that most people need, then the others by subject, then the models. */
final class HelpLayout {
    private static final Set<String> MOST_USED = Set.of(
            "--for",
            "--top",
            "--overall",
            "--type",
            "--where",
            "--source-column",
            "--target-column",
            "--nodes",
            "--label-column",
            "--model",
            "--out",
            "--report",
            "--port",
            "--live",
            "--remove");

    /** A shorter list needs no headings. */
    private static final int FEWEST_TO_DIVIDE = 20;

    private enum Section {
        MOST_USED("Most used"),
        OTHER("More options"),
        READING("Reading the graph (found out from the file unless given)"),
        MODELS("Tuning a model");

        final String heading;

        Section(String heading) {
            this.heading = heading;
        }
    }

    private HelpLayout() {}

    static void applyTo(CommandLine line) {
        line.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, HelpLayout::options);
        line.getHelpSectionMap()
                .put(UsageMessageSpec.SECTION_KEY_FOOTER, help -> help.footer() + models(help.commandSpec()));
        // Only the setter reaches the subcommands.
        line.setHelpSectionMap(line.getHelpSectionMap());
    }

    private static String options(Help help) {
        List<OptionSpec> options = help.commandSpec().options().stream()
                .filter(option -> !option.hidden())
                .toList();
        if (options.size() < FEWEST_TO_DIVIDE) {
            return help.optionList();
        }
        CommandSpec reading = CommandSpec.forAnnotatedObject(new InputOptions());
        StringBuilder text = new StringBuilder();
        options.stream()
                .collect(Collectors.groupingBy(option -> sectionOf(option, reading), TreeMap::new, Collectors.toList()))
                .forEach((section, members) ->
                        text.append("\n" + section.heading + ":\n" + help.optionListExcludingGroups(members)));
        return text.toString();
    }

    private static Section sectionOf(OptionSpec option, CommandSpec reading) {
        String name = option.names()[0];
        if (MOST_USED.contains(name)) {
            return Section.MOST_USED;
        }
        return reading.optionsMap().containsKey(name)
                ? Section.READING
                : option.order() == SettingOptions.ORDER ? Section.MODELS : Section.OTHER;
    }

    private static String models(CommandSpec spec) {
        return spec.parent() == null || hasModelOptions(spec)
                ? Catalog.all().stream()
                        .map(model -> String.format(Locale.ROOT, "  %-12s %s\n", model.name(), model.summary()))
                        .collect(Collectors.joining("", "Models:\n", ""))
                : "";
    }

    private static boolean hasModelOptions(CommandSpec spec) {
        return spec.userObject() instanceof ModelOptions
                || spec.mixins().values().stream().anyMatch(HelpLayout::hasModelOptions);
    }
}
