package dev.ritz.graph;

import dev.ritz.features.ColumnType;
import dev.ritz.features.FeatureEncoding;
import dev.ritz.support.BadInputException;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a network from links between names. The result does not depend on the order of the calls.
 *
 * <pre>{@code
 * Network friends = NetworkBuilder.undirected().addLink("ann", "bob").addLink("bob", "cy").build();
 * }</pre>
 *
 * <p>A loop is dropped and its node kept. A repeated link is one link, with the sum of its weights (1 where none is
 * given), its first time and its last. An undirected link listed once each way with one weight and one time is not
 * doubled. Among positive weights, a pair that weighs less than 0 is a dislike, and one of 0 a known non-link. Where several links
 * all have one time, there are no times.
 */
public final class NetworkBuilder {
    /** Names have provisional numbers, in the order in which they came, since the final ones depend on all of them. */
    private final List<String> names = new ArrayList<>();

    private final Object2IntOpenHashMap<String> sources = new Object2IntOpenHashMap<>();
    private final Object2IntOpenHashMap<String> targets = new Object2IntOpenHashMap<>();
    private final BitSet isTarget = new BitSet();
    private final RecordStore records = new RecordStore(0);
    private TripleRecords triples = new TripleRecords();
    private final Map<String, String> kinds = new HashMap<>();
    private final GroupRecords groups = new GroupRecords();
    private final NonLinkRecords nonLinks = new NonLinkRecords();
    private final NodeDescriptions aboutSources = new NodeDescriptions();
    private final NodeDescriptions aboutTargets = new NodeDescriptions();
    private @Nullable FeatureEncoding encoding;
    private boolean directed;
    private boolean twoSided;
    private Merge merge = Merge.SUM;
    private WeightFilter filter = WeightFilter.atLeast(Double.NEGATIVE_INFINITY);

    /** A network, and what was merged or dropped on the way to it. */
    public record Result(Network network, MergeCounts counts) {}

    /** Receives the ends of a record, as places in the list of {@link #names} of a graph with one side. */
    @FunctionalInterface
    public interface Ends {
        void accept(int source, int target);
    }

    private NetworkBuilder(boolean directed, boolean twoSided) {
        this.directed = directed;
        this.twoSided = twoSided;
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
        filter = new WeightFilter(least, filter.dislikeBelow(), filter.signed());
        return this;
    }

    /** Makes dislikes of the links that weigh less once their repeats are merged, such as ratings below 3. */
    public NetworkBuilder dislikeBelow(double weight) {
        filter = new WeightFilter(filter.minWeight(), weight, filter.signed());
        return this;
    }

    /** Makes a link of a pair whatever the sign of its weight, as for the coefficients of equations. */
    public NetworkBuilder ignoreSigns() {
        filter = new WeightFilter(filter.minWeight(), filter.dislikeBelow(), false);
        return this;
    }

    /** What a repeated link weighs; the sum unless set. */
    public NetworkBuilder merge(Merge rule) {
        merge = rule;
        return this;
    }

    /** Adds a node that may have no links; a source, if there are two sides. */
    public NetworkBuilder addNode(String name) {
        return addNode(Side.SOURCE, name);
    }

    public NetworkBuilder addNode(Side side, String name) {
        numberOf(side, name);
        return this;
    }

    /** Gives a node, which is added if need be, a name to show. */
    public NetworkBuilder label(String name, String label) {
        return label(Side.SOURCE, name, label);
    }

    public NetworkBuilder label(Side side, String name, String label) {
        about(side).label(NodeNames.normalise(name), label);
        return addNode(side, name);
    }

    /**
     * Gives a node its row of a node table, by column. What each column holds is worked
     * out from all its cells. A number or a date is written as Java writes it, and an unknown value is left out or empty.
     */
    public NetworkBuilder cells(String name, Map<String, String> byColumn) {
        return cells(Side.SOURCE, name, byColumn);
    }

    public NetworkBuilder cells(Side side, String name, Map<String, String> byColumn) {
        about(side).cells(NodeNames.normalise(name), byColumn);
        return addNode(side, name);
    }

