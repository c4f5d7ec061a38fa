package dev.ritz.suggest;

import dev.ritz.evidence.BestNodes;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.graph.Triples;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the nodes most like one: by the cosine of their links, each type and direction apart, where a dislike counts as
 * minus a link. A node without links is compared by its features. Safe to share among threads.
 */
public final class Similarity {
    /** The links that are followed to find candidates, and how many of those are compared exactly for each that is wanted. */
    private static final int BUDGET = 200_000;

    private static final int COMPARED = 20;

    private final Network network;
    private final Triples links;
    private final Triples dislikes;

    /** A node that is like the one asked about. */
    public record Match(int node, double similarity, String why) {}

    public Similarity(Network network) {
        this.network = network;
        links = network.links();
        dislikes = network.negatives().get(Negatives.Kind.DISLIKE, links.nodes(), links.types());
    }

    /** The best first. They are of the node's side and kind, and have something in common with it. */
    public List<Match> of(int node, int top, IntPredicate allowed) {
        IntPredicate alike = other -> other != node
                && links.nodes().side(other) == links.nodes().side(node)
                && links.kinds().of(other) == links.kinds().of(node)
                && allowed.test(other);
        Stream<Match> matches = count(node) > 0
                ? Arrays.stream(candidates(node, (int) Math.min(links.nodes().count(), (long) COMPARED * top), alike))
                        .mapToObj(other -> byLinks(node, other))
                : byFeatures(node, top, alike);
        return matches.filter(match -> match.similarity > 0)
                .sorted(Comparator.comparingDouble(Match::similarity).reversed().thenComparingInt(Match::node))
                .limit(top)
                .toList();
    }

    private int count(int node) {
        return links.end(node) - links.start(node) + dislikes.end(node) - dislikes.start(node);
    }

    /** Follows the node's links to the rarest neighbours first, which tell most and cost least. */
    private int[] candidates(int node, int most, IntPredicate alike) {
        Int2IntOpenHashMap shared = new Int2IntOpenHashMap();
        for (Triples some : List.of(links, dislikes)) {
            int start = some.start(node);
            IntUnaryOperator back = i -> some.types().inverse(some.relationAt(start + i));
            int left = BUDGET;
            for (int i : Orders.ascending(
                    some.end(node) - start, i -> some.degree(some.nodeAt(start + i), back.applyAsInt(i)))) {
                int[] others = some.along(some.nodeAt(start + i), back.applyAsInt(i))
                        .limit(left)
                        .toArray();
                Arrays.stream(others).forEach(other -> shared.addTo(other, 1));
                left -= others.length;
            }
        }
        BestNodes best = new BestNodes(most, alike);
        shared.keySet()
                .intStream()
                .sorted()
                .forEach(other -> best.offer(other, (float) (shared.get(other) / Math.sqrt(count(other)))));
        return best.nodes();
    }

    private Match byLinks(int node, int other) {
        int liked = common(links, node, links, other);
        int disliked = common(dislikes, node, dislikes, other);
        int opposed = common(links, node, dislikes, other) + common(dislikes, node, links, other);
        String why = Reasons.count(liked, false, "link") + " in common"
                + (disliked > 0 ? ", and " + Reasons.count(disliked, false, "dislike") : "")
                + (opposed > 0 ? String.format(Locale.ROOT, "; they disagree on %,d", opposed) : "");
        return new Match(other, (liked + disliked - opposed) / Math.sqrt((double) count(node) * count(other)), why);
    }

    /** How many steps two nodes share, each among its own links. */
    private static int common(Triples first, int u, Triples second, int v) {
        if (first.end(u) - first.start(u) > second.end(v) - second.start(v)) {
            return common(/* first= */ second, v, /* second= */ first, u);
        }
        return (int) IntStream.range(first.start(u), first.end(u))
                .filter(at -> second.has(v, first.relationAt(at), first.nodeAt(at)))
                .count();
    }

    private Stream<Match> byFeatures(int node, int top, IntPredicate alike) {
        SparseMatrix rows = network.features();
        if (rows == null) {
            return Stream.empty();
        }
        BestNodes best = new BestNodes(Math.min(top, rows.rows()), alike);
        IntStream.range(0, rows.rows()).forEach(other -> best.offer(other, (float) rows.cosine(node, other)));
        return Arrays.stream(best.nodes())
                .mapToObj(other -> new Match(other, rows.cosine(node, other), "similar features"));
    }
}
