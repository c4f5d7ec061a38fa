package dev.ritz.suggest;

import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.support.BadInputException;
import java.util.Optional;

/**
 * Which suggestions are wanted. The filters apply before the cut to {@code top}.
 *
 * @param nodes the nodes to suggest for, all on {@code side}; or empty for all of that side, by name
 * @param overall whether their lists are merged into one
 * @param among the only nodes that may be suggested, or empty for any
 * @param excluded pairs that must not be suggested
 */
public record Question(
        Side side,
        Optional<int[]> nodes,
        int top,
        boolean overall,
        Optional<int[]> among,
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
        return new Question(Side.SOURCE, Optional.empty(), top, false, Optional.empty(), Pairs.NONE, 0);
    }
}
