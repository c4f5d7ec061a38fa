package dev.ritz.io.table;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;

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

    /** The same for a float, whose fraction keeps its own shortest digits: 0.1, not 0.10000000149011612. */
    static String plain(float number) {
        return plain(number == Math.rint(number) ? (double) number : Double.parseDouble(Float.toString(number)));
    }

    /** The same for a decimal, whose zeros at the end are its column's and not its own. */
    static String plain(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        return bare.scale() <= 0 ? bare.toPlainString() : bare.toString();
    }

    /** As {@code HH:mm:ss}, with a fraction if there is one. 24:00 stays at the end of its day. */
    static String timeOfDay(Duration sinceMidnight) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(
                sinceMidnight.equals(Duration.ofDays(1))
                        ? LocalTime.MAX
                        : LocalTime.ofNanoOfDay(sinceMidnight.toNanos()));
    }
}
