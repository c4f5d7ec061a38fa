package dev.ritz.io.text;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Parts of messages. */
public final class Phrases {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_LIST = 12;

    private Phrases() {}

    /** The user's text, short and without characters that would steer a terminal. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }

    public static String list(Collection<String> names) {
        String some = names.stream().limit(LONGEST_LIST).map(Phrases::quote).collect(Collectors.joining(", "));
        return names.size() > LONGEST_LIST ? some + " and " + number(names.size() - LONGEST_LIST) + " more" : some;
    }

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String count(long number, String thing) {
        return count(number, thing, thing + "s");
    }

    public static String count(long number, String one, String many) {
        return number(number) + " " + (number == 1 ? one : many);
    }
}
