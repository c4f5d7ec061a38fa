package dev.ritz.sampling;

import static dev.ritz.graph.Negatives.Kind.DISLIKE;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Groups;
import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.graph.Opinions;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Hashing;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that a model may see: some links, and the features of the nodes. Links are hidden here and nowhere else, and a
 * view keeps no trace of those that it lacks. Every view of a graph has the same nodes.
 *
 * @param triples the links with their types, if they have any. The graph then has their pairs, without direction
 * @param negatives the pairs that are known to be no links. A share of them is hidden with each share of the links
 * @param repeats whether a link that it has may come again. What is hidden is then the pairs that meet, be they new or not
 * @param tables what has been prepared of this view; one that is made from it by hiding links starts without any
 */
public record View(
        Graph graph,
        @Nullable NodeFeatures nodeFeatures,
        @Nullable Triples triples,
        Negatives negatives,
        boolean repeats,
        Tables tables) {
    /** A view of which nothing has been computed yet. */
    public View(Graph graph, @Nullable NodeFeatures features) {
        this(graph, features, null, Negatives.NONE, false, Tables.NONE);
    }

    public static View of(Network network) {
        Triples triples = network.triples();
        return new View(
                triples == null ? network.graph() : network.graph().undirected(),
                network.nodeFeatures(),
                triples,
                network.negatives(),
                false,
                Tables.NONE);
    }

    public static View of(Graph graph) {
        return new View(graph, null);
    }

    /** The matrix of the node features. */
    public @Nullable SparseMatrix features() {
        return nodeFeatures == null ? null : nodeFeatures.matrix();
    }

    /** The same nodes with other links, and without types or tables. */
    public View withGraph(Graph other) {
        return new View(other, nodeFeatures, null, negatives, repeats, Tables.NONE);
    }

    /** The same links with other negatives, and without tables. */
    public View withNegatives(Negatives others) {
        return new View(graph, nodeFeatures, triples, others, repeats, Tables.NONE);
    }

    public View withRepeats(boolean wanted) {
        return new View(graph, nodeFeatures, triples, negatives, wanted, tables);
    }

    /** Those of one kind, which may be none. */
    public Triples negatives(Negatives.Kind kind) {
        return negatives.get(
                kind, graph.nodes(), triples == null ? LinkTypes.plain(graph.directed()) : triples.types());
    }

    /** The links in one form, with or without types. Without, that takes a copy of them. */
    public Triples links() {
        return triples == null ? Triples.plain(graph) : triples;
    }

    public View withTriples(Triples others) {
        return new View(others.untyped(false), nodeFeatures, others, negatives, repeats, Tables.NONE);
    }

    public View withoutTimes() {
        View links = triples == null ? withGraph(graph.withoutTimes()) : withTriples(triples.withoutTimes());
        return links.withNegatives(negatives.map(Triples::withoutTimes));
    }

    /** How many links there are, each type of a pair counting. */
    public int linkCount() {
        return triples == null ? graph.linkCount() : triples.size();
    }

    /** For code that is reached only with typed links. */
    public Triples typed() {
        return Objects.requireNonNull(triples);
    }

    /** This view with more tables, which must have been prepared from its own links or from none. */
    public View with(Tables more) {
        return new View(graph, nodeFeatures, triples, negatives, repeats, tables.and(more));
    }

    /**
     * This view without the given links; pairs that are no links are ignored. If they are just the links that some groups
     * alone make, those groups go whole, and leave no trace in the weights of other links.
     */
    public View without(Pairs hidden) {
        BitSet gone = new BitSet(graph.linkCount());
        BitSet touched = new BitSet();
        Groups groups = graph.groups();
        for (int i = 0; i < hidden.size(); i++) {
            int target = hidden.target(i);
            int link = graph.linkIndex(hidden.source(i), target);
            if (link >= 0) {
                gone.set(link);
                groups.of(hidden.source(i))
                        .filter(group -> groups.contains(group, target))
                        .forEach(touched::set);
            }
        }
        if (!groups.isEmpty()) {
            Graph rest = graph.keepGroups(group -> !touched.get(group));
            if (rest.linkCount() == graph.linkCount() - gone.cardinality()) {
                return withGraph(rest);
            }
        }
        return withGraph(graph.keep(link -> !gone.get(link)));
    }

    /** This view without those of its negatives that are among some pairs, for a test that asks about them. */
    public View withoutNegatives(Pairs asked) {
        if (negatives.isEmpty()) {
            return this;
        }
        LongSet gone = new LongOpenHashSet();
        IntStream.range(0, asked.size()).forEach(i -> gone.add(graph.canonical(asked.source(i), asked.target(i))));
        return withNegatives(negatives.map(
                some -> some.keep(link -> !gone.contains(graph.canonical(some.head(link), some.tail(link))))));
    }

    /** Holds out about a share of the links, in the way that {@link Hiding} gives for this graph. */
    public Holdout holdOut(double share, long seed) {
        return hide(0, share, seed);
    }

    /**
     * Hides what lies between two shares of an order that is drawn from the seed. Ranges that do not overlap hide
     * different links. With times the latest come first, both ends of the range move back to where a moment begins, and
     * the view is the past of the hidden links.
     */
    public Holdout hide(double fromShare, double toShare, long seed) {
        return switch (Hiding.of(this)) {
            case MOMENTS -> hideMoments(fromShare, toShare);
            case GROUPS, CLIQUES ->
                hideGroups(fromShare, toShare, seed).hidingNegatives(drawn(fromShare, toShare, seed));
            case LINKS, NODES -> hideLinks(fromShare, toShare, seed).hidingNegatives(drawn(fromShare, toShare, seed));
        };
    }

    /** Of some negatives, about those between two shares of an order that is drawn from the seed. */
    static Function<Triples, IntPredicate> drawn(double fromShare, double toShare, long seed) {
        return negatives -> link -> {
            double place = Hashing.uniform(negatives.hash(seed, link));
            return place >= fromShare && place < toShare;
        };
    }

    /**
     * Makes newcomers of the nodes that lie between two shares of an order of those with links and features, by hiding all
     * their links. The view has no groups. Nodes that had no links to begin with may be newcomers too, but not so many
     * that they would outnumber a quarter of the linked ones: a table that long lists nodes that never link.
     */
    public Holdout hideNodes(double fromShare, double toShare, long seed) {
        BitSet gone = new BitSet(graph.nodeCount());
        BitSet unknown = new BitSet();
        for (Side side : Side.values()) {
            int[] nodes = graph.nodes()
                    .on(side)
                    .filter(node -> graph.degree(node) > 0 && nodeFeatures != null && nodeFeatures.describes(node))
                    .toArray();
            Ranks.between(
                            fromShare,
                            toShare,
                            nodes.length,
                            i -> Hashing.of(seed, graph.nodes().key(nodes[i])))
                    .stream()
                    .forEach(i -> gone.set(nodes[i]));
            graph.nodes()
                    .on(side)
                    .filter(node -> graph.degree(node) == 0)
                    .limit(nodes.length / 4)
                    .forEach(unknown::set);
        }
        Pairs links = graph.links();
        IntPredicate hidden = link -> gone.get(links.source(link)) || gone.get(links.target(link));
        return new Holdout(
                        withGraph(graph.keep(hidden.negate())),
                        links.filter(hidden),
                        Negatives.NONE,
                        gone::get,
                        unknown::get)
                .hidingNegatives(some -> link -> gone.get(some.head(link)) || gone.get(some.tail(link)));
    }

    /** This view as it was just before a time. It owes nothing to later rows, not even whether a pair is liked. */
    public View before(double time) {
        View past = (triples == null ? withGraph(graph.before(time)) : withTriples(triples.before(time)))
                .withNegatives(negatives.before(time));
        return negatives.count(DISLIKE) == 0
                ? past
                : past.sortedBy(new Opinions(linkValues(), negatives(DISLIKE).values()));
    }

    private LinkValues linkValues() {
        return triples == null ? graph.values() : triples.values();
    }

    private View sortedBy(Opinions opinions) {
        Triples dislikes = negatives(DISLIKE);
        if (!opinions.changed(linkValues(), dislikes.values())) {
            return this;
        }
        Triples before = links();
        Triples liked = opinions.links(before, dislikes);
        View links = triples == null
                ? withGraph(new Graph(graph.nodes(), graph.directed(), liked.ends(), liked.values()))
                : withTriples(liked);
        return links.withNegatives(negatives.with(DISLIKE, opinions.dislikes(before, dislikes)));
    }

    /** Hides the links that first appeared, or with repeats all that met, from one time until just before another. The view is their past. */
    public Holdout hideBetween(double start, double end) {
        return new Holdout(
                before(start), meetingBetween(start, end), negatives.between(start, end), node -> true, node -> false);
    }

    private Pairs meetingBetween(double start, double end) {
        DoublePredicate within = time -> time >= start && time < end;
        LinkValues values = graph.values();
        double[] ofGroups = graph.groups().times();
        if (repeats && ofGroups.length > 0) {
            return graph.keepGroups(group -> within.test(ofGroups[group])).links();
        }
        return graph.links()
                .filter(link -> repeats
                        ? values.lastTime(link) >= start
                                && Arrays.stream(values.eventTimes(link, Integer.MAX_VALUE))
                                        .anyMatch(within)
                        : within.test(values.firstTime(link)));
    }

    private Holdout hideMoments(double fromShare, double toShare) {
        Moments moments = Moments.of(this);
        int from = moments.cutAfter(Math.round(fromShare * moments.count()));
        int to = moments.cutAfter(from + Math.round((toShare - fromShare) * moments.count()));
        return hideBetween(moments.startOf(to), moments.startOf(from));
    }

    /** Without repeats, the hidden links are those that no visible group has. */
    private Holdout hideGroups(double fromShare, double toShare, long seed) {
        Groups groups = graph.groups();
        BitSet gone =
                Ranks.between(fromShare, toShare, groups.count(), group -> groups.hash(seed, graph.nodes(), group));
        Graph visible = graph.keepGroups(group -> !gone.get(group));
        Pairs links = graph.links();
        return new Holdout(
                withGraph(visible),
                repeats
                        ? graph.keepGroups(gone::get).links()
                        : links.filter(link -> !visible.hasLink(links.source(link), links.target(link))));
    }

    private Holdout hideLinks(double fromShare, double toShare, long seed) {
        Pairs links = graph.links();
        BitSet gone = Ranks.between(
                fromShare, toShare, links.size(), link -> graph.hash(seed, links.source(link), links.target(link)));
        return new Holdout(withGraph(graph.keep(link -> !gone.get(link))), links.filter(gone::get));
    }
}
