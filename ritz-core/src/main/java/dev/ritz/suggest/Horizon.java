package dev.ritz.suggest;

import dev.ritz.graph.Network;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A span of time in the unit of a network's times, which for dates is seconds. */
public record Horizon(double span) {
    private static final double DAY = 86_400;
    private static final Map<String, Double> UNITS = Map.of(
            "s",
            1.0,
            "min",
            60.0,
            "h",
            3_600.0,
            "d",
            DAY,
            "w",
            7 * DAY,
            "mo",
            365.2425 / 12 * DAY,
            "y",
            365.2425 * DAY);
    private static final Pattern FORM = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,15})?) ?([a-z]*)");

    /** Seconds since 1970 are taken for dates if they lie from 1980 to 2100. */
    private static final double EARLIEST = 3.15e8;

    private static final double LATEST = 4.1e9;

    /** Reads {@code 30d} and the like where times are dates, and a plain number in their own unit where they are not. */
    public static Horizon parse(String text, Network network) {
        if (!network.graph().values().timed()) {
            throw new BadInputException(Message.of("{horizon} needs links with times; see {time-column}."));
        }
        Matcher parts = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
        double number = parts.matches() ? Double.parseDouble(parts.group(1)) : 0;
        if (number > 0 && hasDates(network) && UNITS.containsKey(parts.group(2))) {
            return new Horizon(number * UNITS.get(parts.group(2)));
        }
        if (number > 0 && !hasDates(network) && parts.group(2).isEmpty()) {
            return new Horizon(number);
        }
        throw new BadInputException(
                hasDates(network)
                        ? Message.of(
                                "{horizon} is a number above 0 and one of s, min, h, d, w, mo and y, such as 30d; not '%s'.",
                                text)
                        : Message.of(
                                "The times are plain numbers, so {horizon} is a number above 0 in their unit; not '%s'.",
                                text));
    }

    public static boolean hasDates(Network network) {
        double latest = network.graph().latestTime();
        return network.readSettings().timesAreDates() || (latest > EARLIEST && latest < LATEST);
    }

    /** In two digits or whole days, since no more is known of it. */
    static String inWords(double span, boolean dates) {
        double unit = !dates ? 1 : span >= DAY ? DAY : span >= 3_600 ? 3_600 : 60;
        double count = span / unit;
        String number = count >= 10
                ? String.format(Locale.ROOT, "%,.0f", count)
                : BigDecimal.valueOf(count)
                        .round(new MathContext(2))
                        .stripTrailingZeros()
                        .toPlainString();
        String noun = !dates ? "unit" : unit == DAY ? "day" : unit == 60 ? "minute" : "hour";
        return number + " " + noun + (number.equals("1") ? "" : "s") + (dates ? "" : " of time");
    }
}
