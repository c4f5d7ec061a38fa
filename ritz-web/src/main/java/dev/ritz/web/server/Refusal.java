package dev.ritz.web.server;

import io.javalin.http.HttpStatus;
import java.util.Locale;

/** A request that is not answered, with the status and the sentence that say why. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final HttpStatus status;

    Refusal(HttpStatus status, String sentence) {
        super(sentence, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
        this.status = status;
    }

    static Refusal malformed(String sentence) {
        return new Refusal(HttpStatus.BAD_REQUEST, sentence);
    }

    static void requireAtMost(long most, long count, String what) {
        if (count > most) {
            throw new Refusal(
                    HttpStatus.CONTENT_TOO_LARGE,
                    String.format(Locale.ROOT, "A request may have at most %,d %s.", most, what));
        }
    }

    HttpStatus status() {
        return status;
    }
}
