package dev.ritz.graph;

import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.IntArray;
import dev.ritz.support.BadInputException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What finds a graph's links by their ends. It follows from the links, and is saved with them so that opening is quick.
 *
 * @param predecessors without direction, the successors
 * @param undirected with direction, the graph in which a→b and b→a are one link
 */
public record GraphIndex(
        CompressedRows successors,
        CompressedRows predecessors,
        @Nullable Graph undirected) {
    /** A link is in the rows of both its ends, and ints index the rows. */
    public static final int MOST_LINKS = (Integer.MAX_VALUE - 8) / 2;

    static GraphIndex of(Nodes nodes, boolean directed, Pairs links, LinkValues values) {
        if (links.packed().length() > MOST_LINKS) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "The graph has %,d links, and Ritz holds at most %,d; leave out the oldest or the lightest.",
                    links.packed().length(),
                    MOST_LINKS));
        }
        requireOrder(nodes, directed, links);
        CompressedRows out = CompressedRows.of(nodes.count(), links, /* forwards= */ true, /* backwards= */ !directed);
        if (!directed) {
            return new GraphIndex(out, out, null);
        }
        CompressedRows in = CompressedRows.of(nodes.count(), links, /* forwards= */ false, /* backwards= */ true);
        return new GraphIndex(out, in, mergeDirections(nodes, out, in, values));
    }

    private static void requireOrder(Nodes nodes, boolean directed, Pairs links) {
        for (int link = 0; link < links.size(); link++) {
            int u = links.source(link);
            int v = links.target(link);
            boolean inRange = Math.min(u, v) >= 0 && Math.max(u, v) < nodes.count();
            boolean inOrder = link == 0 || links.packed(link - 1) < links.packed(link);
            if (!inRange || !inOrder || !nodes.canLink(u, v) || !(directed || nodes.inOrder(u, v))) {
                throw new IllegalArgumentException("Link " + u + "-" + v + " is out of place");
            }
        }
    }

    /** A link has the sum of its arcs' weights, their earliest first time and their latest last time. */
    static Graph mergeDirections(Nodes nodes, Adjacency out, Adjacency in, LinkValues values) {
        Pairs.Builder links = new Pairs.Builder();
        IntArray.Builder someArc = new IntArray.Builder(0);
        IntArray.Builder otherArc = new IntArray.Builder(0);
        for (int u = 0; u < nodes.count(); u++) {
            Slice to = out.row(u);
            Slice from = in.row(u);
            for (int i = 0, j = 0; i < to.size() || j < from.size(); ) {
                int order = i == to.size() ? 1 : j == from.size() ? -1 : Integer.compare(to.node(i), from.node(j));
                int v = order <= 0 ? to.node(i) : from.node(j);
                if (u < v) {
                    links.add(u, v);
                    someArc.add(order <= 0 ? to.link(i) : from.link(j));
                    otherArc.add(order >= 0 ? from.link(j) : to.link(i));
                }
                i += order <= 0 ? 1 : 0;
                j += order >= 0 ? 1 : 0;
            }
        }
        return new Graph(nodes, false, links.build(), merged(values, someArc.build(), otherArc.build()));
    }

    /** A link of one arc has it as both. */
    private static LinkValues merged(LinkValues values, IntArray some, IntArray other) {
        int timeCount = values.timed() ? some.size() : 0;
        return new LinkValues(
                FloatArray.of(
                        values.weighted() ? some.size() : 0,
                        i -> values.weight(some.get(i))
                                + (some.get(i) == other.get(i) ? 0 : values.weight(other.get(i)))),
                DoubleArray.of(timeCount, i -> Math.min(values.firstTime(some.get(i)), values.firstTime(other.get(i)))),
                DoubleArray.of(timeCount, i -> Math.max(values.lastTime(some.get(i)), values.lastTime(other.get(i)))),
                LinkHistory.NONE);
    }
}
