package dev.ritz.cli;

import dev.ritz.support.BadInputException;
import dev.ritz.web.report.Report;
import dev.ritz.web.view.GraphName;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option that asks for an HTML report beside a command's usual output. */
final class ReportOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write a page that works offline.")
    private @Nullable Path file;

    /** Refuses a file that cannot be written, before any work is done for it. */
    void check(OutputOptions output) {
        if (file == null) {
            return;
        }
        Path out = output.file();
        if (out != null && Destinations.coincide(out, file)) {
            throw new BadInputException("--report and --out both name " + file + "; give each its own file.");
        }
        Destinations.check(command, "--report", file);
        Extensions.require("--report", file, "html", "htm");
    }

    boolean isWanted() {
        return file != null;
    }

    /** Writes the report, if one is wanted, from the name of the command's graph. */
    void write(Function<String, Report> report) {
        if (file != null) {
            String input =
                    command.positionalParameters().get(0).originalStringValues().get(0);
            report.apply(GraphName.of(input)).write(file);
        }
    }
}
