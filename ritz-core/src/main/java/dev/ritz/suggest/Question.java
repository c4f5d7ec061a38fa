package dev.ritz.suggest;

import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Which suggestions are wanted. The filters apply before the cut to {@code top}.
 *
 * @param nodes the nodes to suggest for, or empty for all of {@code side}, by name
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
            throw new BadInputException(Message.of("{top} must be at least 1, not %s.", top));
        }
        if (!(minConfidence >= 0 && minConfidence <= 1)) {
            throw new BadInputException(Message.of("{min-confidence} must be from 0 to 1, not %s.", minConfidence));
        }
    }

    /** The best links of every node on the source side. */
    public static Question eachNode(int top) {
        return new Question(Side.SOURCE, Optional.empty(), top, false, Optional.empty(), Pairs.NONE, 0);
    }

    /**
     * The nodes whose lists are wanted. An overall list has a newcomer's only if it is named: that rests on the node
     * linking as others do, and would crowd out the links that are missing.
     */
    int[] asked(Newcomers newcomers) {
        return nodes.map(Arrays::stream)
                .map(IntStream::distinct)
                .orElseGet(() ->
                        newcomers.network().graph().nodes().on(side).filter(node -> !overall || !newcomers.test(node)))
                .toArray();
    }
}
