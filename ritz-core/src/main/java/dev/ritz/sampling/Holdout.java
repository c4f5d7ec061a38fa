package dev.ritz.sampling;

import dev.ritz.graph.Pairs;
import java.util.function.IntPredicate;

/**
 * A view, and the links that were hidden to make it.
 *
 * @param asked the nodes whose hidden links are to be found
 * @param unknown nodes of which it is not known which links they would have, so that no pair with one is right or wrong
 */
public record Holdout(View visible, Pairs hidden, IntPredicate asked, IntPredicate unknown) {
    public Holdout(View visible, Pairs hidden) {
        this(visible, hidden, node -> true, node -> false);
    }

    /** The same, with tables that read no link. */
    public Holdout with(Tables nodeTables) {
        return new Holdout(visible.with(nodeTables), hidden, asked, unknown);
    }

    /** The same view, in which only some of the hidden links are looked for. */
    public Holdout seeking(Pairs tested) {
        return new Holdout(visible, tested, asked, unknown);
    }
}