    /** States what a column of {@link #cells} holds, on either side. */
    public NetworkBuilder columnAs(String column, ColumnType type) {
        aboutSources.columnAs(column, type);
        aboutTargets.columnAs(column, type);
        return this;
    }

    /** Gives a node, instead of cells, numbers that are used as they are. A node without any gets zeros. */
    public NetworkBuilder features(String name, float... row) {
        return features(Side.SOURCE, name, row);
    }

    public NetworkBuilder features(Side side, String name, float... row) {
        about(side).features(NodeNames.normalise(name), row);
        return addNode(side, name);
    }

    /** Makes features as those of a model's {@link Network#encoding()} were made, so that it can read them. */
    public NetworkBuilder featureEncoding(@Nullable FeatureEncoding trained) {
        encoding = trained;
        return this;
    }

    private NodeDescriptions about(Side side) {
        return twoSided && side == Side.TARGET ? aboutTargets : aboutSources;
    }

    public NetworkBuilder addLink(String source, String target) {
        return addLink(source, target, Double.NaN, Double.NaN);
    }

    public NetworkBuilder addLink(String source, String target, double weight) {
        return addLink(source, target, weight, Double.NaN);
    }

    /** Adds a link with its values; NaN stands for none. Among links with times, those without are the oldest. */
    public NetworkBuilder addLink(String source, String target, double weight, double time) {
        requireFinite(source, target, weight, time);
        records.add(numberOf(Side.SOURCE, source), numberOf(Side.TARGET, target), weight, time);
        return this;
    }

    private static void requireFinite(String source, String target, double weight, double time) {
        if (Double.isInfinite(weight) || Double.isInfinite(time)) {
            throw new BadInputException("The link " + source + "-" + target + " has an infinite weight or time.");
        }
    }

    /** Adds a link of a type, such as "treats". A network has either typed links or plain ones. A typed loop is kept. */
    public NetworkBuilder addTriple(String source, String type, String target) {
        return addTriple(source, type, target, Double.NaN, Double.NaN);
    }

    /** The same with its values; NaN stands for none. */
    public NetworkBuilder addTriple(String source, String type, String target, double weight, double time) {
        requireFinite(source, target, weight, time);
        triples.add(numberOf(Side.SOURCE, source), type, numberOf(Side.TARGET, target), weight, time);
        return this;
    }

    /** Adds a pair that is known not to be a link. If it is added as a link as well, it is one. */
    public NetworkBuilder addNonLink(String source, String target) {
        return addNonLink(source, "", target, Double.NaN);
    }

    /** The same with a type, which is empty in a network without, and with a time, or NaN. */
    public NetworkBuilder addNonLink(String source, String type, String target, double time) {
        requireFinite(source, target, 0, time);
        nonLinks.add(numberOf(Side.SOURCE, source), type, numberOf(Side.TARGET, target), time);
        return this;
    }

    /** Says what kind of thing a node of a typed network is. Answers are then of the kinds that their type joins. */
    public NetworkBuilder kind(String name, String kind) {
        kinds.put(NodeNames.normalise(name), kind);
        return addNode(name);
    }

    public int typeCount() {
        return triples.typeCount();
    }

    /** Makes plain links of the typed ones. */
    public void dropTypes() {
        triples.forEach(records::add);
        triples = new TripleRecords();
    }

    /** Links all the members of a group, such as the authors of a paper. A network has either groups or single links. */
    public NetworkBuilder addGroup(Collection<String> members) {
        return addGroup(members, Double.NaN);
    }

    /** The same, at a time; NaN stands for none. */
    public NetworkBuilder addGroup(Collection<String> members, double time) {
        GroupRecords.Group group = groups.unnamed();
        members.forEach(member -> join(group, member, time));
        return this;
    }

    /** Adds one member to the group of that name, whose time is the latest of its members'. */
    public NetworkBuilder addMember(String group, String member, double time) {
        join(groups.named(NodeNames.normalise(group)), member, time);
        return this;
    }

