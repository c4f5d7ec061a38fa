package dev.ritz.graph;

import dev.ritz.storage.LongArray;
import dev.ritz.storage.TextArray;
import dev.ritz.support.Hashing;
import dev.ritz.support.Orders;
import dev.ritz.support.PagedArray;
import dev.ritz.support.PersistentMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The names of a graph's nodes, and the numbering that follows from them: by side, then by key. Each side has its own
 * names. They are compared exactly, except that composed and decomposed accents are one name. Immutable.
 */
public final class NodeNames {
    private final TextArray names;
    private final Nodes nodes;

    /** The names that an {@link Overlay} has added, by number and the other way round. */
    private final PagedArray<String> added;

    private final PersistentMap<Sided, Integer> numbers;

    private record Sided(boolean target, String name) {}

    /** Takes the names and keys of nodes that are numbered already. */
    public NodeNames(TextArray names, LongArray keys, int sourceCount, boolean twoSided) {
        if (keys.size() != names.size() || sourceCount < 0 || sourceCount > names.size()) {
            throw new IllegalArgumentException("the names and their keys do not fit together");
        }
        this.names = names;
        nodes = new Nodes(keys, sourceCount, twoSided);
        added = new PagedArray<>();
        numbers = new PersistentMap<>();
    }

    private static NodeNames of(Collection<String> sources, Collection<String> targets, boolean twoSided) {
        List<String> all = new ArrayList<>();
        LongArray.Builder keys = new LongArray.Builder((long) sources.size() + targets.size());
        addInKeyOrder(Side.SOURCE, sources, all, keys);
        int sourceCount = all.size();
        addInKeyOrder(Side.TARGET, targets, all, keys);
        return new NodeNames(TextArray.copyOf(all), keys.build(), sourceCount, twoSided);
    }

    private NodeNames(NodeNames first, Nodes nodes, PagedArray<String> added, PersistentMap<Sided, Integer> numbers) {
        names = first.names;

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
                added.with(nodes.count() - names.size(), name),
                numbers.with(new Sided(own == Side.TARGET, name), nodes.count()));
    }

    NodeNames minus(int node) {
        return new NodeNames(this, nodes.minus(node), added, numbers);
    }

    /** Numbers the nodes of a graph with one side. Repeated names are one node. */
    public static NodeNames of(Collection<String> names) {
        return of(names, List.of(), false);
    }

    /** Numbers the nodes of a graph with two sides. */
    public static NodeNames twoSided(Collection<String> sources, Collection<String> targets) {
        return of(sources, targets, true);
    }

    /** The form in which a name is stored and compared. */
    public static String normalise(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** The key of the node with a normalised name. */
    public static long keyOf(Side side, String name) {
        return Hashing.of(side == Side.SOURCE ? 0 : 1, name);
    }

    private static void addInKeyOrder(Side side, Collection<String> given, List<String> names, LongArray.Builder keys) {
        String[] normal = given.stream().map(NodeNames::normalise).toArray(String[]::new);
        long[] hashes =
                Arrays.stream(normal).mapToLong(name -> keyOf(side, name)).toArray();
        int[] order = Orders.ascending(normal.length, i -> hashes[i]);
        for (int from = 0, to = 0; from < order.length; from = to) {
            while (to < order.length && hashes[order[to]] == hashes[order[from]]) {
                to++;
            }
            IntArrays.quickSort(order, from, to, (a, b) -> normal[a].compareTo(normal[b]));
            for (int at = from; at < to; at++) {
                if (at == from || !normal[order[at]].equals(normal[order[at - 1]])) {
                    names.add(normal[order[at]]);
                    keys.add(hashes[order[at]]);
                }
            }
        }
    }

    public Nodes nodes() {
        return nodes;
    }

    public String name(int node) {
        return node < names.size() ? names.get(node) : Objects.requireNonNull(added.get(node - names.size()));
    }

    /** The names on one side, in node order. */
    public List<String> on(Side side) {
        return nodes.on(side).mapToObj(this::name).toList();
    }

    /** The names of all but the nodes that an overlay has added. */
    public TextArray all() {
        return names;
    }

    /** Some nodes in the order of their names. */
    public int[] sorted(int[] some) {
        String[] texts = Arrays.stream(some).mapToObj(this::name).toArray(String[]::new);
        int[] order = IntStream.range(0, some.length).toArray();
        IntArrays.mergeSort(order, (a, b) -> texts[a].compareTo(texts[b]));
        return Arrays.stream(order).map(i -> some[i]).toArray();
    }

    /** The node with this name, or -1. In a graph with one side, either side finds it. */
    public int find(Side side, String name) {
        boolean target = side == Side.TARGET && nodes.twoSided();
        String normal = normalise(name);
        int node = target
                ? search(Side.TARGET, normal, nodes.sourceCount(), names.size())
                : search(Side.SOURCE, normal, 0, nodes.sourceCount());
        if (nodes.count() > names.size()) {
            node = Objects.requireNonNullElse(numbers.get(new Sided(target, normal)), node);
        }
        return node >= 0 && nodes.isRemoved(node) ? -1 : node;
    }

    private int search(Side side, String name, int from, int to) {
        long key = keyOf(side, name);
        for (int node = from + nodes.keys().countBelow(from, to, key); node < to && nodes.key(node) == key; node++) {
            if (names.get(node).equals(name)) {
                return node;
            }
        }
        return -1;
    }

    /** Other names, on as many sides as these. */
    NodeNames like(Function<Side, ? extends Collection<String>> onSide) {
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
