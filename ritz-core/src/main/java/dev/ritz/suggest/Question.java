package dev.ritz.suggest;

import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.support.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Which suggestions are wanted. The filters apply before the cut to {@code top}.
 *
 * @param nodes the nodes to suggest for, all on {@code side}; or null for all of that side, by name
 * @param overall whether their lists are merged into one
 * @param among the only nodes that may be suggested, or null for any
 * @param excluded pairs that must not be suggested
 */
public record Question(
        Side side,
        int @Nullable [] nodes,
        int top,
        boolean overall,
        int @Nullable [] among,
        Pairs excluded,
        double minConfidence) {
    public Question {
        if (top < 1) {
            throw new BadInputException("--top must be at least 1, not " + top + ".");
        }
        if (!(minConfidence >= 0 && minConfidence <= 1)) {
            throw new BadInputException("--min-confidence must be from 0 to 1, not " + minConfidence + ".");
        }
    }

    /** The best links of every node on the source side. */
    public static Question eachNode(int top) {
        return new Question(Side.SOURCE, null, top, false, null, Pairs.NONE, 0);
    }
}
