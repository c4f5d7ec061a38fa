package dev.ritz.io.table;

import java.math.BigDecimal;

/** How a typed value becomes the text of a cell. */
final class Cells {
    private static final double LARGEST_PLAIN = 1e21;

    private Cells() {}

    /** A whole number has no point and no exponent, since it may be a name. NaN is an empty cell, as in pandas. */
    static String plain(double number) {
        if (number == Math.rint(number) && Math.abs(number) < LARGEST_PLAIN) {
            return BigDecimal.valueOf(number).toBigInteger().toString();
        }
        return Double.isNaN(number) ? "" : Double.toString(number);
    }
}
