package dev.ritz.io.columns;

import dev.ritz.io.text.NumberColumn;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Recognises the column or attribute that gives the types of links, and the one that gives the kinds of nodes. */
public final class TypeNames {
    /** In order of precedence: Neo4j's and APOC's, then the usual words, then TinkerPop's and Hetionet's. */
    private static final List<Pattern> OF_LINKS = Stream.of(
                    ".*:type|_type",
                    "(?:edge|link|rel|relation|relationship|interaction)[ _]?type|type",
                    "relation|relationship|predicate|rel|interaction|layer|kind",
                    "labele|metaedge")
            .map(name -> Pattern.compile(name, Pattern.CASE_INSENSITIVE))
            .toList();

    private static final Pattern OF_NODES =
            Pattern.compile("(?i).*:label|_labels|labelv|(?:node|entity)?[ _]?(?:type|kind)");

    /** What Gephi's Type holds, and what says whether a row is a link at all. */
    private static final Pattern NO_TYPE = Pattern.compile("(?i)(?:un)?directed|mutual|mixed|[01]|true|false|yes|no");

    private TypeNames() {}

    /** The place of the first name that declares types and whose cells can be types, or -1. */
    public static int find(List<String> names, IntFunction<List<String>> cells) {
        return OF_LINKS.stream()
                .flatMapToInt(pattern -> IntStream.range(0, names.size())
                        .filter(at -> pattern.matcher(names.get(at).strip()).matches() && areTypes(cells.apply(at))))
                .findFirst()
                .orElse(-1);
    }

    /** Every link must have one, and a measurement is none. */
    static boolean areTypes(List<String> cells) {
        return !cells.isEmpty()
                && cells.stream()
                        .noneMatch(cell -> cell.isBlank() || (NumberColumn.isNumber(cell) && !cell.matches("\\d+")))
                && !cells.stream().allMatch(NO_TYPE.asMatchPredicate());
    }

    public static boolean namesKinds(String column) {
        return OF_NODES.matcher(column.strip()).matches();
    }
}
