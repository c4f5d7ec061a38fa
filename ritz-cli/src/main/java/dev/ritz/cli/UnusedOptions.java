package dev.ritz.cli;

import dev.ritz.support.BadInputException;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Refuses options that would otherwise be ignored in silence. The sentence is made from the name of the first. */
final class UnusedOptions {
    private UnusedOptions() {}

    static void refuse(CommandSpec command, List<String> names, UnaryOperator<String> sentence) {
        refuse(names.stream().map(command::findOption).toList(), sentence);
    }

    static void refuse(List<OptionSpec> options, UnaryOperator<String> sentence) {
        for (OptionSpec option : options) {
            if (!option.originalStringValues().isEmpty()) {
                throw new BadInputException(sentence.apply(option.names()[0]));
            }
        }
    }

    /** All those of the mixin in the command's field of that name. */
    static void refuseMixin(CommandSpec command, String field, UnaryOperator<String> sentence) {
        refuse(Objects.requireNonNull(command.mixins().get(field)).options(), sentence);
    }
}
