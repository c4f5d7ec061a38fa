package dev.ritz.graph;

import dev.ritz.support.Lazy;
import dev.ritz.support.PagedArray;
import dev.ritz.support.PersistentMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A network and the changes that were made to it since it was built. Immutable. The work for a change is that of copying the
 * rows of its ends, and nodes keep their numbers, so that what was prepared of the network still fits. Typed links are the
 * exception: they are sorted again for each batch.
 */
final class Overlay {
    final Network base;
    final Rules rules;
    final NodeNames names;
    final Graph graph;

    /** The pairs that a change has named, as they are now. */
    final PersistentMap<LinkKey, ListedPair> pairs;

    /** The nodes that were added by name, and so stay without links. */
    final PagedArray<Integer> named;

    final PagedArray<Group> groups;
    final int size;
    private final Lazy<Network> settled = new Lazy<>();

    record Group(int[] members, double time) {}

    /** How the base's rows became links, so that later ones do in the same way. {@code signed} is whether signs count. */
    record Rules(Merge merge, WeightFilter filter, boolean signed, float usualWeight, Set<String> droppedKeys) {
        static Rules of(Network network) {
            float[] weights = valuesOf(network).weights().toArray();
            Arrays.sort(weights);
            ReadSettings settings = network.readSettings();
            boolean plain = weights.length == 0 || settings.weightsAreCounts();
            return new Rules(
                    settings.merge(),
                    settings.filter(),
                    weights.length == 0 || weights[0] > 0,
                    plain ? 1 : weights[weights.length / 2],
                    settings.droppedKeys());
        }
    }

    Overlay(Network base) {
        this(
                base,
                Rules.of(base),
                base.names(),
                base.graph(),
                new PersistentMap<>(),
                new PagedArray<>(),
                new PagedArray<>(),
                0);
    }

    Overlay(
            Network base,
            Rules rules,
            NodeNames names,
            Graph graph,
            PersistentMap<LinkKey, ListedPair> pairs,
            PagedArray<Integer> named,
            PagedArray<Group> groups,
            int size) {
        this.base = base;
        this.rules = rules;
        this.names = names;
        this.graph = graph;
        this.pairs = pairs;
        this.named = named;
        this.groups = groups;
        this.size = size;
    }

    static LinkValues valuesOf(Network network) {
        Triples triples = network.triples();
        return triples == null ? network.graph().values() : triples.values();
    }

    Negatives negatives() {
        LinkTypes types = base.linkTypes();
        return base.negatives()
                .overriddenBy(
                        (node, relation, other) -> pairs.get(LinkKey.of(node, relation, other, types, names.nodes())));
    }

    /** The typed links in the numbers of these nodes, or null without types. */
    @Nullable
    Triples triples() {
        Triples old = base.triples();
        return old == null
                ? null
                : changed(
                                old,
                                ListedPair::isLink,
                                names.nodes(),
                                node -> names.nodes().isRemoved(node) ? -1 : node)
                        .withKinds(old.kinds());
    }

    /** Some of the base's links or negatives, with the changed pairs that are now of their sort, among renumbered nodes. */
    Triples changed(Triples old, Predicate<ListedPair> belongs, Nodes nodes, IntUnaryOperator number) {
        Map<LinkKey, LinkValues> all = new HashMap<>();
        BiConsumer<LinkKey, LinkValues> add = (key, values) -> {
            int head = number.applyAsInt(key.head());
            int tail = number.applyAsInt(key.tail());
            if (Math.min(head, tail) >= 0) {
                all.put(LinkKey.of(head, key.relation(), tail, old.types(), nodes), values);
            }
        };
        IntStream.range(0, old.size())
                .filter(link -> pairs.get(LinkKey.of(old, link)) == null)
                .forEach(link -> add.accept(LinkKey.of(old, link), old.values().of(link)));
        pairs.entries()
                .filter(entry -> belongs.test(entry.getValue()))
                .forEach(entry -> add.accept(entry.getKey(), entry.getValue().values()));
        return LinkKey.toTriples(all, nodes, old.types(), valuesOf(base));
    }

    Network settled() {
        return settled.get(() -> new Settlement(this).network());
    }
}
