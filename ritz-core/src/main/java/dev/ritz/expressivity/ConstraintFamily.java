package dev.ritz.expressivity;

import dev.ritz.spectral.Constraints;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.subgraph.Subgraph;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The sets of constraints under which a subgraph is looked at, each giving one list of Ritz values. The family as a
 * whole must not depend on how the nodes are numbered, so it draws nothing at random.
 */
@FunctionalInterface
public interface ConstraintFamily {
    Stream<Constraints> of(Subgraph subgraph);

    /** The one set of a rule that draws nothing. */
    static ConstraintFamily of(ConstraintRule rule) {
        if (rule.random()) {
            throw new IllegalArgumentException(rule + " depends on the numbering; take every deletion instead");
        }
        return subgraph -> Stream.of(rule.of(subgraph, 0));
    }

    /** The vertex-deleted columns of every set of {@code together} nodes, or of all nodes if there are no more. */
    static ConstraintFamily everyDeletion(int together) {
        return subgraph -> subsets(new int[0], Math.min(together, subgraph.size()), subgraph.size())
                .map(places -> ConstraintRule.deleting(subgraph, places));
    }

    /** All ways to go on from an ascending prefix until it has {@code size} numbers under {@code bound}. */
    private static Stream<int[]> subsets(int[] prefix, int size, int bound) {
        if (prefix.length == size) {
            return Stream.of(prefix);
        }
        int least = prefix.length == 0 ? 0 : prefix[prefix.length - 1] + 1;
        return IntStream.rangeClosed(least, bound - (size - prefix.length))
                .boxed()
                .flatMap(next -> {
                    int[] longer = Arrays.copyOf(prefix, prefix.length + 1);
                    longer[prefix.length] = next;
                    return subsets(longer, size, bound);
                });
    }
}
