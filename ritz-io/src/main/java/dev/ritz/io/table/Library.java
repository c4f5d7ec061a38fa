package dev.ritz.io.table;

import dev.ritz.io.text.Place;
import dev.ritz.support.BadInputException;
import java.io.IOException;

/** Calls into the parser of a binary format, which fails on a damaged file with exceptions of every kind. */
record Library(Place file, String kind) {
    @FunctionalInterface
    interface Call<T> {
        T run() throws IOException;
    }

    <T> T call(Call<T> call) {
        try {
            return call.run();
        } catch (IOException | RuntimeException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof BadInputException ours) {
                    throw ours;
                }
            }
            throw file.bad("this " + kind + " is cut short or damaged", e);
        }
    }
}
