package dev.ritz.suggest;

import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Which suggestions are wanted. The filters apply before the cut to {@code top}.
 *
 * @param nodes the nodes to suggest for, or empty for all of {@code side}, by name
 * @param types the type that is asked for each of those nodes, or one for all; empty for any
 * @param overall whether their lists are merged into one
 * @param among the nodes that may be suggested
 * @param excluded pairs that must not be suggested
 * @param excludedTypes the one type that each must not be suggested with; empty if none may be
 */
public record Question(
        Side side,
        Optional<int[]> nodes,
        int[] types,
        int top,
        boolean overall,
        IntPredicate among,
        Pairs excluded,
        int[] excludedTypes,
        double minConfidence) {
    public Question {
        if (top < 1) {
            throw new BadInputException(Message.of("{top} must be at least 1, not %s.", top));
        }
        if (!(minConfidence >= 0 && minConfidence <= 1)) {
            throw new BadInputException(Message.of("{min-confidence} must be from 0 to 1, not %s.", minConfidence));
        }
    }

    /** The nodes that are named, each once, or else all of the side in the order of their names. */
    public IntStream askedNodes(Network network) {
        return nodes.map(named -> Arrays.stream(named).distinct())
                .orElseGet(() ->
                        Arrays.stream(network.names().sorted(allNodes(network).toArray())));
    }

    private IntStream allNodes(Network network) {
        return network.graph().nodes().on(network.graph().twoSided() ? side : Side.SOURCE);
    }

    /** The nodes whose lists are wanted, in any order. An overall list has a newcomer's only if it is named: that rests on the node linking as others do, and would crowd out the links that are missing. */
    IntStream listedNodes(Newcomers newcomers) {
        return nodes.map(Arrays::stream)
                .orElseGet(() -> allNodes(newcomers.network()).filter(node -> !overall || !newcomers.test(node)));
    }

    /** The lists that are wanted. */
    List<Ask> asks(Newcomers newcomers) {
        Network network = newcomers.network();

        int[] asked = nodes.orElseGet(
                () -> network.names().sorted(listedNodes(newcomers).toArray()));
        return IntStream.range(0, asked.length)
                .mapToObj(i -> Ask.of(
                        network, asked[i], types.length == 0 ? Ask.ANY : types[Math.min(i, types.length - 1)], side))
                .distinct()
                .toList();
    }
}
