package dev.ritz.io.format;

import dev.ritz.io.text.BadRowException;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;

/** Reads the cell that says whether a row is a link. */
final class LinkFlag {
    private LinkFlag() {}

    /** Sets of labelled triples often write -1 for a false one. */
    static boolean isLink(String cell, Place place) {
        double value = NumberColumn.numberOrFlag(cell);
        if (value != 0 && Math.abs(value) != 1) {
            throw new BadRowException(
                    place,
                    (cell.isEmpty() ? "an empty cell" : Phrases.quote(cell))
                            + " does not say whether this is a link; write 1 or 0, true or false, or yes or no");
        }
        return value == 1;
    }
}
