package dev.ritz.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds of an {@link Overlay} the network that a file with all its rows would give. */
final class Settlement {
    private final Overlay overlay;
    private final Network base;
    private final Nodes nodes;

    Settlement(Overlay overlay) {
        this.overlay = overlay;
        base = overlay.base;
        nodes = overlay.names.nodes();
    }

    Network network() {
        BitSet gone = forgotten();
        NodeNames names = overlay.names.like(side -> nodes.on(side)
                .filter(node -> !gone.get(node))
                .mapToObj(overlay.names::name)
                .toList());
        int[] after = overlay.names.placesIn(names);
        int[] before = new int[names.nodes().count()];
        Arrays.fill(before, -1);
        IntStream.range(0, base.graph().nodeCount())
                .filter(node -> after[node] >= 0)
                .forEach(node -> before[after[node]] = node);
        Triples old = base.triples();
        Triples triples =
                old == null ? null : overlay.changed(old, ListedPair::isLink, names.nodes(), node -> after[node]);
        Graph graph = triples != null
                ? triples.untyped(base.graph().directed())
                : base.graph().groups().isEmpty()
                        ? GraphEdits.settled(overlay.graph, names.nodes(), node -> after[node])
                        : groups(after).expand(names.nodes());
        return Renumbering.described(base, names, before, graph, triples)
                .withNegatives(negatives(names.nodes(), node -> after[node]));
    }

    private Negatives negatives(Nodes others, IntUnaryOperator number) {
        return Negatives.of(kind -> overlay.changed(
                base.negatives().get(kind, base.graph().nodes(), base.linkTypes()),
                pair -> pair.kind() == kind,
                others,
                number));
    }

    /** The nodes that were known only by pairs, all of which have been removed. No file would name them. */
    private BitSet forgotten() {
        BitSet gone = new BitSet();
        overlay.pairs.entries().map(Map.Entry::getKey).forEach(key -> {
            gone.set(key.head());
            gone.set(key.tail());
        });
        Negatives negatives = negatives(nodes, node -> nodes.isRemoved(node) ? -1 : node);
        Stream.concat(negatives.byKind().values().stream(), Stream.ofNullable(overlay.triples()))
                .forEach(links -> links.forEachStep((node, relation, other) -> gone.clear(node)));
        overlay.named.stream().forEach(gone::clear);
        gone.stream()
                .filter(node -> overlay.graph.degree(node) > 0 || base.describes(node))
                .forEach(gone::clear);
        return gone;
    }

    private Groups groups(int[] after) {
        GroupRecords records = new GroupRecords();
        Groups old = base.graph().groups();
        Stream<Overlay.Group> first = IntStream.range(0, old.count())
                .mapToObj(group -> new Overlay.Group(
                        old.membersOf(group), old.times().length == 0 ? Double.NaN : old.times()[group]));
        Stream.concat(first, overlay.groups.stream()).forEach(group -> {
            GroupRecords.Group copy = records.unnamed();
            Arrays.stream(group.members())
                    .map(node -> after[node])
                    .filter(node -> node >= 0)
                    .forEach(node -> copy.add(node, group.time()));
        });
        return records.build(IntStream.range(
                        0, (int) Arrays.stream(after).filter(node -> node >= 0).count())
                .toArray());
    }
}
