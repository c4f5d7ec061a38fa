package dev.ritz.graph;

import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.FloatArray;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A link's place among others: the one way to write it, whichever end it was named from and under whichever mirror. */
record LinkKey(int type, int head, int tail) {
    /** The order in which {@link Triples} keep their links. */
    static final Comparator<LinkKey> ORDER = Comparator.comparingInt(LinkKey::type)
            .thenComparingInt(LinkKey::head)
            .thenComparingInt(LinkKey::tail);

    static LinkKey of(int node, int relation, int other, LinkTypes types, Nodes nodes) {
        boolean turned = relation % 2 == 1 || (types.isSymmetric(relation) && !nodes.inOrder(node, other));
        return new LinkKey(relation / 2, turned ? other : node, turned ? node : other);
    }

    static LinkKey of(Triples links, int link) {
        return of(links.head(link), links.relation(link), links.tail(link), links.types(), links.nodes());
    }

    int relation() {
        return 2 * type;
    }

    /** Links with the values of one link each, which all have weights or times if {@code like} has. */
    static Triples toTriples(Map<LinkKey, LinkValues> links, Nodes nodes, LinkTypes types, LinkValues like) {
        List<LinkKey> keys = links.keySet().stream().sorted(ORDER).toList();
        List<LinkValues> each =
                keys.stream().map(key -> Objects.requireNonNull(links.get(key))).toList();
        float[] weights = new float[like.weighted() ? keys.size() : 0];
        IntStream.range(0, weights.length).forEach(i -> weights[i] = each.get(i).weight(0));
        List<LinkValues> dated = like.timed() ? each : List.of();
        LinkHistory.Builder history = new LinkHistory.Builder();
        IntStream.range(0, dated.size())
                .forEach(i -> history.addAll(dated.get(i).history(), i));
        return new Triples(
                nodes,
                types,
                NodeKinds.NONE,
                Pairs.wrap(keys.stream()
                        .mapToLong(key -> Pairs.pack(key.head, key.tail))
                        .toArray()),
                keys.stream().mapToInt(LinkKey::type).toArray(),
                new LinkValues(
                        FloatArray.wrap(weights),
                        DoubleArray.of(
                                dated.size(),
                                i -> dated.get(i).timed() ? dated.get(i).firstTime(0) : -Double.MAX_VALUE),
                        DoubleArray.of(
                                dated.size(),
                                i -> dated.get(i).timed() ? dated.get(i).lastTime(0) : -Double.MAX_VALUE),
                        history.build()));
    }
}
