package dev.ritz.graph;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pairs that the input names and that are no links of its graph. None is ever suggested. They have the
 * {@linkplain Network#linkTypes types} of the graph's links, so one that is ruled out for a type is still open for others.
 */
public final class Negatives {
    public static final Negatives NONE = new Negatives(Map.of());

    private final Map<Kind, Triples> byKind;
    private final @Nullable Changed changed;

    /** What an {@link Overlay} says of a pair; null if it has not changed it. */
    @FunctionalInterface
    interface Changed {
        @Nullable
        ListedPair at(int node, int relation, int other);
    }

    public enum Kind {
        /** A link that counts against, such as a rating of -10. */
        DISLIKE,
        /** A pair that was looked at, and found to be no link. */
        NON_LINK,
        /** A link below the least weight, which says nothing either way. */
        TOO_LIGHT
    }

    public Negatives(Map<Kind, Triples> byKind) {
        this(byKind, null);
    }

    private Negatives(Map<Kind, Triples> byKind, @Nullable Changed changed) {
        this.changed = changed;
        Map<Kind, Triples> present = new EnumMap<>(Kind.class);
        present.putAll(byKind);
        present.values().removeIf(links -> links.size() == 0);
        this.byKind = Collections.unmodifiableMap(present);
    }

    /** Only {@code contains} knows of the changes. */
    Negatives overriddenBy(Changed later) {
        return new Negatives(byKind, later);
    }

    /** Without the kinds of which there are none. */
    public Map<Kind, Triples> byKind() {
        return byKind;
    }

    /** Those of each kind, as a function gives them. */
    public static Negatives of(Function<Kind, Triples> ofKind) {
        return new Negatives(Stream.of(Kind.values()).collect(Collectors.toMap(kind -> kind, ofKind)));
    }

    public boolean isEmpty() {
        return byKind.isEmpty();
    }

    public int count(Kind kind) {
        return byKind.containsKey(kind) ? byKind.get(kind).size() : 0;
    }

    /** Those of one kind among these nodes, which may be none. */
    public Triples get(Kind kind, Nodes nodes, LinkTypes types) {
        return Objects.requireNonNullElseGet(byKind.get(kind), () -> Triples.none(nodes, types));
    }

    public boolean contains(Kind kind, int node, int relation, int other) {
        ListedPair now = changed == null ? null : changed.at(node, relation, other);
        Triples links = byKind.get(kind);
        return now != null ? now.kind() == kind : links != null && links.has(node, relation, other);
    }

    public boolean contains(int node, int relation, int other) {
        ListedPair now = changed == null ? null : changed.at(node, relation, other);
        return now != null
                ? now.kind() != null
                : !isEmpty() && byKind.values().stream().anyMatch(links -> links.has(node, relation, other));
    }

    /** The dislikes and the known non-links, which a model learns from. */
    public Stream<Triples> evidence() {
        return Stream.of(Kind.DISLIKE, Kind.NON_LINK).flatMap(kind -> Stream.ofNullable(byKind.get(kind)));
    }

    public Negatives with(Kind kind, Triples links) {
        Map<Kind, Triples> more = new HashMap<>(byKind);
        more.put(kind, links);
        return new Negatives(more);
    }

    public Negatives map(UnaryOperator<Triples> change) {
        Map<Kind, Triples> changed = new HashMap<>(byKind);
        changed.replaceAll((kind, links) -> change.apply(links));
        return new Negatives(changed);
    }

    /** As they were just before a time. Those without times were always known. */
    public Negatives before(double time) {
        return map(links -> links.values().timed() ? links.before(time) : links);
    }

    /** Those that first appeared from one time until just before another. */
    public Negatives between(double start, double end) {
        return map(links -> links.keep(link -> links.values().timed()
                && links.values().firstTime(link) >= start
                && links.values().firstTime(link) < end));
    }

    /** Without their types, and without the pairs that the graph links by any type. */
    Negatives untyped(Graph graph) {
        return map(links -> {
            Graph pairs = links.untyped(graph.directed());
            return Triples.plain(pairs.keep(link ->
                    !graph.hasLink(pairs.links().source(link), pairs.links().target(link))));
        });
    }
}
