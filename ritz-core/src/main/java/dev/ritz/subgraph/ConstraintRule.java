package dev.ritz.subgraph;

import dev.ritz.spectral.Constraints;

/**
 * Gives a subgraph the columns C to which its basis must be orthogonal. A program may write its own; it is called from
 * several threads at once, and should draw whatever is random with {@link Subgraph#draw}.
 *
 * <p>The text of each rule made here is what {@link #parse} reads.
 */
@FunctionalInterface
public interface ConstraintRule {
    /** Columns with a row for each place of the subgraph. They may be zero or dependent. */
    Constraints of(Subgraph subgraph, long seed);

    /** Whether the columns depend on the seed, and so are drawn anew in each epoch of training. */
    default boolean random() {
        return false;
    }

    static ConstraintRule none() {
        return FixedRule.NONE;
    }

    /**
     * Two columns. With S the nodes that are not on the boundary: the sum of eₓ - e_y over the links from an x in S to
     * a y on the boundary; and the degrees on S.
     */
    static ConstraintRule neumann() {
        return FixedRule.NEUMANN;
    }

    /** Chung's condition: the first column of {@link #neumann} is split into one for each boundary node. */
    static ConstraintRule neumannPointwise() {
        return FixedRule.NEUMANN_POINTWISE;
    }

    /**
     * The same at every second layer, two, four or more hops from the pair, for the links that lead inwards. With two hops
     * it is {@link #neumannPointwise}; with more it constrains the whole subgraph, not just its rim.
     */
    static ConstraintRule neumannLayers() {
        return FixedRule.NEUMANN_LAYERS;
    }

    /**
     * A {@link #deleting} column for each of {@code count} nodes drawn at random, but for at most a third of the nodes,
     * or a small subgraph would be left with no basis.
     */
    static ConstraintRule vertexDeleted(int count) {
        return new VertexDeleted(count);
    }

    /** For each given place, a column of the degrees that are left when that node is deleted, with 0 at the node. */
    static Constraints deleting(Subgraph subgraph, int... places) {
        return VertexDeleted.columns(subgraph, places);
    }

    /**
     * Reads {@code neumann}, {@code neumann-pointwise}, {@code neumann-layers}, {@code vertex-deleted:K} or
     * {@code none}.
     *
     * @throws IllegalArgumentException for any other text
     */
    static ConstraintRule parse(String text) {
        for (FixedRule rule : FixedRule.values()) {
            if (rule.toString().equals(text)) {
                return rule;
            }
        }
        if (text.startsWith(VertexDeleted.PREFIX)) {
            return vertexDeleted(Integer.parseInt(text.substring(VertexDeleted.PREFIX.length())));
        }
        throw new IllegalArgumentException("No constraints are named " + text);
    }
}
