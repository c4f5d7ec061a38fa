package dev.ritz.io.text;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.nio.file.Path;

/**
 * Where in the input something stands.
 *
 * @param unit what is counted: "line" or "row"
 * @param number from 1; 0 for the file as a whole
 */
public record Place(String file, String unit, long number) {
    public static Place of(String file) {
        return new Place(file, "line", 0);
    }

    public static Place of(Path file) {
        return of(file.toString());
    }

    /** Something that has rows and no lines, such as a sheet or the result of a query. */
    public static Place ofRows(String name) {
        return new Place(name, "row", 0);
    }

    public Place at(long other) {
        return new Place(file, unit, other);
    }

    /** The sentence for a clause about this place. */
    public String say(String clause) {
        return this + ": " + clause + ".";
    }

    public Message say(Message clause) {
        return Message.of("%s: %s.", this, clause);
    }

    public BadInputException bad(Message clause) {
        return new BadInputException(say(clause));
    }

    public BadInputException bad(String clause) {
        return new BadInputException(say(clause));
    }

    public BadInputException bad(String clause, Throwable cause) {
        return new BadInputException(say(clause), cause);
    }

    @Override
    public String toString() {
        return number > 0 ? file + ", " + unit + " " + number : file;
    }
}
