package dev.ritz.graph;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import dev.ritz.support.PagedArray;
import dev.ritz.support.PersistentMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes changes to an {@link Overlay}, one after another, and gives a new one. A change that is refused spoils only this. */
final class OverlayEditor {
    private final Network base;
    private final Overlay.Rules rules;
    private final LinkTypes types;
    private final @Nullable Triples typed;
    private NodeNames names;
    private Graph graph;
    private PersistentMap<LinkKey, ListedPair> pairs;
    private PagedArray<Integer> named;
    private PagedArray<Overlay.Group> groups;
    private int size;
    private double latestTime;

    /** The rows of a pair are merged together, so that many of them take no more than their share of time. The latest are last. */
    private final Map<LinkKey, List<ListedPair.Row>> waiting = new LinkedHashMap<>();

    OverlayEditor(Overlay from) {
        base = from.base;
        rules = from.rules;
        types = base.linkTypes();
        typed = base.triples();
        names = from.names;
        graph = from.graph;
        pairs = from.pairs;
        named = from.named;
        groups = from.groups;
        size = from.size;
        latestTime = graph.latestTime();
    }

    Overlay build() {
        mergeWaiting();
        if (graph.linkCount() == 0) {
            throw new BadInputException("These changes would leave the graph without links.");
        }
        return new Overlay(base, rules, names, graph, pairs, named, groups, size);
    }

    void apply(Change change) {
        if (change.action() != Change.Action.ADD_LINK) {
            mergeWaiting();
        }
        latestTime = change.time() > latestTime ? change.time() : latestTime;
        switch (change.action()) {
            case ADD_LINK, ADD_NON_LINK -> addPair(change);
            case REMOVE_LINK -> removePair(change);
            case ADD_GROUP -> addGroup(change);
            case ADD_NODE ->
                IntStream.of(add(change, 0)).filter(node -> node >= 0).forEach(node -> named = named.with(node, node));
            case REMOVE_NODE ->
                IntStream.of(find(change, 0)).filter(node -> node >= 0).forEach(this::removeNode);
        }
        size++;
    }

    private int find(Change change, int name) {
        return names.find(change.sideOf(name), change.names().get(name));
    }

    /** The node, which is added if need be; -1 for one that the network was told to leave out. */
    private int add(Change change, int name) {
        Side side = graph.twoSided() ? change.sideOf(name) : Side.SOURCE;
        String text = change.names().get(name);
        if (find(change, name) < 0 && !rules.droppedKeys().contains(Long.toHexString(NodeNames.keyOf(side, text)))) {
            names = names.plus(side, text);
            graph = GraphEdits.on(graph, names.nodes());
        }
        return find(change, name);
    }

    private int relationOf(Change change) {
        if ((typed == null) != change.type().isEmpty()) {
            throw new BadInputException(
                    typed == null
                            ? "This model knows no types of links, so a link cannot have the type '" + change.type()
                                    + "'."
                            : "The links have types, so " + String.join("-", change.names()) + " needs one too.");
        }
        int type = typed == null ? 0 : types.find(change.type());
        if (type < 0) {
            throw new BadInputException(Message.of(
                    "There is no type named '%s'. A new one needs a file of all the links, as {graph}.",
                    change.type()));
        }
        return types.relation(type, false);
    }

    private double timeOf(Change change) {
        return !graph.values().timed() ? 0 : Double.isNaN(change.time()) ? latestTime : change.time();
    }

    private void addPair(Change change) {
        int relation = relationOf(change);
        if (!base.graph().groups().isEmpty() && change.action() == Change.Action.ADD_LINK) {
            addGroup(change);
            return;
        }
        int source = add(change, 0);
        int target = add(change, 1);
        if (Math.min(source, target) < 0 || (source == target && typed == null)) {
            return;
        }
        LinkKey key = LinkKey.of(source, relation, target, types, names.nodes());
        if (change.action() == Change.Action.ADD_LINK) {
            List<ListedPair.Row> rows = Objects.requireNonNullElseGet(waiting.remove(key), ArrayList::new);
            rows.add(new ListedPair.Row(key.head() != source, weightOf(change), timeOf(change)));
            waiting.put(key, rows);
        } else if (pairAt(key, false).equals(ListedPair.UNKNOWN)) {
            set(key, ListedPair.ofNonLink(timeOf(change)));
        }
    }

    private double weightOf(Change change) {
        return Double.isNaN(change.weight()) ? rules.usualWeight() : change.weight();
    }

    private void mergeWaiting() {
        waiting.forEach((key, rows) -> set(
                key,
                pairAt(key, rows.get(0).turned())
                        .plus(
                                rows,
                                names::name,
                                key,
                                rules.merge(),
                                merged -> rules.filter().kindOf(merged, rules.signed()))));
        waiting.clear();
    }

