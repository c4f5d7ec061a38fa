package dev.ritz.graph;

import dev.ritz.storage.IntArray;
import dev.ritz.support.Hashing;
import dev.ritz.support.Lazy;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Typed links: a head, a type and a tail each. A link and its mirror are kept once, and a loop is a link. Immutable.
 *
 * <p>Each node has a row of steps, sorted by relation and then by the node reached, so those of one relation are a range:
 *
 * <pre>{@code
 * for (int at = triples.start(u, relation), end = triples.end(u, relation); at < end; at++) { triples.nodeAt(at) ... }
 * }</pre>
 */
public final class Triples {
    private final Nodes nodes;
    private final LinkTypes types;
    private final NodeKinds kinds;
    private final Pairs ends;
    private final int[] typeOf;
    private final LinkValues values;
    private final int[] offsets;
    private final long[] steps;
    private final Lazy<TypeStatistics> statistics = new Lazy<>();

    /** Takes distinct links, without those that are mirrors of others. It shares the arrays. */
    public Triples(Nodes nodes, LinkTypes types, NodeKinds kinds, Pairs ends, int[] typeOf, LinkValues values) {
        this.nodes = nodes;
        this.types = types;
        this.kinds = kinds;
        this.ends = ends;
        this.typeOf = typeOf;
        this.values = values;
        requireInRange();
        offsets = new int[nodes.count() + 1];
        forEachStep((node, relation, other) -> offsets[node + 1]++);
        IntStream.range(0, nodes.count()).forEach(node -> offsets[node + 1] += offsets[node]);
        steps = new long[offsets[nodes.count()]];
        int[] next = offsets.clone();
        forEachStep((node, relation, other) -> steps[next[node]++] = Pairs.pack(relation, other));
        IntStream.range(0, nodes.count()).forEach(node -> Arrays.sort(steps, offsets[node], offsets[node + 1]));
    }

    /** Links that all have the {@linkplain LinkTypes#plain one type} of a graph without types. */
    public static Triples plain(Nodes nodes, boolean directed, Pairs ends, LinkValues values) {
        return new Triples(nodes, LinkTypes.plain(directed), NodeKinds.NONE, ends, new int[ends.size()], values);
    }

    public static Triples plain(Graph graph) {
        return plain(graph.nodes(), graph.directed(), graph.links(), graph.values());
    }

    static Triples none(Nodes nodes, LinkTypes types) {
        return new Triples(nodes, types, NodeKinds.NONE, Pairs.NONE, new int[0], LinkValues.NONE);
    }

    private void requireInRange() {
        IntPredicate fits = i -> typeOf[i] >= 0
                && typeOf[i] < types.count()
                && Math.min(head(i), tail(i)) >= 0
                && Math.max(head(i), tail(i)) < nodes.count();
        if (typeOf.length != ends.size()
                || !IntStream.range(0, size()).allMatch(fits)
                || kinds.ofNodes().length > nodes.count()) {
            throw new IllegalArgumentException("The typed links do not fit their nodes and types");
        }
    }

    /** Takes a step from a node along a relation to another. */
    @FunctionalInterface
    public interface Steps {
        void accept(int node, int relation, int other);
    }

    /** Each link from its head, and from its tail unless that is the same step. */
    public void forEachStep(Steps action) {
        for (int i = 0; i < size(); i++) {
            int relation = relation(i);
            action.accept(head(i), relation, tail(i));
            if (head(i) != tail(i) || !types.isSymmetric(relation)) {
                action.accept(tail(i), types.inverse(relation), head(i));
            }
        }
    }

    public Nodes nodes() {
        return nodes;
    }

    public LinkTypes types() {
        return types;
    }

    public NodeKinds kinds() {
        return kinds;
    }

    public int size() {
        return ends.size();
    }

    public Pairs ends() {
        return ends;
    }

    public int head(int link) {
        return ends.source(link);
    }

    public int type(int link) {
        return typeOf[link];
    }

    /** The relation that leads from a link's head to its tail. */
    public int relation(int link) {
        return types.relation(typeOf[link], false);
    }

    public int[] relations() {
        return IntStream.range(0, size()).map(this::relation).toArray();
    }

    public int tail(int link) {
        return ends.target(link);
    }

    public LinkValues values() {
        return values;
    }

    /** Where a node's steps start. */
    public int start(int node) {
        return offsets[node];
    }

    public int end(int node) {
        return offsets[node + 1];
    }

    /** Where those along one relation start. */
    public int start(int node, int relation) {
        int found = Arrays.binarySearch(steps, offsets[node], offsets[node + 1], Pairs.pack(relation, 0));
        return found >= 0 ? found : -found - 1;
    }

    public int end(int node, int relation) {
        return start(node, relation + 1);
    }

