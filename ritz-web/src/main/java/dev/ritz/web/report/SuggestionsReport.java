package dev.ritz.web.report;

import dev.ritz.explain.Connections;
import dev.ritz.explain.Excerpt;
import dev.ritz.explain.Node;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.suggest.Proposal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Collects the most confident of any number of suggestions, for a table and a drawing of the links around them. */
public final class SuggestionsReport {
    private static final int MOST_ROWS = 10_000;
    /** Past this many links among the nodes, only those on the paths of a suggestion are kept. */
    private static final int MOST_LINKS = 100_000;

    private static final int PATHS_PER_ROW = 2;

    private final Network network;
    private final boolean audit;
    private final Comparator<Proposal> surestFirst = Comparator.comparingDouble((Proposal next) -> -next.confidence())
            .thenComparingInt(Proposal::rank)
            .thenComparingInt(Proposal::source)
            .thenComparingInt(Proposal::target);
    private final PriorityQueue<Proposal> kept = new PriorityQueue<>(surestFirst.reversed());
    private long count;

    /** Nodes are given by their places in {@code nodes}. */
    private record Data(
            boolean audit,
            String title,
            String model,
            String heldOut,
            int nodeCount,
            int linkCount,
            boolean directed,
            long count,
            List<Node> nodes,
            List<List<Integer>> links,
            List<Row> rows) {}

    private record Row(int source, int target, int rank, double confidence, String why, int[] via) {
        IntStream nodes() {
            return IntStream.concat(IntStream.of(source, target), Arrays.stream(via));
        }

        Row renumbered(IntUnaryOperator place) {
            return new Row(
                    place.applyAsInt(source),
                    place.applyAsInt(target),
                    rank,
                    confidence,
                    why,
                    Arrays.stream(via).map(place).toArray());
        }
    }

    private SuggestionsReport(Network network, boolean audit) {
        this.network = network;
        this.audit = audit;
    }

    public static SuggestionsReport ofMissing(Network network) {
        return new SuggestionsReport(network, /* audit= */ false);
    }

    /** For the links that an audit doubts. */
    public static SuggestionsReport ofSuspects(Network network) {
        return new SuggestionsReport(network, /* audit= */ true);
    }

    public void add(Proposal proposal) {
        count++;
        kept.add(proposal);
        if (kept.size() > MOST_ROWS) {
            kept.remove();
        }
    }

    /** Takes the name of what was asked, and a sentence on how far to trust the answer. */
    public Report report(String title, String model, String heldOut) {
        Graph graph = network.graph();
        List<Row> rows = kept.stream().sorted(surestFirst).map(this::row).toList();
        int[] nodes = rows.stream().flatMapToInt(Row::nodes).distinct().sorted().toArray();
        IntUnaryOperator place = node -> Arrays.binarySearch(nodes, node);
        Data data = new Data(
                audit,
                title,
                model,
                heldOut,
                graph.nodeCount(),
                graph.linkCount(),
                graph.directed(),
                count,
                Node.of(network, nodes),
                links(nodes, rows, place),
                rows.stream().map(row -> row.renumbered(place)).toList());
        return new Report(data, List.of("cytoscape.js", "d3.js", "dom.js", "network.js", "suggest-report.js"));
    }

    private Row row(Proposal next) {
        int[] via = new Connections(network.graph(), next.source(), next.target()).between(PATHS_PER_ROW);
        return new Row(
                next.source(),
                next.target(),
                next.rank(),
                next.confidence(),
                (next.type().isEmpty() ? "" : next.type() + ": ") + next.why(),
                via);
    }

    private List<List<Integer>> links(int[] nodes, List<Row> rows, IntUnaryOperator place) {
        Excerpt all = Excerpt.of(network, nodes);
        if (all.network().graph().linkCount() <= MOST_LINKS) {
            return all.linksAmong(nodes);
        }
        Graph graph = network.graph();
        return rows.stream()
                .flatMap(row -> row.nodes()
                        .boxed()
                        .flatMap(u -> row.nodes()
                                .filter(v -> graph.hasLink(u, v) && (graph.directed() || u < v))
                                .mapToObj(v -> List.of(place.applyAsInt(u), place.applyAsInt(v)))))
                .distinct()
                .toList();
    }
}