    /** With the weight and the time that it would be given, if the network has any. */
    Change completed(Change change) {
        boolean adds = change.action() == Change.Action.ADD_LINK || change.action() == Change.Action.ADD_GROUP;
        Change timed = adds && graph.values().timed() ? change.at(timeOf(change)) : change;
        return change.action() == Change.Action.ADD_LINK
                        && Overlay.valuesOf(base).weighted()
                ? timed.weighing(weightOf(change))
                : timed;
    }

    /** What is known of the pair that a change names. */
    ListedPair pairOf(Change change) {
        int relation = relationOf(change);
        int source = find(change, 0);
        int target = find(change, 1);
        return Math.min(source, target) < 0
                ? ListedPair.UNKNOWN
                : pairAt(LinkKey.of(source, relation, target, types, names.nodes()), false);
    }

    private void removePair(Change change) {
        int relation = relationOf(change);
        int source = find(change, 0);
        int target = find(change, 1);
        if (Math.min(source, target) < 0) {
            return;
        }
        if (!base.graph().groups().isEmpty() && graph.hasLink(source, target)) {
            throw new BadInputException("The link " + String.join("-", change.names())
                    + " comes from a group, and cannot be removed alone.");
        }
        LinkKey key = LinkKey.of(source, relation, target, types, names.nodes());
        if (!pairAt(key, false).equals(ListedPair.UNKNOWN)) {
            set(key, ListedPair.UNKNOWN);
        }
    }

    /** The rows of a pair of the base are taken to have named its ends in the order of the next one. */
    private ListedPair pairAt(LinkKey key, boolean turned) {
        ListedPair changed = pairs.get(key);
        if (changed != null || Math.max(key.head(), key.tail()) >= base.graph().nodeCount()) {
            return Objects.requireNonNullElse(changed, ListedPair.UNKNOWN);
        }
        int link = typed == null
                ? base.graph().linkIndex(key.head(), key.tail())
                : typed.find(key.head(), key.type(), key.tail());
        if (link >= 0) {
            return ListedPair.of(Overlay.valuesOf(base).of(link), null, rules.merge(), turned);
        }
        for (Map.Entry<Negatives.Kind, Triples> kind : base.negatives().byKind().entrySet()) {
            Triples negatives = kind.getValue();
            int found = negatives.find(key.head(), key.type(), key.tail());
            if (found >= 0 && kind.getKey() != Negatives.Kind.NON_LINK) {
                return ListedPair.of(negatives.values().of(found), kind.getKey(), rules.merge(), turned);
            }
            if (negatives.has(key.head(), key.relation(), key.tail())) {
                return new ListedPair(List.of(), LinkValues.NONE, kind.getKey());
            }
        }
        return ListedPair.UNKNOWN;
    }

    private void set(LinkKey key, ListedPair pair) {
        pairs = pairs.with(key, pair);
        setArc(key.head(), key.tail(), pair);
        if (graph.directed() && types.mirrors().get(key.type()) != LinkTypes.NONE) {
            setArc(/* source= */ key.tail(), /* target= */ key.head(), pair);
        }
    }

    /** The graph has a pair as long as a link of any type joins it. */
    private void setArc(int source, int target, ListedPair pair) {
        if (source != target && (pair.isLink() || (graph.hasLink(source, target) && !isJoined(source, target)))) {
            graph = GraphEdits.with(graph, source, target, pair.isLink() ? pair.values() : null);
        }
    }

    private boolean isJoined(int source, int target) {
        return IntStream.range(0, types.count())
                .anyMatch(type -> pairAt(
                                LinkKey.of(source, types.relation(type, false), target, types, names.nodes()), false)
                        .isLink());
    }

    /** Until the network is settled, a group that is too large for all its pairs links its first members. */
    private void addGroup(Change change) {
        if (base.graph().groups().isEmpty()) {
            throw new BadInputException("This model was trained on single links, so it takes no groups.");
        }
        int[] members = IntStream.range(0, change.names().size())
                .map(name -> add(change, name))
                .filter(node -> node >= 0)
                .distinct()
                .toArray();
        double time = timeOf(change);
        groups = groups.with(size, new Overlay.Group(members, graph.values().timed() ? time : Double.NaN));
        for (int i = 1; i < Math.min(members.length, Groups.LARGEST_EXPANDED); i++) {
            for (int j = 0; j < i; j++) {
                GraphBuilder both = new GraphBuilder(Nodes.numbered(2), false)
                        .add(0, 1, 1f / (members.length - 1), graph.values().timed() ? time : Double.NaN, time);
                int link = graph.linkIndex(members[i], members[j]);
                graph = GraphEdits.with(
                        graph,
                        members[i],
                        members[j],
                        (link < 0 ? both : both.addLike(0, 1, graph.values(), link))
                                .build()
                                .values());
            }
        }
    }

    private void removeNode(int node) {
        for (int other : graph.successors().of(node)) {
            graph = GraphEdits.with(graph, node, other, null);
        }
        for (int other : graph.predecessors().of(node)) {
            graph = GraphEdits.with(graph, other, node, null);
        }
        names = names.minus(node);
        graph = GraphEdits.on(graph, names.nodes());
    }
}
