package dev.ritz.support;

/**
 * A fault that the caller can mend: a malformed file, an unknown name, a setting out of range. The message is a
 * sentence for the user, with the place, the cause and the remedy.
 */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String sentence) {
        super(sentence);
    }

    public BadInputException(String sentence, Throwable cause) {
        super(sentence, cause);
    }
}
