package dev.ritz.evidence.typed;

import dev.ritz.graph.LinkTypes;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A path rule: where the relations of its body lead from one node to another, so does its relation. It is counted on a
 * sample of the nodes that have the relation at all, since one without may just be incomplete (Galárraga et al., 2013).
 *
 * @param cases the pairs that the body joins
 * @param hits those of them that the relation joins too
 * @param precision the same share for each node on its own, averaged, so that a hub does not decide it
 */
public record Rule(int relation, List<Integer> body, int hits, int cases, float precision) {
    public static final int LONGEST = 5;

    /** A rule is taken to have failed so many more times, as in AnyBURL (Meilicke et al., 2019). */
    static final double PRIOR_FAILURES = 3;

    public double confidence() {
        return confidence(hits, cases);
    }

    static double confidence(int hits, int cases) {
        return hits / (cases + PRIOR_FAILURES);
    }

    /** Such as {@code X —treats→ Y if X —binds→ A ←causes— Y}. */
    public String inWords(LinkTypes types) {
        return "X " + types.arrow(relation) + " Y if X"
                + IntStream.range(0, body.size())
                        .mapToObj(i ->
                                " " + types.arrow(body.get(i)) + " " + (i == body.size() - 1 ? 'Y' : (char) ('A' + i)))
                        .collect(Collectors.joining());
    }
}
