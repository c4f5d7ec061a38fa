package dev.ritz.bench;

import dev.ritz.bench.jmh.JmhCommand;
import dev.ritz.bench.llwlc.ChanceCommand;
import dev.ritz.bench.llwlc.LlwlcCommand;
import dev.ritz.bench.load.LoadCommand;
import dev.ritz.bench.pretrain.PretrainCommand;
import dev.ritz.bench.signrank.SignRankCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of {@code ritz-bench/run}: one subcommand for each benchmark or experiment. */
@Command(
        name = "ritz-bench/run",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {
            BaselinesCommand.class,
            ConfidenceCommand.class,
            BestLinksCommand.class,
            TransferCommand.class,
            ChangesCommand.class,
            AblationCommand.class,
            BlockAblationCommand.class,
            PretrainCommand.class,
            ReachCommand.class,
            LatencyCommand.class,
            ExplanationsCommand.class,
            LoadCommand.class,
            JmhCommand.class,
            LlwlcCommand.class,
            ChanceCommand.class,
            SignRankCommand.class,
            EigensolverCommand.class,
            ExpressivityCommand.class,
            DeletionsCommand.class,
        })
public final class Bench {
    private Bench() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench()).execute(args));
    }
}
