package dev.ritz.sampling;

import dev.ritz.graph.Negatives;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Triples;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * A view, and the links that were hidden to make it.
 *
 * @param negatives those that were hidden with them
 * @param asked the nodes whose hidden links are to be found
 * @param unknown nodes of which it is not known which links they would have, so that no pair with one is right or wrong
 */
public record Holdout(View visible, Pairs hidden, Negatives negatives, IntPredicate asked, IntPredicate unknown) {
    public Holdout(View visible, Pairs hidden) {
        this(visible, hidden, Negatives.NONE, node -> true, node -> false);
    }

    /** The same, with tables of the visible links, or that read no link. */
    public Holdout with(Tables tables) {
        return new Holdout(visible.with(tables), hidden, negatives, asked, unknown);
    }

    /** The same, with some of the view's negatives hidden too. */
    Holdout hidingNegatives(Function<Triples, IntPredicate> gone) {
        Negatives all = visible.negatives();
        return new Holdout(
                visible.withNegatives(all.map(some -> some.keep(gone.apply(some).negate()))),
                hidden,
                all.map(some -> some.keep(gone.apply(some))),
                asked,
                unknown);
    }

    /** The same view, in which only some of the hidden links are looked for. */
    public Holdout seeking(Pairs tested) {
        return new Holdout(visible, tested, negatives, asked, unknown);
    }
}
