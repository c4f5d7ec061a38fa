package dev.ritz.io.format;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What tools compute from the links. As a feature, it would show a model the links that are hidden from it. */
final class GraphStatistics {
    /**
     * The names that Gephi, Cytoscape, igraph and NetworkX give, without spaces and the like. Gephi has two for each
     * statistic: an id, which heads its CSV, and a title, which its graph files hold.
     */
    private static final Pattern NAMES =
            Pattern.compile(".*(?:modularity|communit|cluster|louvain|leiden|infomap|partition"
                    + "|centrality|betweenn?ess|close?ness|pagerank|eccentricity|eigenvector|triangles|coreness|kcore"
                    + "|shortestpath|radiality|(?:topological|bridging)coefficient|neighborhoodconnectivity"
                    + "|numberof.*edges).*"
                    + "|(?:dynamic)?(?:weighted)?(?:in|out)?degree(?:in|out|layout)?"
                    + "|(?:strong)?comp(?:onent)?(?:id|number|num)|(?:strongly|weakly)connected(?:component)?(?:id)?"
                    + "|inferredclass|statinfclass|corenumber|(?:authority|hub)(?:score)?"
                    + "|component|group|block|membership|stress|strength|edgecount");

    /** In a table that no such tool wrote, these more often mean something else. */
    private static final Pattern ALSO_PLAIN_WORDS = Pattern.compile(
            "component|group|block|membership|stress|strength|hub|authority|componentid|compid|compnum(?:ber)?");

    static final String REASON = "unused, since it may be computed from the links";

    private GraphStatistics() {}

    /** The name in lower case, without spaces and the like. */
    static String key(String columnName) {
        return columnName.toLowerCase(Locale.ROOT).replaceAll("[ _.:-]", "");
    }

    static boolean mayBeComputedFromLinks(String columnName) {
        return NAMES.matcher(key(columnName)).matches();
    }

    /** Those among a node table's columns of numbers. A degree in words is an academic one. */
    static List<String> among(List<String> numericColumns) {
        List<String> named = numericColumns.stream()
                .filter(GraphStatistics::mayBeComputedFromLinks)
                .toList();
        return named.stream()
                        .allMatch(name -> ALSO_PLAIN_WORDS.matcher(key(name)).matches())
                ? List.of()
                : named;
    }
}
