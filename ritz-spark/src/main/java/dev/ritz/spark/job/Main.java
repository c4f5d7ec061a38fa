package dev.ritz.spark.job;

import java.io.PrintWriter;
import java.util.Optional;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Where {@code spark-submit ritz-spark.jar} starts. It exits with 2 for a wrong call or bad input. */
@Command(
        name = "ritz-spark.jar",
        description = "Finds the missing links of a graph in Parquet or CSV.",
        subcommands = {TrainCommand.class, SuggestCommand.class, ScoreCommand.class})
public final class Main {

    @Option(names = "--help", usageHelp = true, scope = ScopeType.INHERIT, description = "Show this help.")
    boolean help;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show the stack trace of bad input.")
    boolean debug;

    private Main() {}

    public static void main(String[] args) {
        int status = commandLine().execute(args);
        SparkSession.getDefaultSession().foreach(spark -> {
            spark.stop();
            return spark;
        });
        // On YARN, an application that calls exit is taken to have failed.
        if (status != 0) {
            System.exit(status);
        }
    }

    static CommandLine commandLine() {
        Main main = new Main();
        return new CommandLine(main)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> main.report(failure, command.getErr()));
    }

    private int report(Exception failure, PrintWriter err) {
        Optional<String> refusal = Refusals.sentenceOf(failure);
        if (debug || refusal.isEmpty()) {
            failure.printStackTrace(err);
        }
        refusal.ifPresent(sentence -> err.println("ritz: " + sentence));
        err.flush();
        return refusal.isPresent() ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }
}
