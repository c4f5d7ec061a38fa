package dev.ritz.io;

import dev.ritz.graph.Change;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.format.Draft;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Adds the rows of a file to a network, by the rules that the network was made with. */
final class Updating {
    private Updating() {}

    static Network of(Network network, Draft draft, ReadOptions options) {
        requireSameKind(network, draft, options);
        Remarks remarks = new Remarks();
        NodeFiles.addTo(draft, options, remarks);
        List<Change> changes = checkedChanges(network, draft, /* needTimes= */ true);
        Network updated = network.with(changes).settled();
        Network described =
                new NodeDescriptions(KindColumn.addTo(updated, draft, options), draft, options, remarks).network();
        Network whole = DroppedNodes.from(
                described.withKeptColumns(ColumnKeeping.of(updated, draft, options, remarks)), draft, options);
        sayAdded(network, changes, draft, options);
        remarks.sayTo(options.progress());
        return whole;
    }

    static List<Change> changes(Network network, Draft draft, ReadOptions options) {
        requireSameKind(network, draft, options);
        if (Stream.of(Side.values()).anyMatch(side -> options.nodes(side) != null || options.nodesQuery(side) != null)
                || options.droppedNodes() != null) {
            throw new BadInputException(Message.of(
                    "A node table and {drop-nodes} need the whole graph to be prepared again; leave out {live}."));
        }
        // As on a live server, a link without a time is the latest. Here another column may have been meant for it.
        List<Change> changes =
                checkedChanges(network, draft, !draft.unusedColumns().isEmpty());
        sayAdded(network, changes, draft, options);
        return changes;
    }

    private static void requireSameKind(Network network, Draft draft, ReadOptions options) {
        Graph graph = network.graph();
        requireSame(draft, graph.twoSided() == draft.twoSided(), "sides", "bipartite");
        requireSame(draft, graph.directed() == draft.directed(), "direction", "directed");
        requireOwnRules(network, options);
    }

    private static List<Change> checkedChanges(Network network, Draft draft, boolean needTimes) {
        Graph graph = network.graph();
        List<Change> changes = draft.links().changes();
        boolean weighed = graph.values().weighted()
                && graph.groups().isEmpty()
                && !network.readSettings().weightsAreCounts();
        require(draft, changes, weighed, Change::weight, "weight");
        require(draft, changes, needTimes && graph.values().timed(), Change::time, "time");
        return changes;
    }

    private static void sayAdded(Network network, List<Change> changes, Draft draft, ReadOptions options) {
        options.progress()
                .note(draft.place()
                        .say("added "
                                + Phrases.count(
                                        changes.stream()
                                                .filter(change -> change.action() != Change.Action.ADD_NODE)
                                                .count(),
                                        network.graph().groups().isEmpty() ? "row" : "group")
                                + String.join(
                                        "",
                                        draft.remarks().stream()
                                                .map(clause -> "; " + clause)
                                                .toList())));
    }

    private static void requireSame(Draft draft, boolean same, String what, String setting) {
        if (!same) {
            throw draft.place()
                    .bad(Message.of(
                            "it differs from the model's graph in its %s; see %s", what, Message.setting(setting)));
        }
    }

    private static void requireOwnRules(Network network, ReadOptions options) {
        ReadOptions own = RememberedOptions.complete(ReadOptions.defaults().like(network), "");
        if (!Objects.equals(own.minWeight(), options.minWeight())
                || !Objects.equals(own.dislikeBelow(), options.dislikeBelow())
                || (options.merge() != null
                        && options.merge() != network.readSettings().merge())) {
            throw new BadInputException(
                    Message.of(
                            "New rows are merged and filtered as the model's were; leave out {merge}, {min-weight} and {dislike-below}, or train again."));
        }
    }

    private static void require(
            Draft draft, List<Change> changes, boolean needed, ToDoubleFunction<Change> value, String name) {
        List<Change> links = changes.stream()
                .filter(change ->
                        change.action() == Change.Action.ADD_LINK || change.action() == Change.Action.ADD_GROUP)
                .toList();
        if (needed && !links.isEmpty() && links.stream().mapToDouble(value).allMatch(Double::isNaN)) {
            throw draft.place()
                    .bad(Message.of(
                            "the model was trained with %ss, and these rows have none; name their column with %s",
                            name, Message.setting(name + "-column")));
        }
    }
}
