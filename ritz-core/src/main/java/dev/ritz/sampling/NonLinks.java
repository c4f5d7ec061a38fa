package dev.ritz.sampling;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Hashing;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Draws distinct pairs uniformly from those that could be links of a graph and are not, in its canonical form. */
public final class NonLinks {
    private NonLinks() {}

    public static long count(Graph graph) {
        return graph.possibleLinkCount() - graph.linkCount();
    }

    /** Draws {@code wanted} non-links, or all if there are fewer. */
    public static Pairs drawUpTo(Graph graph, long wanted, long seed) {
        return draw(graph, Math.toIntExact(Math.min(wanted, count(graph))), seed);
    }

    /** Draws exactly {@code wanted} non-links, and refuses if there are fewer. */
    public static Pairs draw(Graph graph, int wanted, long seed) {
        if (wanted > count(graph)) {
            throw new BadInputException(wanted + " non-links are needed, but the graph has only " + count(graph) + ".");
        }
        SplittableRandom random = Hashing.random(seed, "non-links");
        // While a quarter of all pairs stay free a draw takes four tries at most; past that there are few to list.
        return 4 * (count(graph) - wanted) >= graph.possibleLinkCount()
                ? byRejection(graph, wanted, random)
                : byListing(graph, wanted, random);
    }

    private static Pairs byRejection(Graph graph, int wanted, SplittableRandom random) {
        Nodes nodes = graph.nodes();
        LongLinkedOpenHashSet drawn = new LongLinkedOpenHashSet(wanted);
        while (drawn.size() < wanted) {
            int u = random.nextInt(nodes.sourceCount());
            int v = random.nextInt(nodes.partnersStart(u), nodes.partnersEnd(u));
            long pair = random.nextBoolean() ? graph.canonical(u, v) : graph.canonical(v, u);
            if (u != v && !graph.hasLink(Pairs.sourceOf(pair), Pairs.targetOf(pair))) {
                drawn.add(pair);
            }
        }
        return Pairs.wrap(drawn.toLongArray());
    }

    private static Pairs byListing(Graph graph, int wanted, SplittableRandom random) {
        Nodes nodes = graph.nodes();
        Pairs.Builder all = new Pairs.Builder();
        for (int u = 0; u < nodes.count(); u++) {
            for (int v = nodes.partnersStart(u); v < nodes.partnersEnd(u); v++) {
                if (u != v && graph.canonical(u, v) == Pairs.pack(u, v) && !graph.hasLink(u, v)) {
                    all.add(u, v);
                }
            }
        }
        return all.build().select(Arrays.copyOf(Orders.shuffled(all.size(), random), wanted));
    }
}
