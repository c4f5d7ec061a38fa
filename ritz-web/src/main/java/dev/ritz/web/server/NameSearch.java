package dev.ritz.web.server;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds nodes by a part of their name or label, whatever its case and accents. Immutable. */
final class NameSearch {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final int NO_MATCH = 4;

    private final Network network;
    private final int[] byDegree;
    private final String[] names;
    private final String[] labels;

    NameSearch(Network network) {
        this.network = network;
        Graph graph = network.graph();
        byDegree = Orders.ascending(graph.nodeCount(), node -> -graph.degree(node));
        names = IntStream.range(0, graph.nodeCount())
                .mapToObj(node -> fold(network.names().name(node)))
                .toArray(String[]::new);
        labels = network.labels().stream().map(NameSearch::fold).toArray(String[]::new);
    }

    /**
     * The very name, then whole matches, those at the start of a word, and the rest; of equals, the node with more links
     * first.
     */
    int[] find(String text, IntPredicate allowed, int most) {
        String wanted = fold(text.strip());
        String exact = NodeNames.normalise(text.strip());
        List<IntArrayList> byGrade =
                Stream.generate(IntArrayList::new).limit(NO_MATCH).toList();
        for (int node : byDegree) {
            int grade =
                    Math.min(grade(names[node], wanted), labels.length == 0 ? NO_MATCH : grade(labels[node], wanted));
            if (grade == 1
                    && !exact.isEmpty()
                    && (exact.equals(network.names().name(node)) || exact.equals(network.label(node)))) {
                grade = 0;
            }
            if (grade < NO_MATCH && byGrade.get(grade).size() < most && allowed.test(node)) {
                byGrade.get(grade).add(node);
            }
        }
        return byGrade.stream()
                .flatMapToInt(IntArrayList::intStream)
                .limit(most)
                .toArray();
    }

    private static int grade(String known, String wanted) {
        int at = known.indexOf(wanted);
        if (at < 0) {
            return NO_MATCH;
        }
        if (wanted.isEmpty() || known.equals(wanted)) {
            return 1;
        }
        return at == 0 || known.contains(" " + wanted) ? 2 : 3;
    }

    private static String fold(String text) {
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }
}
