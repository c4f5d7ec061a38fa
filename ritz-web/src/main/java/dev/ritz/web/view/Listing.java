package dev.ritz.web.view;

import dev.ritz.HeldOutFigures;
import dev.ritz.Query;
import dev.ritz.audit.Audit;
import dev.ritz.explain.Connections;
import dev.ritz.explain.Excerpt;
import dev.ritz.explain.Node;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Triples;
import dev.ritz.suggest.Proposal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Suggested or doubted links, for a table and a picture of the links around them. Nodes are given by their places in
 * {@code nodes}.
 *
 * @param side that of the nodes which were asked about
 * @param askedCount how many were named; 0 for all
 * @param heldOut null for an audit
 * @param meaning what a confidence is the chance of
 * @param leftOut how many rows were too many to hold
 * @param merged how many repeated a link from its other end
 */
public record Listing(
        boolean audit,
        boolean overall,
        String side,
        int askedCount,
        List<String> firstAsked,
        List<String> conditions,
        @Nullable HeldOutFigures heldOut,
        String meaning,
        long leftOut,
        int merged,
        List<Node> nodes,
        List<List<Integer>> links,
        List<Row> rows) {

    /** {@code via} has the nodes on a few short paths between the ends. */
    public record Row(List<Integer> ends, String type, int rank, double confidence, String why, List<Integer> via) {
        private IntStream nodes() {
            return IntStream.concat(
                    ends.stream().mapToInt(node -> node), via.stream().mapToInt(node -> node));
        }

        private Row renumbered(IntUnaryOperator place) {
            return new Row(
                    ends.stream().map(place::applyAsInt).toList(),
                    type,
                    rank,
                    confidence,
                    why,
                    via.stream().map(place::applyAsInt).toList());
        }
    }

    /** The links that an audit finds most wrong. */
    public static Listing of(Network network, Audit audit, int top) {
        Builder listing = new Builder(network);
        audit.suspects(top).forEach(listing::add);
        return listing.build(Query.forAll().overall().inWords(), null, audit.meaning());
    }

    /** Collects the most confident of any number of links. */
    public static final class Builder {
        private static final int MOST_ROWS = 10_000;
        /** Past this many links among the nodes, only those on the paths of a suggestion are kept. */
        private static final int MOST_LINKS = 100_000;

        private static final int NAMED_NODES = 3;
        private static final int PATHS_PER_ROW = 2;
        private static final Comparator<Proposal> SUREST_FIRST = Comparator.comparingDouble(
                        (Proposal next) -> -next.confidence())
                .thenComparingInt(Proposal::rank)
                .thenComparingInt(Proposal::source)
                .thenComparingInt(Proposal::target);

        private final Network network;
        private final PriorityQueue<Proposal> kept = new PriorityQueue<>(SUREST_FIRST.reversed());
        private long count;

        public Builder(Network network) {
            this.network = network;
        }

        public void add(Proposal proposal) {
            count++;
            kept.add(proposal);
            if (kept.size() > MOST_ROWS) {
                kept.remove();
            }
        }

        public Listing suggestions(Query query, HeldOutFigures heldOut) {
            return build(query.inWords(), heldOut, heldOut.meaning());
        }

        private Listing build(Query.Words asked, @Nullable HeldOutFigures heldOut, String meaning) {
            Set<Long> seen = new HashSet<>();
            List<Row> rows = kept.stream()
                    .sorted(SUREST_FIRST)
                    .filter(next -> seen.add(identity(next)))
                    .map(this::row)
                    .toList();
            int[] nodes =
                    rows.stream().flatMapToInt(Row::nodes).distinct().sorted().toArray();
            IntUnaryOperator place = node -> Arrays.binarySearch(nodes, node);
            return new Listing(
                    heldOut == null,
                    asked.overall(),
                    asked.side().word(),
                    asked.nodes().size(),
                    asked.nodes().stream().limit(NAMED_NODES).toList(),
                    asked.conditions(),
                    heldOut,
                    meaning,
                    count - kept.size(),
                    kept.size() - rows.size(),
                    Node.of(network, nodes),
                    links(nodes, rows, place),
                    rows.stream().map(row -> row.renumbered(place)).toList());
        }

        /** The same for a link in the list of either end. */
        private long identity(Proposal link) {
            Triples triples = network.triples();
            if (triples == null) {
                return network.graph().canonical(link.source(), link.target());
            }
            int relation = triples.types().relation(triples.types().find(link.type()), /* backwards= */ false);
            return triples.hash(0, link.source(), relation, link.target());
        }

        private Row row(Proposal next) {
            int[] via = new Connections(network.graph(), next.source(), next.target()).between(PATHS_PER_ROW);
            return new Row(
                    List.of(next.source(), next.target()),
                    next.type(),
                    next.rank(),
                    next.confidence(),
                    next.why(),
                    Arrays.stream(via).boxed().toList());
        }

        private List<List<Integer>> links(int[] nodes, List<Row> rows, IntUnaryOperator place) {
            if (network.changeCount() == 0) {
                Excerpt all = Excerpt.of(network, nodes);
                if (all.network().graph().linkCount() <= MOST_LINKS) {
                    return all.linksAmong(nodes);
                }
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
}
