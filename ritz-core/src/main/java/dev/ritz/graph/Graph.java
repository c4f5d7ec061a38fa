package dev.ritz.graph;

import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.IntArray;
import dev.ritz.support.Hashing;
import dev.ritz.support.Lazy;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A graph over ints without loops or repeated links, optionally with two sides, direction, weights, times and groups. Immutable,
 * and safe to share among threads.
 *
 * <p>Links are numbered in the order of their ends. An undirected link has its smaller end as source.
 */
public final class Graph {
    private final Nodes nodes;
    private final boolean directed;
    private final Pairs links;
    private final LinkValues values;
    private final Groups groups;
    private final Adjacency successors;
    private final Adjacency predecessors;
    private final @Nullable Graph merged;

    /** Null unless this is the graph of an {@link Overlay}, whose {@code links} are then those that it started from. */
    private final @Nullable Changes changes;

    private final Lazy<Double> latestTime;
    private final Lazy<DoubleArray> firstTimesInOrder = new Lazy<>();

    /** {@code lately} are the ends of the links that were added last, the latest first. */
    record Changes(int linkCount, int[] lately) {}

    /** Hashing more neighbours takes longer than searching among them for each candidate. */
    private static final int MOST_HASHED = 1_000;

    /**
     * Takes links that are already in order; {@link GraphBuilder} takes any.
     *
     * @throws IllegalArgumentException if a link is out of order, repeated, or between nodes that cannot be linked
     */
    public Graph(Nodes nodes, boolean directed, Pairs links, LinkValues values) {
        this(nodes, links, values, GraphIndex.of(nodes, directed, links, values));
    }

    /** Takes on trust the index that these links had when they were saved. */
    public Graph(Nodes nodes, Pairs links, LinkValues values, GraphIndex index) {
        this.nodes = nodes;
        this.links = links;
        this.values = values;
        successors = index.successors();
        predecessors = index.predecessors();
        merged = index.undirected();
        directed = merged != null;
        groups = Groups.NONE;
        changes = null;
        latestTime = new Lazy<>();
    }

    private Graph(Graph other, LinkValues values, Groups groups) {
        nodes = other.nodes;
        directed = other.directed;
        links = other.links;
        successors = other.successors;
        predecessors = other.predecessors;
        this.values = values;
        this.groups = groups;
        changes = null;
        latestTime = new Lazy<>();
        merged = directed ? GraphIndex.mergeDirections(nodes, successors, predecessors, values) : null;
    }

    /** For {@link GraphEdits}. */
    Graph(
            Graph other,
            Nodes nodes,
            LinkValues values,
            Adjacency successors,
            Adjacency predecessors,
            @Nullable Graph merged,
            Changes changes,
            double latest) {
        this.nodes = nodes;
        directed = other.directed;
        links = other.links;
        groups = other.groups;
        this.values = values;
        this.successors = successors;
        this.predecessors = predecessors;
        this.merged = merged;
        this.changes = changes;
        latestTime = new Lazy<>(latest);
    }

    /** The ends of the links that an overlay added last, the latest first. The array must not change. */
    public int[] latelyLinked() {
        return changes == null ? new int[0] : changes.lately;
    }

    /** The last time of any link that it has had; NaN without times. */
    public double latestTime() {
        return latestTime.get(() -> values.lastTimes().stream().max().orElse(Double.NaN));
    }

    /** The first times of the links, ascending. */
    public DoubleArray firstTimesInOrder() {
        return firstTimesInOrder.get(() -> {
            double[] times = values.firstTimes().toArray();
            Arrays.sort(times);
            return DoubleArray.of(times.length, i -> times[i]);
        });
    }

    /** An undirected graph on numbered nodes, from source, target, source, target and so on. */
    public static Graph of(int nodeCount, int... ends) {
        return new GraphBuilder(Nodes.numbered(nodeCount), false)
                .addAll(Pairs.of(ends))
                .build();
    }

    /** Of a graph without changes. */
    public GraphIndex index() {
        return new GraphIndex((CompressedRows) successors, (CompressedRows) predecessors, merged);
    }

    public Nodes nodes() {
        return nodes;
    }

    public int nodeCount() {
        return nodes.count();
    }

    public int linkCount() {
        return changes == null ? links.size() : changes.linkCount;
    }

    /** How many links it had before any changes. */
    int settledLinkCount() {
        return links.size();
    }

    public boolean directed() {
        return directed;
    }

    public boolean twoSided() {
        return nodes.twoSided();
    }

    public Pairs links() {
        if (changes != null) {
            throw new IllegalStateException("Work on all the links needs the settled network");
        }
        return links;
    }

    /** The weights and times of {@link #links()}. */
    public LinkValues values() {
        return values;
    }

