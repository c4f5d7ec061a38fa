package dev.ritz.graph;

import dev.ritz.support.BadInputException;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Builds a network from links between names. The result does not depend on the order of the calls.
 *
 * <pre>{@code
 * Network friends = NetworkBuilder.undirected().addLink("ann", "bob").addLink("bob", "cy").build();
 * }</pre>
 *
 * <p>A loop is dropped and its node kept. A repeated link is one link, with the sum of its weights (1 where none is
 * given), its first time and its last. An undirected link listed once each way with one weight is not doubled.
 */
public final class NetworkBuilder {
    private final boolean directed;
    private final boolean twoSided;
    private final Register sources = new Register();
    private final Register targets;
    private final LinkRecords records = new LinkRecords();
    private double minWeight = Double.NEGATIVE_INFINITY;

    /** A network, and what was merged or dropped on the way to it. */
    public record Result(Network network, MergeCounts counts) {}

    private NetworkBuilder(boolean directed, boolean twoSided) {
        this.directed = directed;
        this.twoSided = twoSided;
        targets = twoSided ? new Register() : sources;
    }

    public static NetworkBuilder undirected() {
        return new NetworkBuilder(/* directed= */ false, /* twoSided= */ false);
    }

    public static NetworkBuilder directed() {
        return new NetworkBuilder(/* directed= */ true, /* twoSided= */ false);
    }

    /** Sources are one side and targets the other, each with its own names. */
    public static NetworkBuilder twoSided() {
        return new NetworkBuilder(/* directed= */ false, /* twoSided= */ true);
    }

    /** Drops the links that weigh less once their repeats are merged. Their nodes stay. */
    public NetworkBuilder minWeight(double least) {
        minWeight = least;
        return this;
    }

    /** Adds a node that may have no links; a source, if there are two sides. */
    public NetworkBuilder addNode(String name) {
        return addNode(Side.SOURCE, name);
    }

    public NetworkBuilder addNode(Side side, String name) {
        on(side).numberOf(name);
        return this;
    }

    public NetworkBuilder addLink(String source, String target) {
        return addLink(source, target, Double.NaN, Double.NaN);
    }

    public NetworkBuilder addLink(String source, String target, double weight) {
        return addLink(source, target, weight, Double.NaN);
    }

    /** Adds a link with its values; NaN stands for none. Either every link has a time or none has. */
    public NetworkBuilder addLink(String source, String target, double weight, double time) {
        if (Double.isInfinite(weight) || Double.isInfinite(time)) {
            throw new BadInputException("The link " + source + "-" + target + " has an infinite weight or time.");
        }
        if (records.size() > 0 && records.timed() == Double.isNaN(time)) {
            throw new BadInputException("Either every link has a time or none has, and " + source + "-" + target
                    + " differs from the links before it.");
        }
        records.add(sources.numberOf(source), targets.numberOf(target), weight, time);
        return this;
    }

    public boolean hasNode(Side side, String name) {
        return on(side).numbers.containsKey(NodeNames.normalise(name));
    }

    /** The names on one side so far, in the order in which they came. */
    public List<String> names(Side side) {
        return List.copyOf(on(side).names);
    }

    /** Whether no name has been given both as a source and as a target. */
    public boolean endsApart() {
        BitSet asSource = new BitSet();
        IntStream.range(0, records.size()).map(records::source).forEach(asSource::set);
        return twoSided
                || IntStream.range(0, records.size()).map(records::target).noneMatch(asSource::get);
    }

    public Network build() {
        return buildCounting().network();
    }

    public Result buildCounting() {
        NodeNames names = twoSided ? NodeNames.twoSided(sources.names, targets.names) : NodeNames.of(sources.names);
        int[] sourceNodes = sources.nodesIn(names, Side.SOURCE);
        int[] targetNodes = twoSided ? targets.nodesIn(names, Side.TARGET) : sourceNodes;
        LinkMerger merger = new LinkMerger(records, names, directed, minWeight);
        Graph graph = merger.merge(sourceNodes, targetNodes);
        return new Result(new Network(graph, names, List.of(), null), merger.counts());
    }

    private Register on(Side side) {
        return side == Side.SOURCE ? sources : targets;
    }

    /** Provisional numbers for names, since the final ones depend on all the names. */
    private static final class Register {
        private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
        private final List<String> names = new ArrayList<>();

        int numberOf(String name) {
            int known = numbers.getOrDefault(name, -1);
            if (known >= 0) {
                return known;
            }
            String normal = NodeNames.normalise(name);
            if (!numbers.containsKey(normal)) {
                numbers.put(normal, names.size());
                names.add(normal);
            }
            return numbers.getInt(normal);
        }

        int[] nodesIn(NodeNames numbering, Side side) {
            return names.stream().mapToInt(name -> numbering.find(side, name)).toArray();
        }
    }
}
