package dev.ritz.cli;

import dev.ritz.Ritz;
import dev.ritz.io.table.Database;
import dev.ritz.kernel.Kernels;
import dev.ritz.support.BadInputException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code ritz}. */
@Command(
        name = "ritz",
        description = "Finds the missing links of a graph.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 110)
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            // Finding links
            SuggestCommand.class,
            ScoreCommand.class,
            ExplainCommand.class,
            AuditCommand.class,
            SimilarCommand.class,
            VectorsCommand.class,
            TrainCommand.class,
            UpdateCommand.class,
            ServeCommand.class,

            // Looking at a graph or a model
            InfoCommand.class,

            // Comparing models
            EvaluateCommand.class,
            SplitCommand.class,

            // Spectra
            SpectrumCommand.class,
            DistinguishCommand.class,

            // Embeddings
            EmbedCommand.class,

            // The command line itself
            WorkerCommand.class,
            AutoComplete.GenerateCompletion.class,
            CommandLine.HelpCommand.class);

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show the stack trace of an error.")
    private boolean debug;

    @SuppressWarnings("UnusedVariable") // The preprocessor takes its value.
    @Option(
            names = OptionsFile.OPTION,
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            preprocessor = OptionsFile.class,
            description = "Read more options from a file, one on each line.")
    private @Nullable String optionsFile;

    private final Terminal terminal;
    private Host host = Host.SHELL;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        Terminal terminal = Terminal.ofProcess();
        AtomicBoolean ended = new AtomicBoolean();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!ended.get()) {
                terminal.tell("Ritz was stopped; no file is left half-written.");
            }
        }));
        int exit;
        try {
            exit = run(terminal, args);
        } finally {
            ended.set(true);
        }
        System.exit(exit);
    }

    /** Runs one command and returns its exit code. */
    static int run(Terminal terminal, String... args) {
        try {
            // Before any message can repeat the argument.
            Arrays.stream(args).forEach(Database::refusePassword);
        } catch (BadInputException e) {
            return new Failures(terminal).report(e, /* debug= */ false);
        }
        return commandLine(terminal, needed(args)).execute(args);
    }

    /** Runs one command of a command line that is used again. */
    static int run(CommandLine line, Host host, String... args) {
        Main main = line.getCommand();
        main.host = host;
        return line.execute(args);
    }

    /** Reading the options of every command takes longer than starting the JVM, and a call of one needs no other. */
    static List<Class<?>> needed(String... args) {
        for (Class<?> command : COMMANDS) {
            // Help and completion, which are picocli's own, describe the others.
            if (args.length > 0
                    && command.getPackageName().equals(Main.class.getPackageName())
                    && command.getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    static CommandLine commandLine(Terminal terminal) {
        return commandLine(terminal, COMMANDS);
    }

    static CommandLine commandLine(Terminal terminal, List<Class<?>> commands) {
        Main main = new Main(terminal);
        Failures failures = new Failures(terminal);
        CommandLine line = new CommandLine(main);
        commands.forEach(line::addSubcommand);
        line.setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                // A node may well be named @ann.
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(parsed -> main.execute(parsed, failures))
                .setParameterExceptionHandler((wrong, words) -> failures.wrongCall(wrong));
        HelpLayout.applyTo(line);
        return line;
    }

    /** The streams of the run that a command or mixin belongs to. */
    static Terminal terminal(CommandSpec spec) {
        return ((Main) spec.root().userObject()).terminal;
    }

    static Host host(CommandSpec spec) {
        return ((Main) spec.root().userObject()).host;
    }

    private int execute(ParseResult parsed, Failures failures) {
        Integer helped = CommandLine.executeHelpRequest(parsed);
        if (helped != null) {
            return helped;
        }
        ParseResult command = parsed.subcommand();
        if (command == null) {
            CommandLine root = parsed.commandSpec().commandLine();
            root.usage(root.getErr());
            return CommandLine.ExitCode.USAGE;
        }
        try {
            for (CommandSpec mixin : command.commandSpec().mixins().values()) {
                if (mixin.userObject() instanceof OutputOptions output) {
                    output.check();
                }
            }
            return new CommandLine.RunLast().execute(parsed);
        } catch (CommandLine.ParameterException e) {
            return failures.wrongCall(e);
        } catch (CommandLine.ExecutionException e) {
            return failures.report(e.getCause() == null ? e : e.getCause(), debug);
        } catch (RuntimeException | OutOfMemoryError | InternalError e) {
            return failures.report(e, debug);
        }
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Ritz " + Ritz.version(), "Kernels: " + Kernels.ACTIVE.description(), "Java " + Runtime.version()
            };
        }
    }
}
