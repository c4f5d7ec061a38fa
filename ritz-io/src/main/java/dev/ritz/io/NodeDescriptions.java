package dev.ritz.io;

import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.Reading.NodeColumn;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.NodeData;
import dev.ritz.io.table.Headers;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives a network the features and labels of both its sides. A node without a row keeps those that a model saved. */
final class NodeDescriptions {
    private final Network bare;
    private final ReadOptions options;
    private final SideFeatures sources;
    private final SideFeatures targets;

    NodeDescriptions(Network bare, Draft draft, ReadOptions options, Remarks remarks) {
        this.bare = bare;
        this.options = options;
        FeatureEncoding given = options.featureEncoding();
        sources = SideFeatures.of(
                bare.names(),
                Side.SOURCE,
                draft.nodeData(Side.SOURCE),
                given == null ? null : given.sources(),
                options,
                remarks);
        targets = SideFeatures.of(
                bare.names(),
                Side.TARGET,
                draft.nodeData(Side.TARGET),
                given == null ? null : given.targets(),
                options,
                remarks);
        if (options.labelColumn() != null && !sources.labelled() && !targets.labelled()) {
            throw noColumn(options.labelColumn(), "label-column");
        }
        if (given == null && !sources.labelled() && !targets.labelled()) {
            offerLabels(draft);
        }
        for (String column : options.columnTypes().keySet()) {
            if (given != null) {
                throw new BadInputException(
                        Message.of(
                                "A saved model takes its columns as it was trained to; leave out {column-as}, or train again."));
            }
            if (report().stream().noneMatch(found -> Headers.key(found.name()).equals(Headers.key(column)))) {
                throw noColumn(column, "column-as");
            }
        }
        for (Side side : Side.values()) {
            NodeData data = draft.nodeData(side);
            long lacking = bare.graph()
                    .nodes()
                    .on(side)
                    .filter(node -> !isDescribed(node) && savedNode(node) < 0)
                    .count();
            if (data != null
                    && lacking > 0
                    && of(side).encoding().width() > 0
                    && !of(side).described().isEmpty()) {
                remarks.add(
                        data.place(),
                        "there is no row for " + Phrases.count(lacking, "node")
                                + " of the graph, whose features are left empty");
            }
        }
    }

    /** Labels are not shown unasked, since they add columns to the output. */
    private void offerLabels(Draft draft) {
        Stream.of(Side.values())
                .flatMap(side -> draft.nodeData(side) instanceof NodeData.Cells cells
                        ? cells.columns().keySet().stream()
                                .filter(name -> !cells.leftOut().containsKey(name))
                        : Stream.empty())
                .filter(name -> List.of("name", "title").contains(Headers.key(name)))
                .findFirst()
                .ifPresent(name -> options.progress()
                        .note(Message.of(
                                "To show and find nodes by their %s, give that column as {label-column}.",
                                Phrases.quote(name))));
    }

    private BadInputException noColumn(String name, String setting) {
        List<String> names = report().stream().map(NodeColumn::name).toList();
        return new BadInputException(Message.of(
                "No node column is named %s for %s; %s",
                Phrases.quote(name),
                Message.setting(setting),
                names.isEmpty()
                        ? Message.of("give the table that has it with {nodes}.")
                        : Message.of("the columns are %s.", Phrases.list(names))));
    }

    private SideFeatures of(Side side) {
        return side == Side.SOURCE ? sources : targets;
    }

    List<NodeColumn> report() {
        return Stream.concat(sources.report().stream(), targets.report().stream())
                .toList();
    }

    Network network() {
        Network network = sources.labelled() || targets.labelled() ? bare.withLabels(labels()) : bare;
        NodeFeatures features = NodeFeatures.ofSides(sources.rows(), targets.rows());
        boolean none = features.encoding().width() == 0
                || (sources.described().isEmpty() && targets.described().isEmpty());
        return none ? network : network.withFeatures(withSavedRows(features));
    }

    private List<String> labels() {
        List<String> own = Stream.concat(sources.labels().stream(), targets.labels().stream())
                .toList();
        Network earlier = options.earlier();
        if (earlier == null || earlier.labels().isEmpty()) {
            return own;
        }
        return IntStream.range(0, own.size())
                .mapToObj(node -> own.get(node).isEmpty() && savedNode(node) >= 0
                        ? earlier.labels().get(savedNode(node))
                        : own.get(node))
                .toList();
    }

    private NodeFeatures withSavedRows(NodeFeatures own) {
        Network earlier = options.earlier();
        NodeFeatures saved = earlier == null ? null : earlier.nodeFeatures();
        if (saved == null || !saved.encoding().equals(own.encoding())) {
            return own;
        }
        return NodeFeatures.concat(own.encoding(), List.of(own, saved))
                .select(IntStream.range(0, own.rows())
                        .map(node -> isDescribed(node) || savedNode(node) < 0 ? node : own.rows() + savedNode(node))
                        .toArray());
    }

    private boolean isDescribed(int node) {
        return sources.described().get(node) || targets.described().get(node);
    }

    private int savedNode(int node) {
        Network earlier = options.earlier();
        return earlier == null
                ? -1
                : earlier.names()
                        .find(bare.graph().nodes().side(node), bare.names().name(node));
    }
}
