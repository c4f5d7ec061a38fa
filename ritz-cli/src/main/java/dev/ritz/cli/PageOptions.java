package dev.ritz.cli;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import dev.ritz.web.upload.Recipe;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Reads the options that the page gives for an uploaded file, as {@code train} would. */
@Command
final class PageOptions {
    @Mixin
    private TrainingOptions training;

    static Recipe parse(List<String> options) {
        PageOptions parsed = new PageOptions();
        try {
            new CommandLine(parsed)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .parseArgs(options.toArray(String[]::new));
        } catch (CommandLine.ParameterException e) {
            throw new BadInputException(e.getMessage() + ".", e);
        }
        return new Recipe(
                parsed.training.toReadOptions(Progress.SILENT),
                parsed.training.model().trainer());
    }
}
