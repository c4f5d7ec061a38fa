package dev.ritz.cli;

import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import dev.ritz.io.Reading;
import dev.ritz.store.ModelFile;
import dev.ritz.support.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Spec;

/** The files that follow a command's graph, as a shell lists the parts of one table. */
@Command
final class MoreFiles {
    private final PositionalParamSpec parameter = PositionalParamSpec.builder()
            .index("1..*")
            .arity("0..1")
            .paramLabel("MORE")
            .description("More tables with the same columns, to read as one.")
            .type(List.class)
            .auxiliaryTypes(Path.class)
            .initialValue(null)
            .build();

    /** picocli refuses a mixin whose own parameters do not start at index 0. */
    @Spec(Spec.Target.MIXEE)
    void addTo(CommandSpec command) {
        command.addPositional(parameter);
    }

    private List<Path> files() {
        return Objects.requireNonNullElse(parameter.getValue(), List.of());
    }

    /** Reads them after whatever names a graph. */
    Reading read(String first, ReadOptions options) {
        return Networks.inspect(first, files(), options);
    }

    /** Whether the first argument is a saved model, which no files may follow. */
    boolean isModel(String first) {
        boolean saved = ModelFile.isModel(first);
        if (saved) {
            requireNone(first + " is a saved model");
        }
        return saved;
    }

    void requireNone(String reason) {
        if (!files().isEmpty()) {
            throw new BadInputException(reason + ", so " + files().get(0) + " cannot be joined to it; leave it out.");
        }
    }
}
