package dev.ritz.io.format;

import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Row;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words that head the ends of links, and are seldom the names of nodes. */
final class ColumnWords {
    /** These say what part a node plays, so both ends may be of one kind. */
    private static final Set<String> ROLES = words("source target src dst from to node id name citing cited sender"
            + " receiver recipient follower followee followed parent child head tail subject object bait prey start"
            + " end buyer seller supplier member");

    /** The words for each kind of thing. */
    private static final List<Set<String>> KINDS = List.of(
            words("user customer actor author person friend employee manager student"),
            words("item product movie film paper"),
            words("group company course project"),
            words("tag skill"),
            words("gene protein"),
            words("drug"),
            words("disease"));

    private static final Pattern FIRST_OF_TWO = Pattern.compile("(.*\\p{L})(?:[ _.-]?1|[ _.-]a)");
    private static final Pattern SECOND_OF_TWO = Pattern.compile("(.*\\p{L})(?:[ _.-]?2|[ _.-]b)");

    private ColumnWords() {}

    private static Set<String> words(String spaced) {
        return Set.of(spaced.split(" ", -1));
    }

    /** Such as user,item or gene1,gene2, unless the rows below have those names or others like them, such as gene3. */
    static boolean head(Row first, List<Row> rest) {
        String source = Headers.key(first.cell(0));
        String target = Headers.key(first.cell(1));
        var one = FIRST_OF_TWO.matcher(source);
        var two = SECOND_OF_TWO.matcher(target);
        boolean numbered = one.matches() && two.matches() && one.group(1).equals(two.group(1));
        List<String> below = rest.stream()
                .flatMap(row -> Stream.of(row.cell(0), row.cell(1)))
                .map(Headers::key)
                .toList();
        if (below.contains(source) || below.contains(target)) {
            return false;
        }
        return numbered
                ? !below.isEmpty()
                        && below.stream()
                                .noneMatch(name -> name.matches(Pattern.quote(one.group(1)) + "[ _.-]?(?:\\d+|\\p{L})"))
                : isColumnWord(source) && isColumnWord(target);
    }

    private static boolean isColumnWord(String key) {
        return key.endsWith("_id") || ROLES.contains(stem(key)) || kind(key) >= 0;
    }

    /** Such as userId and movieId. Where both count from 1, nothing else shows that there are two sides. */
    static boolean areTwoKinds(String source, String target) {
        int first = kind(Headers.key(source));
        int second = kind(Headers.key(target));
        return first >= 0 && second >= 0 && first != second;
    }

    private static int kind(String key) {
        return IntStream.range(0, KINDS.size())
                .filter(kind -> KINDS.get(kind).contains(stem(key)))
                .findFirst()
                .orElse(-1);
    }

    private static String stem(String key) {
        return key.replaceFirst("(?<=.)[ _]?(?:id|name)$", "");
    }
}
