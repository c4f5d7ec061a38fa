package dev.ritz.cli;

import dev.ritz.io.table.Database;
import dev.ritz.support.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The commands for one request at a time. They are kept, since building one takes longer than a warm question. */
final class WorkerParser {
    /** No value can be this, as one can be {@code --}. */
    private static final String END_OF_OPTIONS = "\0--";

    private static final String INPUT_LABEL = "SOURCE|GRAPHS?|LINKS|GRAPH\\|MATRIX|MODEL|.*FILE.*";

    private final Map<String, CommandLine> lines = new HashMap<>();
    private Consumer<String> listener = line -> {};
    private final Terminal terminal = new Terminal(
            OutputStream.nullOutputStream(),
            /* outIsWatched= */ false,
            new PrintStream(new Lines(), false, StandardCharsets.UTF_8),
            /* errIsWatched= */ false);

    /**
     * An option or a parameter, for a program that spells them in its own way.
     *
     * @param names empty for a parameter
     * @param words how many follow an option's name
     */
    record Argument(
            List<String> names,
            String label,
            int words,
            boolean repeats,
            boolean negatable,
            boolean file,
            String description) {
        static Argument of(ArgSpec spec) {
            return new Argument(
                    spec instanceof OptionSpec option ? List.of(option.names()) : List.of(),
                    spec.paramLabel(),
                    spec.typeInfo().isBoolean() ? 0 : spec.arity().max(),
                    spec.isMultiValue(),
                    spec instanceof OptionSpec option && option.negatable(),
                    spec.paramLabel().matches(INPUT_LABEL)
                            || Arrays.asList(spec.auxiliaryTypes()).contains(Path.class),
                    String.join(" ", spec.description()));
        }
    }

    /** The streams of a request, whose lines on stderr go to a listener. */
    Terminal terminalFor(Consumer<String> said) {
        listener = said;
        return terminal;
    }

    List<Argument> describe(String command) {
        CommandLine found = line(command).getSubcommands().get(command);
        if (found == null) {
            throw new BadInputException("There is no such command.");
        }
        return found.getCommandSpec().args().stream()
                .filter(argument ->
                        !(argument instanceof OptionSpec option && (option.usageHelp() || option.versionHelp())))
                .map(Argument::of)
                .toList();
    }

    int execute(Worker.Request request, Host host) {
        List<String> words = new ArrayList<>(List.of(request.command()));
        words.addAll(request.options());
        words.add(END_OF_OPTIONS);
        words.addAll(request.parameters());
        words.forEach(Database::refusePassword);
        return Main.run(line(request.command()), host, words.toArray(String[]::new));
    }

    private CommandLine line(String command) {
        return lines.computeIfAbsent(
                command,
                name -> Main.commandLine(terminal, Main.needed(name))
                        .setEndOfOptionsDelimiter(END_OF_OPTIONS)
                        .setAllowOptionsAsOptionParameters(true)
                        .setAllowSubcommandsAsOptionParameters(true));
    }

    private final class Lines extends OutputStream {
        private final ByteArrayOutputStream line = new ByteArrayOutputStream();

        @Override
        public void write(int next) {
            if (next == '\n') {
                listener.accept(line.toString(StandardCharsets.UTF_8));
                line.reset();
            } else {
                line.write(next);
            }
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            for (int at = from; at < from + length; at++) {
                write(bytes[at]);
            }
        }
    }
}