    /** The groups in which the links came, if they did. */
    public Groups groups() {
        return groups;
    }

    /** The same links, which must include those of the groups. */
    public Graph withGroups(Groups theirs) {
        return new Graph(this, values, theirs);
    }

    public Graph withoutTimes() {
        return values.timed() ? new Graph(this, values.withoutTimes(), groups.withoutTimes()) : this;
    }

    /** Links that all have the same time have no order, and so no times. */
    public Graph withoutEqualTimes() {
        return linkCount() > 1 && values.atOneMoment() ? withoutTimes() : this;
    }

    /** This graph with a→b and b→a made one link; itself if it has no direction. */
    public Graph undirected() {
        return merged == null ? this : merged;
    }

    /** Adjacent nodes whatever the direction. Its link indices are those of {@link #undirected()}. */
    public Adjacency neighbours() {
        return undirected().successors;
    }

    /** The nodes that each node points at; without direction, its neighbours. */
    public Adjacency successors() {
        return successors;
    }

    /** The nodes that point at each node; without direction, its neighbours. */
    public Adjacency predecessors() {
        return predecessors;
    }

    /** The number of neighbours, whatever the direction. */
    public int degree(int node) {
        return neighbours().degree(node);
    }

    public boolean hasLink(int source, int target) {
        return successors.contains(source, target);
    }

    /** Whether the pair is a link, or would be one if the links of large groups were not sampled. */
    public boolean joins(int source, int target) {
        return hasLink(source, target) || groups.shareSampledGroup(source, target);
    }

    /** Whether the pair could be a link and is not one yet. */
    public boolean couldAdd(int source, int target) {
        return nodes.canLink(source, target) && !joins(source, target);
    }

    /** {@link #couldAdd} for one source and many targets. */
    public IntPredicate newPartnersOf(int source) {
        if (successors.degree(source) > MOST_HASHED) {
            return target -> couldAdd(source, target);
        }
        IntSet linked = new IntOpenHashSet(successors.of(source), 0.25f);
        return target ->
                !linked.contains(target) && nodes.canLink(source, target) && !groups.shareSampledGroup(source, target);
    }

    /** The index of a link, or -1. */
    public int linkIndex(int source, int target) {
        return successors.link(source, target);
    }

    /** The packed pair as this graph would store it: without direction, the smaller end first. */
    public long canonical(int source, int target) {
        return directed || nodes.inOrder(source, target) ? Pairs.pack(source, target) : Pairs.pack(target, source);
    }

    /** Each pair as this graph would store it. */
    public Pairs canonical(Pairs pairs) {
        long[] ordered = new long[pairs.size()];
        Arrays.setAll(ordered, i -> canonical(pairs.source(i), pairs.target(i)));
        return Pairs.wrap(ordered);
    }

    /** A hash of the pair's keys, which without direction is the same from either end. */
    public long hash(long seed, int source, int target) {
        long pair = canonical(source, target);
        return Hashing.of(seed, nodes.key(Pairs.sourceOf(pair)), nodes.key(Pairs.targetOf(pair)));
    }

    /** How many links a complete graph on these nodes would have. */
    public long possibleLinkCount() {
        long n = nodeCount();
        long unordered = twoSided() ? nodes.sourceCount() * (n - nodes.sourceCount()) : n * (n - 1) / 2;
        return directed ? 2 * unordered : unordered;
    }

    public boolean isComplete() {
        return changes == null && linkCount() == possibleLinkCount();
    }

    /** The same nodes, with only the links whose index passes the test, and with no groups. */
    public Graph keep(IntPredicate link) {
        IntArray kept = IntArray.where(linkCount(), link);
        return new Graph(nodes, directed, links.select(kept), values.select(kept));
    }

    /** The graph of some of the groups alone. */
    public Graph keepGroups(IntPredicate group) {
        Groups kept = groups.keep(group);
        if (!groups.inferred()) {
            return kept.expand(nodes);
        }
        return keep(link -> {
                    int u = links.source(link);
                    int v = links.target(link);
                    return degree(u) < degree(v)
                            ? kept.of(u).anyMatch(one -> kept.contains(one, v))
                            : kept.of(v).anyMatch(one -> kept.contains(one, u));
                })
                .withGroups(kept);
    }

    /** The graph as it was just before a time. */
    public Graph before(double time) {
        return groups.times().length > 0
                ? keepGroups(group -> groups.times()[group] < time)
                : keep(link -> values.firstTime(link) < time).withoutRepeatsAfter(Math.nextDown(time));
    }

    private Graph withoutRepeatsAfter(double moment) {
        return values.lastTimes().stream().noneMatch(time -> time > moment)
                ? this
                : new Graph(nodes, directed, links, values.asOf(moment));
    }
}