    public int relationAt(int at) {
        return Pairs.sourceOf(steps[at]);
    }

    public int nodeAt(int at) {
        return Pairs.targetOf(steps[at]);
    }

    public int degree(int node, int relation) {
        return end(node, relation) - start(node, relation);
    }

    /** The nodes that a relation leads to, ascending. */
    public IntStream along(int node, int relation) {
        return IntStream.range(start(node, relation), end(node, relation)).map(this::nodeAt);
    }

    public boolean has(int node, int relation, int other) {
        return node < nodes.count()
                && Arrays.binarySearch(steps, offsets[node], offsets[node + 1], Pairs.pack(relation, other)) >= 0;
    }

    /** The index of a link, or -1, where the links are in the order of their types and then of their ends. */
    int find(int head, int type, int tail) {
        int count = 0;
        long wanted = Pairs.pack(head, tail);
        for (int step = Integer.highestOneBit(size()); step > 0; step /= 2) {
            int at = count + step - 1;
            count += at < size() && (typeOf[at] < type || (typeOf[at] == type && ends.packed(at) < wanted)) ? step : 0;
        }
        return count < size() && typeOf[count] == type && ends.packed(count) == wanted ? count : -1;
    }

    /** A hash of a link's names, which is the same from either end. */
    public long hash(long seed, int node, int relation, int other) {
        boolean turned = relation % 2 == 1 || (types.isSymmetric(relation) && other < node);
        return Hashing.of(
                Hashing.of(seed, relation / 2), nodes.key(turned ? other : node), nodes.key(turned ? node : other));
    }

    public long hash(long seed, int link) {
        return hash(seed, head(link), relation(link), tail(link));
    }

    public TypeStatistics statistics() {
        return statistics.get(() -> new TypeStatistics(this));
    }

    public Triples withKinds(NodeKinds others) {
        return new Triples(nodes, types, others, ends, typeOf, values);
    }

    public Triples withoutTimes() {
        return values.timed() ? new Triples(nodes, types, kinds, ends, typeOf, values.withoutTimes()) : this;
    }

    /** The links whose index passes the test. */
    public Triples keep(IntPredicate link) {
        IntArray kept = IntArray.where(size(), link);
        return new Triples(
                nodes,
                types,
                kinds,
                ends.select(kept),
                kept.stream().map(this::type).toArray(),
                values.select(kept));
    }

    /** The links whose ends both have a number among other nodes, where -1 is none. The nodes get no kinds. */
    Triples renumbered(Nodes others, IntUnaryOperator number) {
        IntArray kept = IntArray.where(
                size(), link -> number.applyAsInt(head(link)) >= 0 && number.applyAsInt(tail(link)) >= 0);
        return new Triples(
                others,
                types,
                NodeKinds.NONE,
                ends.select(kept).renumbered(number),
                kept.stream().map(this::type).toArray(),
                values.select(kept));
    }

    /** With more links, which it lacks. They have weights and times if these do. */
    Triples plus(Triples more) {
        if (size() == 0) {
            return more.withKinds(kinds);
        }
        Pairs allEnds = ends.concat(more.ends);
        int[] allTypes = IntStream.concat(IntStream.of(typeOf), IntStream.of(more.typeOf))
                .toArray();
        LinkValues allValues = values;
        for (int link = 0; link < more.size(); link++) {
            allValues = allValues.plus(size(), more.values.of(link));
        }
        int[] order = IntStream.range(0, allTypes.length).toArray();
        IntArrays.mergeSort(
                order,
                (a, b) -> allTypes[a] != allTypes[b]
                        ? Integer.compare(allTypes[a], allTypes[b])
                        : Long.compare(allEnds.packed(a), allEnds.packed(b)));
        return new Triples(
                nodes,
                types,
                kinds,
                allEnds.select(order),
                IntStream.of(order).map(link -> allTypes[link]).toArray(),
                allValues.select(IntArray.wrap(order)));
    }

    /** The links as they were just before a time, with the weights and last times that they had then. */
    public Triples before(double time) {
        Triples past = keep(link -> values.firstTime(link) < time);
        return new Triples(nodes, types, kinds, past.ends, past.typeOf, past.values.asOf(Math.nextDown(time)));
    }

    /** The pairs that some link joins, whatever its type, without loops. */
    public Graph untyped(boolean directed) {
        GraphBuilder builder = new GraphBuilder(nodes, directed);
        for (int link = 0; link < size(); link++) {
            builder.addLike(head(link), tail(link), values, link);
            if (directed && types.mirrors().get(typeOf[link]) != LinkTypes.NONE) {
                builder.addLike(tail(link), head(link), values, link);
            }
        }
        return builder.build();
    }
}