    private void join(GroupRecords.Group group, String member, double time) {
        if (directed || twoSided) {
            throw new BadInputException("The members of a group are of one kind, and their links have no direction.");
        }
        if (Double.isInfinite(time)) {
            throw new BadInputException("A group of " + member + " has an infinite time.");
        }
        group.add(numberOf(Side.SOURCE, member), time);
    }

    public boolean hasNode(Side side, String name) {
        return on(side).containsKey(NodeNames.normalise(name));
    }

    /** The names on one side so far, in the order in which they came. */
    public List<String> names(Side side) {
        boolean wanted = twoSided && side == Side.TARGET;
        return IntStream.range(0, names.size())
                .filter(number -> isTarget.get(number) == wanted)
                .mapToObj(names::get)
                .toList();
    }

    public boolean timed() {
        return !Double.isNaN(records.timeOfUndated()) || triples.timed();
    }

    public void forEachRecord(Ends action) {
        records.forEach((source, target, weight, time) -> action.accept(source, target));
        triples.forEach((source, target, weight, time) -> action.accept(source, target));
        nonLinks.forEach(action);
    }

    /** Makes a second side of the names that are targets, none of which may also be a source. */
    public void splitSides() {
        forEachRecord((source, target) -> isTarget.set(target));
        isTarget.stream().forEach(number -> targets.put(names.get(number), sources.removeInt(names.get(number))));
        twoSided = true;
        dropDirection();
    }

    public void dropDirection() {
        directed = false;
    }

    /** All that was added, not yet merged, as changes to another network. Labels, features and kinds are not among them. */
    public List<Change> changes() {
        List<Change> changes = new ArrayList<>();
        BitSet named = new BitSet();
        forEachRecord((source, target) -> {
            named.set(source);
            named.set(target);
        });
        records.forEach(
                (source, target, weight, time) -> changes.add(Change.addLink(names.get(source), names.get(target))
                        .weighing(records.weighted() && Double.isNaN(weight) ? 1 : weight)
                        .at(time)));
        Stream.of(triples.changes(names), nonLinks.changes(names), groups.changes(names))
                .forEach(some -> some.forEach(changes::add));
        IntStream.range(0, names.size())
                .filter(number -> !named.get(number))
                .forEach(number -> changes.add(
                        Change.addNode(isTarget.get(number) ? Side.TARGET : Side.SOURCE, names.get(number))));
        return changes;
    }

    public Network build() {
        return buildCounting().network();
    }

    public Result buildCounting() {
        if (typeCount() > 0 && (records.size() > 0 || !groups.isEmpty())) {
            throw new BadInputException("Either all of a network's links have a type, or none has.");
        }
        NodeNames numbering =
                twoSided ? NodeNames.twoSided(names(Side.SOURCE), names(Side.TARGET)) : NodeNames.of(names);
        int[] nodeOf = new int[names.size()];
        Arrays.setAll(
                nodeOf, number -> numbering.find(isTarget.get(number) ? Side.TARGET : Side.SOURCE, names.get(number)));
        RecordMerging merging = new RecordMerging(numbering, nodeOf, directed, merge, filter);
        Result bare = typeCount() > 0 ? merging.ofTriples(triples, kinds) : merging.ofLinks(records, groups);
        NonLinkRecords.Added whole = nonLinks.addTo(bare.network, nodeOf);
        return new Result(
                NodeDescriptions.describe(whole.network(), aboutSources, aboutTargets, encoding),
                bare.counts.with(whole.network().negatives(), whole.overruled()));
    }

    private Object2IntOpenHashMap<String> on(Side side) {
        return twoSided && side == Side.TARGET ? targets : sources;
    }

    private int numberOf(Side side, String name) {
        Object2IntOpenHashMap<String> numbers = on(side);
        int known = numbers.getOrDefault(name, -1);
        if (known >= 0) {
            return known;
        }
        String normal = NodeNames.normalise(name);
        if (!numbers.containsKey(normal)) {
            numbers.put(normal, names.size());
            isTarget.set(names.size(), twoSided && side == Side.TARGET);
            names.add(normal);
        }
        return numbers.getInt(normal);
    }
}
