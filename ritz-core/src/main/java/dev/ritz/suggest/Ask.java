package dev.ritz.suggest;

import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One list that is wanted: the partners of a node, by links of a type.
 *
 * @param type {@link #ANY} for the best of all types, and in a graph without
 * @param side for typed links, whether the node is their head or their tail; otherwise the side that it is on
 */
public record Ask(int node, int type, Side side) {
    public static final int ANY = -1;

    /** With two sides, a node can only be the end that its side is. */
    public static Ask of(Network network, int node, int type, Side asked) {
        boolean free = network.triples() != null && !network.graph().twoSided();
        return new Ask(node, type, free ? asked : network.graph().nodes().side(node));
    }

    /** The relation that is followed, in a graph with or without types. With types, that must be settled. */
    public int relation(Network network) {
        Triples triples = network.triples();
        return triples == null ? PairFeatures.UNTYPED : relation(triples);
    }

    public int relation(Triples triples) {
        return triples.types().relation(type, side == Side.TARGET);
    }

    /** This one, or for any type those that the node is likeliest to lack a link of. */
    public List<Ask> byType(@Nullable Triples triples) {
        return triples == null || type != ANY
                ? List.of(this)
                : Arrays.stream(triples.statistics().plausibleTypes(node, side == Side.TARGET))
                        .mapToObj(one -> new Ask(node, one, side))
                        .toList();
    }
}
