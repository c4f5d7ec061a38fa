package dev.ritz.sampling;

import dev.ritz.graph.LinkValues;
import dev.ritz.graph.NodeKinds;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Triples;
import dev.ritz.support.Hashing;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Links that are wrong by chance: each joins the head of one random link to the tail of another of the same type. A node
 * is thus in as many decoys as links, so its degree says little.
 */
public final class Decoys {
    /** In a graph that is nearly complete, a decoy may not be found. */
    private static final int TRIES = 20;

    private final Triples links;
    private final boolean typed;
    private final int[][] byType;

    /** From all the links of a view. */
    public Decoys(View view) {
        links = view.links();
        typed = view.triples() != null;
        IntArrayList[] lists =
                Stream.generate(IntArrayList::new).limit(links.types().count()).toArray(IntArrayList[]::new);
        IntStream.range(0, links.size()).forEach(link -> lists[links.type(link)].add(link));
        byType = Stream.of(lists).map(IntArrayList::toIntArray).toArray(int[][]::new);
    }

    /** About so many, whose types are as common as among some links. None is a link of the view. */
    public Triples like(Triples some, int count, long seed) {
        SplittableRandom random = Hashing.random(seed, "decoys");
        Pairs.Builder ends = new Pairs.Builder();
        IntArrayList types = new IntArrayList();
        for (int i = 0; i < count && some.size() > 0; i++) {
            int model = random.nextInt(some.size());
            int relation = some.relation(model);
            boolean unordered =
                    links.types().isSymmetric(relation) && !links.nodes().twoSided();
            int[] own = byType[some.type(model)];
            for (int tries = 0; tries < TRIES; tries++) {
                int head = end(own[random.nextInt(own.length)], unordered && random.nextBoolean());
                int tail = end(own[random.nextInt(own.length)], !unordered || random.nextBoolean());
                if ((head != tail || (typed && some.head(model) == some.tail(model)))
                        && !links.has(head, relation, tail)) {
                    ends.add(unordered ? Math.min(head, tail) : head, unordered ? Math.max(head, tail) : tail);
                    types.add(some.type(model));
                    break;
                }
            }
        }
        return new Triples(
                links.nodes(), links.types(), NodeKinds.NONE, ends.build(), types.toIntArray(), LinkValues.NONE);
    }

    private int end(int link, boolean tail) {
        return tail ? links.tail(link) : links.head(link);
    }
}
