package dev.ritz.cli;

import dev.ritz.storage.Scratch;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say how a command runs. None changes a result. */
final class RunOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to work on (default: all cores).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--quiet", description = "No progress bars and no notes; errors are still shown.")
    private boolean quiet;

    @Option(
            names = "--scratch",
            paramLabel = "FOLDER",
            description = "Where a large graph is kept meanwhile (default: the temporary folder).")
    private @Nullable Path scratch;

    Host host() {
        return Main.host(command);
    }

    /** Notes go to {@code job().progress().note(...)}. */
    Job job() {
        if (scratch != null) {
            Scratch.use(scratch);
        }
        return new Job(threads, quiet ? Progress.SILENT : host().progress(Main.terminal(command)));
    }
}
