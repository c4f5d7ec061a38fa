package dev.ritz.graph;

import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which nodes have each relation of some {@link Triples}, how many answers they have, and of what kinds. Immutable. */
public final class TypeStatistics {
    /** A node is asked about a relation that it lacks if this share of the nodes like it have it. */
    private static final double PLAUSIBLE_FIT = 0.05;

    private static final int MOST_PLAUSIBLE = 16;

    /** Of a node's relations, so many are read to tell what it is like. */
    private static final int TELLING = 64;

    /** A tenth of the links is taken to be missing; calibration corrects that. */
    private static final double MISSING = 0.1;

    private final Triples triples;
    private final int relations;
    private final int[][] relationsOf;

    /** For each relation, the nodes that have it, those with most answers first. */
    private final int[][] holders;

    private final int[] links;
    private final int[] singles;
    private final int[] doubles;
    private final int[] loops;

    /** For two relations, how many nodes have both. */
    private final int[] together;

    private final List<LongOpenHashSet> kindPairs;

    TypeStatistics(Triples triples) {
        this.triples = triples;
        relations = triples.types().relationCount();
        relationsOf = new int[triples.nodes().count()][];
        links = new int[relations];
        singles = new int[relations];
        doubles = new int[relations];
        loops = new int[relations];
        together = new int[relations * relations];
        kindPairs = Stream.generate(LongOpenHashSet::new).limit(relations).toList();
        List<LongArrayList> byDegree =
                Stream.generate(LongArrayList::new).limit(relations).toList();
        for (int node = 0; node < relationsOf.length; node++) {
            IntArrayList own = new IntArrayList();
            for (int at = triples.start(node); at < triples.end(node); at = triples.end(node, triples.relationAt(at))) {
                int relation = triples.relationAt(at);
                int degree = triples.degree(node, relation);
                own.add(relation);
                byDegree.get(relation).add(Pairs.pack(Integer.MAX_VALUE - degree, node));
                links[relation] += degree;
                singles[relation] += degree == 1 ? 1 : 0;
                doubles[relation] += degree == 2 ? 1 : 0;
            }
            relationsOf[node] = own.toIntArray();
            own.intStream().limit(TELLING).forEach(one -> own.forEach(other -> together[one * relations + other]++));
        }
        holders = byDegree.stream()
                .map(list ->
                        list.longStream().sorted().mapToInt(Pairs::targetOf).toArray())
                .toArray(int[][]::new);
        triples.forEachStep((node, relation, other) -> {
            loops[relation] += node == other ? 1 : 0;
            kindPairs.get(relation).add(kindsOf(node, other));
        });
    }

    private long kindsOf(int node, int other) {
        return Pairs.pack(1 + triples.kinds().of(node), 1 + triples.kinds().of(other));
    }

    public int links(int relation) {
        return links[relation];
    }

    /** The nodes that have the relation, those with most answers first. They must not be changed. */
    public int[] holders(int relation) {
        return holders[relation];
    }

    /** The share of the relation's links that are the only one of their node: 1 if it is a function. */
    public double singleShare(int relation) {
        return (singles[relation] + 0.5) / (links[relation] + 1);
    }

    public double loopShare(int relation) {
        return (double) loops[relation] / (links[relation] + 1);
    }

    /** The share of the nodes with one of this node's other relations that have this relation: at most, or on average. */
    public double fit(int node, int relation, boolean best) {
        double most = 0;
        double sum = 0;
        int count = 0;
        for (int i = 0; i < Math.min(TELLING, relationsOf[node].length); i++) {
            int other = relationsOf[node][i];
            if (other != relation) {
                double share = together[other * relations + relation] / (holders[other].length + 1.0);
                most = Math.max(most, share);
                sum += share;
                count++;
            }
        }
        return best ? most : sum / Math.max(1, count);
    }

    /** Whether the step is no link yet, and joins two kinds that the relation is known to join. */
    public boolean couldAdd(int node, int relation, int other) {
        boolean possible = node == other ? loops[relation] > 0 : triples.nodes().canLink(node, other);
        boolean ofKnownKinds = triples.kinds().of(node) >= 0 && triples.kinds().of(other) >= 0;
        return possible
                && (!ofKnownKinds || kindPairs.get(relation).contains(kindsOf(node, other)))
                && !triples.has(node, relation, other);
    }

    /** Whether nodes of this one's side and kind have the relation. */
    public boolean canHave(int node, int relation) {
        int kind = triples.kinds().of(node);
        return (!triples.nodes().twoSided() || (triples.nodes().side(node) == Side.TARGET) == (relation % 2 == 1))
                && (kind < 0
                        || kindPairs.get(relation).longStream().anyMatch(pair -> Pairs.sourceOf(pair) == 1 + kind));
    }

    /**
     * About the chance that a node lacks a link of a relation. One with k links of it lacks (k + 1) N(k + 1) / N(k) for
     * each that is missing (Robbins, 1956), and one without any may lack its only link.
     */
    public double lacksOne(int node, int relation) {
        int degree = triples.degree(node, relation);
        if (degree == 0) {
            double fit = Math.max(fit(node, relation, true), 1e-3);
            double lost = MISSING * fit * (singles[relation] + 0.5) / (holders[relation].length + 1);
            return lost / (lost + 1 - fit);
        }
        double several = links[relation] - singles[relation];
        double next = degree == 1
                ? (2 * doubles[relation] + 0.5) / (singles[relation] + 1)
                : degree * (several - 2 * doubles[relation] + 1) / (several + 2);
        return -StrictMath.expm1(-MISSING * next);
    }

    /** The types that a node is likeliest to lack a link of, as head or else as tail. */
    public int[] plausibleTypes(int node, boolean backwards) {
        LinkTypes types = triples.types();
        boolean unknown = relationsOf[node].length == 0;
        int[] fitting = IntStream.range(0, types.count())
                .filter(type -> {
                    int relation = types.relation(type, backwards);
                    return canHave(node, relation)
                            && (unknown
                                    || triples.degree(node, relation) > 0
                                    || fit(node, relation, true) >= PLAUSIBLE_FIT);
                })
                .toArray();
        double[] chances = Arrays.stream(fitting)
                .mapToDouble(type -> lacksOne(node, types.relation(type, backwards)))
                .toArray();
        return Arrays.stream(Orders.descending(chances))
                .limit(MOST_PLAUSIBLE)
                .map(i -> fitting[i])
                .sorted()
                .toArray();
    }
}
