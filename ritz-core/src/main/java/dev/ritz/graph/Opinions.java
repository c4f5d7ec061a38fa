package dev.ritz.graph;

import java.util.HashMap;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Sorts the pairs of the past into links and dislikes by what they weighed then. A network sorts them by what they weigh in
 * the end, which would tell a view of the past who will change their mind.
 */
public final class Opinions {
    private final double lightestLink;
    private final double heaviestDislike;

    /** Takes the values of all the links and of all the dislikes. The bound between the two lies between their weights. */
    public Opinions(LinkValues links, LinkValues dislikes) {
        lightestLink = weights(links).min().orElse(Double.POSITIVE_INFINITY);
        heaviestDislike = weights(dislikes).max().orElse(Double.NEGATIVE_INFINITY);
    }

    private static DoubleStream weights(LinkValues values) {
        return IntStream.range(0, values.weights().size()).mapToDouble(values::weight);
    }

    /** Whether some pair of the past is on the wrong side. */
    public boolean changed(LinkValues links, LinkValues dislikes) {
        return weights(links).anyMatch(this::isDislike) || weights(dislikes).anyMatch(this::isLink);
    }

    public Triples links(Triples links, Triples dislikes) {
        return sorted(links, this::isDislike, dislikes, this::isLink);
    }

    public Triples dislikes(Triples links, Triples dislikes) {
        return sorted(dislikes, this::isLink, links, this::isDislike);
    }

    private boolean isLink(double weight) {
        return weight >= lightestLink;
    }

    private boolean isDislike(double weight) {
        return weight <= heaviestDislike;
    }

    private static Triples sorted(Triples own, DoublePredicate leaves, Triples other, DoublePredicate joins) {
        Triples staying = own.keep(link -> !leaves.test(own.values().weight(link)));
        Map<LinkKey, LinkValues> joining = new HashMap<>();
        IntStream.range(0, other.size())
                .filter(link -> joins.test(other.values().weight(link)))
                .filter(link -> !staying.has(other.head(link), other.relation(link), other.tail(link)))
                .forEach(link ->
                        joining.put(LinkKey.of(other, link), other.values().of(link)));
        return staying.plus(LinkKey.toTriples(joining, own.nodes(), own.types(), other.values()));
    }
}
