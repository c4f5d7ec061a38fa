package dev.ritz.explain;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Side;
import dev.ritz.suggest.Ask;
import dev.ritz.suggest.Directory;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;

/**
 * A pair to explain, with its ends as {@code suggest} prints them.
 *
 * @param side whose list the confidence is from
 * @param removals how many links to name at most; 0 spares the time that they take
 * @param type that of the link, or {@link Ask#ANY}
 */
public record Inquiry(int source, int target, Side side, int removals, int type) {
    public static final int USUAL_REMOVALS = 5;
    public static final int MOST_REMOVALS = RemovalCandidates.MOST;

    public Inquiry {
        if (removals < 0 || removals > MOST_REMOVALS) {
            throw new BadInputException(
                    Message.of("{removals} must be from 0 to %s, not %s.", MOST_REMOVALS, removals));
        }
    }

    public Inquiry(int source, int target, Side side, int removals) {
        this(source, target, side, removals, Ask.ANY);
    }

    public Inquiry withType(int other) {
        return new Inquiry(source, target, side, removals, other);
    }

    /** Finds the nodes by name or label. */
    public static Inquiry of(Graph graph, Directory directory, String source, String target, Side side, int removals) {
        directory.requireSide(side);
        Side first = graph.directed() && graph.twoSided() ? side : Side.SOURCE;
        int one = directory.require(first, source);
        int other = directory.require(directory.opposite(first), target);
        directory.requireLinkable(one, other);
        // A target that is named first is the node asked about.
        return graph.nodes().side(one) == first
                ? new Inquiry(one, other, side, removals)
                : new Inquiry(other, one, Side.TARGET, removals);
    }

    /** The end in whose list the other is. */
    public int asked(Graph graph) {
        return side == Side.TARGET && !(graph.directed() && graph.twoSided()) ? target : source;
    }

    int partner(Graph graph) {
        return asked(graph) == source ? target : source;
    }
}
