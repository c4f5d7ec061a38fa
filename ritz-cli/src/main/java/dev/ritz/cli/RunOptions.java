package dev.ritz.cli;

import dev.ritz.support.Job;
import dev.ritz.support.Progress;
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

    /** Notes go to {@code job().progress().note(...)}. */
    Job job() {
        return new Job(threads, quiet ? Progress.SILENT : new TerminalProgress(Main.terminal(command)));
    }
}
