package dev.ritz.cli;

import dev.ritz.io.table.Database;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Place;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Spelling;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * Puts the options of a file among a command's arguments. A line is an option and, as the rest of the line, its value;
 * an indented line continues the value. An option that the command line gives too is left out.
 */
final class OptionsFile implements IParameterPreprocessor {
    static final String OPTION = "--options";

    private static final Pattern ENTRY = Pattern.compile("(?s)(?:--)?([\\w-]+)(?:(?:\\s*=|\\s)\\s*(.*))?");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
    private static final int MOST_BYTES = 1 << 20;

    private record Entry(Place place, String text) {}

    @Override
    @SuppressWarnings("JdkObsolete") // picocli's type.
    public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec self, Map<String, Object> info) {
        try {
            if (args.isEmpty() || command.parent() == null) {
                throw new BadInputException(OPTION + " goes after the command, and takes a file.");
            }
            List<String> typed = command.commandLine().getParseResult().originalArgs().stream()
                    .takeWhile(word -> !word.equals("--"))
                    .map(word -> word.replaceFirst("(?s)=.*", ""))
                    .toList();
            List<String> words = new ArrayList<>();
            for (Entry entry : Input.read(Path.of(args.pop()), OptionsFile::entries)) {
                add(entry, command, typed, words);
            }
            Collections.reverse(words);
            args.addAll(words);
            return true;
        } catch (BadInputException e) {
            throw new ParameterException(command.commandLine(), e.sentence().spelled(Spelling.OPTION), e);
        }
    }

    private static List<Entry> entries(Input input) throws IOException {
        List<Entry> entries = new ArrayList<>();
        BufferedReader lines = input.text(StandardCharsets.UTF_8);
        long number = 0;
        long size = 0;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Place place = input.place().at(++number);
            size += line.length() + 1;
            if (size > MOST_BYTES) {
                throw input.place().bad("a file of options may have at most 1 MB");
            }
            String text = line.strip();
            if (text.isEmpty() || text.startsWith("#")) {
                continue;
            }
            if (Character.isWhitespace(line.charAt(0)) && !text.matches("--\\w.*") && !entries.isEmpty()) {
                Entry begun = entries.remove(entries.size() - 1);
                entries.add(new Entry(begun.place(), begun.text() + "\n" + text));
            } else {
                entries.add(new Entry(place, text));
            }
        }
        return entries;
    }

    private static void add(Entry entry, CommandSpec command, List<String> typed, List<String> words) {
        Database.refusePassword(entry.text());
        Matcher parts = ENTRY.matcher(entry.text());
        if (!parts.matches()) {
            throw entry.place().bad("a line holds an option and its value, such as --top 5");
        }
        String name = "--" + parts.group(1);
        OptionSpec option = optionOf(name, command);
        if (option == null || name.equals(OPTION)) {
            throw entry.place().bad(name + " is no option that a file can give to " + command.name());
        }
        String value = parts.group(2);
        if ((value == null) == (option.arity().min() > 0)
                && option.arity().min() == option.arity().max()) {
            throw entry.place().bad(name + (value == null ? " needs a value" : " takes no value"));
        }
        if (typed.stream().noneMatch(word -> option.equals(optionOf(word, command)))) {
            words.add(value == null ? name : name + "=" + unquoted(value));
        }
    }

    private static @Nullable OptionSpec optionOf(String name, CommandSpec command) {
        return command.optionsMap()
                .getOrDefault(name, command.negatedOptionsMap().get(name));
    }

    private static String unquoted(String value) {
        return QUOTED.matcher(value).matches() ? value.substring(1, value.length() - 1) : value;
    }
}
