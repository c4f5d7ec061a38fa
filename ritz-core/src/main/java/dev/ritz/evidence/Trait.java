package dev.ritz.evidence;

import dev.ritz.graph.Adjacency;
import dev.ritz.storage.FloatArray;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A number about each node, read from the values that were kept of the prepared view, or worked out again for a node whose
 * links have changed since.
 *
 * @param formula null if the view has had no changes, so that the arrays which it reads can be freed
 */
record Trait(FloatArray kept, @Nullable IntToDoubleFunction formula, Adjacency around) {
    /** A candidate with more links keeps its traits until the tables are refreshed, since a few more links change them little. */
    private static final int MOST_FOLLOWED_LINKS = 128;

    /** A source is read once a question, so it can be followed much further; one new link ends a long silence. */
    private static final int MOST_FOLLOWED_LINKS_OF_SOURCE = 8_192;

    float ofTarget(int node) {
        return of(node, MOST_FOLLOWED_LINKS);
    }

    private float of(int node, int mostLinks) {
        return formula != null && (node >= kept.size() || (around.isChanged(node) && around.degree(node) <= mostLinks))
                ? (float) formula.applyAsDouble(node)
                : kept.get(node);
    }

    /** Writes the source's value to one column, and each target's to another. */
    PairFeatures.Reader reader(int sourceColumn, int targetColumn) {
        return (source, targets, rows) -> {
            float shared = of(source.node(), MOST_FOLLOWED_LINKS_OF_SOURCE);
            for (int i = 0; i < targets.length; i++) {
                rows.set(i, sourceColumn, shared);
                rows.set(i, targetColumn, formula == null ? kept.get(targets[i]) : ofTarget(targets[i]));
            }
        };
    }
}
