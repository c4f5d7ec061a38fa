package dev.ritz.evaluate;

import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.sampling.TripleHoldout;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Typed links to learn from, and others to find.
 *
 * @param truths the test links and any others that are true, which do not count against a model that lists them
 */
public record TypedSplit(View visible, Triples test, Triples truths) {
    private static final double TEST_SHARE = 0.1;

    /** Hides a tenth of the links; with times, the latest. */
    public static TypedSplit drawn(Network network, long seed) {
        TripleHoldout holdout = TripleHoldout.of(View.of(network), 0, TEST_SHARE, Hashing.of(seed, "split"));
        return new TypedSplit(holdout.visible(), holdout.hidden(), holdout.hidden());
    }

    /** A published split. Links with a node or a type that training lacks, or that it has already, are left out and counted. */
    public static TypedSplit supplied(
            Network train, List<List<String>> validation, List<List<String>> test, Progress progress) {
        View view = View.of(train);
        Triples tested = among(train, test.stream());
        int distinct = Set.copyOf(test).size();
        if (tested.size() < distinct) {
            progress.note(String.format(
                    Locale.ROOT,
                    "Left out %,d of the %,d test links: training lacks their node or type, or has them or their mirror already.",
                    distinct - tested.size(),
                    distinct));
        }
        return new TypedSplit(view, tested, among(train, Stream.concat(validation.stream(), test.stream())));
    }

    /** Each link is a head, a type and a tail. */
    private static Triples among(Network network, Stream<List<String>> links) {
        Triples known = View.of(network).typed();
        LinkTypes types = known.types();
        Pairs.Builder ends = new Pairs.Builder();
        IntArrayList typeOf = new IntArrayList();
        LongSet seen = new LongOpenHashSet();
        links.forEach(link -> {
            int head = network.names().find(Side.SOURCE, link.get(0));
            int type = types.find(link.get(1));
            int tail = network.names().find(Side.TARGET, link.get(2));
            if (Math.min(type, Math.min(head, tail)) >= 0
                    && !known.has(head, types.relation(type, false), tail)
                    && seen.add(known.hash(0, head, types.relation(type, false), tail))) {
                ends.add(head, tail);
                typeOf.add(type);
            }
        });
        return new Triples(known.nodes(), types, known.kinds(), ends.build(), typeOf.toIntArray(), LinkValues.NONE);
    }

    /** With only the test links of one type. */
    public TypedSplit ofType(int type) {
        LinkTypes types = test.types();
        return new TypedSplit(
                visible,
                test.keep(link -> test.type(link) == type || types.mirrors().get(type) == test.type(link)),
                truths);
    }
}
