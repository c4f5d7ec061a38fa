package dev.ritz.graph;

import dev.ritz.support.Hashing;
import dev.ritz.support.PagedArray;
import dev.ritz.support.PersistentMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The names of a graph's nodes, and the numbering that follows from them: by side, then by key. Each side has its own
 * names. They are compared exactly, except that composed and decomposed accents are one name. Immutable.
 */
public final class NodeNames {
    private final String[] names;
    private final Nodes nodes;
    private final Object2IntOpenHashMap<String> sources;
    private final Object2IntOpenHashMap<String> targets;

    /** The names that an {@link Overlay} has added, by number and the other way round. */
    private final PagedArray<String> added;

    private final PersistentMap<Sided, Integer> numbers;

    private record Sided(boolean target, String name) {}

    private record Keyed(long key, String name) {}

    private NodeNames(Collection<String> sourceNames, Collection<String> targetNames, boolean twoSided) {
        sources = new Object2IntOpenHashMap<>();
        targets = new Object2IntOpenHashMap<>();
        added = new PagedArray<>();
        numbers = new PersistentMap<>();
        List<Keyed> first = inKeyOrder(Side.SOURCE, sourceNames);
        List<Keyed> all = Stream.concat(first.stream(), inKeyOrder(Side.TARGET, targetNames).stream())
                .toList();
        names = all.stream().map(Keyed::name).toArray(String[]::new);
        nodes = new Nodes(all.stream().mapToLong(Keyed::key).toArray(), first.size(), twoSided);
        for (int node = 0; node < names.length; node++) {
            (node < first.size() ? sources : targets).put(names[node], node);
        }
    }

    private NodeNames(NodeNames first, Nodes nodes, PagedArray<String> added, PersistentMap<Sided, Integer> numbers) {
        names = first.names;
        sources = first.sources;
        targets = first.targets;
        this.nodes = nodes;
        this.added = added;
        this.numbers = numbers;
    }

    /** With one more node, after all the others. Its name is normalised. */
    NodeNames plus(Side side, String name) {
        Side own = nodes.twoSided() ? side : Side.SOURCE;
        return new NodeNames(
                this,
                nodes.plus(keyOf(own, name), own),
                added.with(nodes.count() - names.length, name),
                numbers.with(new Sided(own == Side.TARGET, name), nodes.count()));
    }

    NodeNames minus(int node) {
        return new NodeNames(this, nodes.minus(node), added, numbers);
    }

    /** Numbers the nodes of a graph with one side. Repeated names are one node. */
    public static NodeNames of(Collection<String> names) {
        return new NodeNames(names, List.of(), false);
    }

    /** Numbers the nodes of a graph with two sides. */
    public static NodeNames twoSided(Collection<String> sources, Collection<String> targets) {
        return new NodeNames(sources, targets, true);
    }

    /** The form in which a name is stored and compared. */
    public static String normalise(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** The key of the node with a normalised name. */
    public static long keyOf(Side side, String name) {
        return Hashing.of(side == Side.SOURCE ? 0 : 1, name);
    }

    private static List<Keyed> inKeyOrder(Side side, Collection<String> names) {
        return names.stream()
                .map(NodeNames::normalise)
                .map(name -> new Keyed(keyOf(side, name), name))
                .sorted(Comparator.comparingLong(Keyed::key).thenComparing(Keyed::name))
                .distinct()
                .toList();
    }

    public Nodes nodes() {
        return nodes;
    }

    public String name(int node) {
        return node < names.length ? names[node] : Objects.requireNonNull(added.get(node - names.length));
    }

    /** The names on one side, in node order. */
    public List<String> on(Side side) {
        return nodes.on(side).mapToObj(this::name).toList();
    }

    /** The node with this name, or -1. In a graph with one side, either side finds it. */
    public int find(Side side, String name) {
        boolean target = side == Side.TARGET && nodes.twoSided();
        String normal = normalise(name);
        int node = (target ? targets : sources).getOrDefault(normal, -1);
        if (nodes.count() > names.length) {
            node = Objects.requireNonNullElse(numbers.get(new Sided(target, normal)), node);
        }
        return node >= 0 && nodes.isRemoved(node) ? -1 : node;
    }

    /** Other names, on as many sides as these. */
    public NodeNames like(Function<Side, ? extends Collection<String>> onSide) {
        return nodes.twoSided()
                ? twoSided(onSide.apply(Side.SOURCE), onSide.apply(Side.TARGET))
                : of(onSide.apply(Side.SOURCE));
    }

    /** For each node, the one of that side and name among others, or -1. */
    public int[] placesIn(NodeNames others) {
        return IntStream.range(0, nodes.count())
                .map(node -> nodes.isRemoved(node) ? -1 : others.find(nodes.side(node), name(node)))
                .toArray();
    }
}
