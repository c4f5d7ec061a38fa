package dev.ritz.spark.job;

import dev.ritz.spark.RitzModel;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What a question is asked of: a model file, or a graph on which one is trained first. */
final class SourceOptions {
    @Spec
    private CommandSpec self;

    @Parameters(index = "0", paramLabel = "SOURCE", description = "A table of links to train on, or a FILE.ritz.")
    private String source;

    @Option(names = "--save-model", paramLabel = "FILE.ritz", description = "Keep the model that is trained.")
    private @Nullable String saved;

    @Mixin
    private TrainingOptions training;

    RitzModel open(TableOptions tables) throws IOException {
        if (saved != null) {
            tables.requireNew(saved);
        }
        RitzModel model =
                source.toLowerCase(Locale.ROOT).endsWith(".ritz") ? load(tables) : training.fit(source, tables);
        if (saved != null) {
            model.saveFile(saved);
        }
        self.commandLine().getErr().println(model.heldOut());
        return model;
    }

    private RitzModel load(TableOptions tables) throws IOException {
        for (OptionSpec option :
                CommandSpec.forAnnotatedObject(new TrainingOptions()).options()) {
            String name = option.longestName();
            if (!self.findOption(name).originalStringValues().isEmpty()) {
                throw new BadInputException(
                        name + " says how to train, and " + source + " is a saved model; leave it out.");
            }
        }
        return tables.configure(RitzModel.loadFile(source));
    }
}
