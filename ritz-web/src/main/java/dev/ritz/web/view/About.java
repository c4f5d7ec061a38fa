package dev.ritz.web.view;

import dev.ritz.LinkModel;
import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.suggest.Horizon;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What kind of graph a page is about, from which it chooses its words.
 *
 * @param dates whether its times are dates
 * @param repeats whether pairs that have met are suggested again
 * @param symmetricTypes those whose links always run both ways
 * @param columns the node columns that a filter can test
 */
public record About(
        String name,
        String model,
        int nodes,
        int links,
        boolean directed,
        boolean twoSided,
        boolean weighted,
        boolean timed,
        boolean dates,
        boolean repeats,
        Sides sides,
        List<String> types,
        List<String> symmetricTypes,
        List<String> columns) {
    private static final Pattern SUFFIX = Pattern.compile("(?<=\\p{Ll})(?:Id|ID)$|(?i:[ _.-](?:id|name|key|no)$)");
    private static final Pattern NO_NOUN = Pattern.compile("\\d*|.|from|to|src|dst|id");

    public record Sides(Nodes source, Nodes target) {}

    /** The nodes of one side, and what one of them is called. */
    public record Nodes(String noun, long count) {}

    public static About of(String name, LinkModel model) {
        Network network = model.network();
        Graph graph = network.graph();
        Triples triples = network.triples();
        return new About(
                name,
                model.name(),
                graph.nodeCount(),
                triples == null ? graph.linkCount() : triples.size(),
                graph.directed(),
                graph.twoSided(),
                graph.values().weighted(),
                graph.values().timed(),
                graph.values().timed() && Horizon.hasDates(network),
                model.trainer().suggestsRepeats(),
                sides(network),
                triples == null ? List.of() : triples.types().names(),
                triples == null ? List.of() : symmetric(triples.types()),
                List.copyOf(network.keptColumns().cells().keySet()));
    }

    private static List<String> symmetric(LinkTypes types) {
        return types.names().stream()
                .filter(name -> types.isSymmetric(types.relation(types.find(name), /* backwards= */ false)))
                .toList();
    }

    /** A side is called after its column, so that userId gives "user". */
    private static Sides sides(Network network) {
        String source = noun(network, "source");
        String target = noun(network, "target");
        boolean usable = !source.equals(target)
                && !NO_NOUN.matcher(source).matches()
                && !NO_NOUN.matcher(target).matches();
        Graph graph = network.graph();
        long sources = graph.twoSided() ? graph.nodes().on(Side.SOURCE).count() : graph.nodeCount();
        return new Sides(
                new Nodes(usable ? source : "source", sources),
                new Nodes(usable ? target : "target", graph.nodeCount() - sources));
    }

    private static String noun(Network network, String role) {
        String column = network.readSettings().values().getOrDefault(ColumnOptions.setting(role), "");
        return SUFFIX.matcher(column).replaceFirst("").replace('_', ' ').toLowerCase(Locale.ROOT);
    }
}
