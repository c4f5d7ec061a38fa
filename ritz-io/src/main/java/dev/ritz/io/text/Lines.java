package dev.ritz.io.text;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Decimals;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Numbered lines, and the words and numbers on them. Errors name the line last read. */
public final class Lines {
    private final BufferedReader text;
    private final Place file;
    private long number;

    public Lines(BufferedReader text, Place file) {
        this.text = text;
        this.file = file;
    }

    /** The next line, or null at the end. */
    public @Nullable String next() {
        try {
            String line = text.readLine();
            number += line == null ? 0 : 1;
            return line;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The next line that is neither blank nor starts with {@code %} or {@code #}, stripped; or null. */
    public @Nullable String nextContent() {
        for (String line = next(); line != null; line = next()) {
            String content = line.strip();
            if (!content.isEmpty() && content.charAt(0) != '%' && content.charAt(0) != '#') {
                return content;
            }
        }
        return null;
    }

    /** The next characters, which stay to be read. */
    public String peek(int length) throws IOException {
        char[] start = new char[length];
        text.mark(length + 1);
        int count = IOUtils.read(text, start);
        text.reset();
        return new String(start, 0, count);
    }

    public Place place() {
        return file.at(number);
    }

    public BadInputException bad(String clause) {
        return place().bad(clause);
    }

    /** The words between runs of spaces and tabs. One in double quotes may hold spaces, and {@code ""} or {@code \"}. */
    public List<String> words(String line) {
        List<String> words = new ArrayList<>(4);
        int at = 0;
        while (at < line.length()) {
            if (words.size() > Limits.COLUMNS) {
                throw bad("the line has more than the limit of " + Phrases.count(Limits.COLUMNS, "field"));
            }
            int start = at++;
            if (line.charAt(start) == '"') {
                at = addQuoted(line, at, words);
            } else if (line.charAt(start) > ' ') {
                while (at < line.length() && line.charAt(at) > ' ') {
                    at++;
                }
                words.add(line.substring(start, at));
            }
        }
        return words;
    }

    private int addQuoted(String line, int start, List<String> words) {
        StringBuilder word = new StringBuilder();
        int last = line.lastIndexOf('"');
        int at = start;
        while (at <= last) {
            char next = line.charAt(at++);
            if ((next == '"' || next == '\\') && at < last && line.charAt(at) == '"') {
                word.append(line.charAt(at++));
            } else if (next == '"') {
                words.add(word.toString());
                return at;
            } else {
                word.append(next);
            }
        }
        throw bad("a quote is opened and never closed");
    }

    /** A whole number from {@code least} to {@code most}; {@code what} names it in the error. */
    public int integer(String word, int least, int most, String what) {
        long value;
        try {
            value = Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw place().bad(what + " " + Phrases.quote(word) + " is not a whole number in range", e);
        }
        if (value < least || value > most) {
            throw bad(what + " " + value + " is not between " + least + " and " + Phrases.number(most));
        }
        return (int) value;
    }

    /** A finite number with a decimal point; {@code what} names it in the error. */
    public double real(String word, String what) {
        double value = Decimals.parse(word);
        if (!Double.isFinite(value)) {
            throw bad(what + " " + Phrases.quote(word) + " is not a finite number");
        }
        return value;
    }
}
