package dev.ritz;

import dev.ritz.features.Attributes;
import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.Trainer;
import dev.ritz.suggest.Directory;
import dev.ritz.suggest.NodeAddition;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A node that a model has never seen: {@code NewNode.named("XYZ").linkedTo(List.of("SFO", "LAX"))}. Immutable. */
public final class NewNode {
    private final String name;
    private Side side = Side.SOURCE;
    private List<String> successors = List.of();
    private List<String> predecessors = List.of();
    private Map<String, String> cells = Map.of();
    private float[] row = new float[0];

    private NewNode(String name) {
        this.name = name;
    }

    public static NewNode named(String name) {
        return new NewNode(name);
    }

    public String name() {
        return name;
    }

    /** With two sides, the one that it is on; the source side unless set. */
    public NewNode on(Side own) {
        return with(copy -> copy.side = own);
    }

    public NewNode linkedTo(Collection<String> names) {
        return with(copy -> copy.successors = List.copyOf(names));
    }

    /** In a directed graph, the nodes that point at it. */
    public NewNode linkedFrom(Collection<String> names) {
        return with(copy -> copy.predecessors = List.copyOf(names));
    }

    /** Its cells by column, if the model was trained with a node table. A column that is left out is an empty cell. */
    public NewNode withCells(Map<String, String> byColumn) {
        return with(copy -> copy.cells = Map.copyOf(byColumn));
    }

    /** Its row, if the model was trained with a matrix of features. */
    public NewNode withFeatures(float... values) {
        return with(copy -> copy.row = values.clone());
    }

    private NewNode with(Consumer<NewNode> change) {
        NewNode copy = new NewNode(name);
        copy.side = side;
        copy.successors = successors;
        copy.predecessors = predecessors;
        copy.cells = cells;
        copy.row = row;
        change.accept(copy);
        return copy;
    }

    Query query() {
        return Query.forNode(name).on(side);
    }

    /** The network and this node. A model that uses no features has no columns to check the node's against. */
    Network addedTo(Network network, Trainer trainer, Progress progress) {
        NewNode used = this;
        if (!trainer.usesFeatures() && (!cells.isEmpty() || row.length > 0)) {
            progress.note(
                    trainer.name() + " does not use node features, so '" + name + "' is known by its links alone.");
            used = withCells(Map.of()).withFeatures();
        }
        return used.addedTo(network);
    }

    private Network addedTo(Network network) {
        Directory directory = new Directory(network);
        directory.requireSide(side);
        Side partners = directory.opposite(side);
        return new NodeAddition(
                        side,
                        name,
                        directory.requireOn(partners, successors),
                        directory.requireOn(partners, predecessors),
                        features(network))
                .joined(network);
    }

    private @Nullable NodeFeatures features(Network network) {
        FeatureEncoding encoding = Objects.requireNonNullElse(
                network.encoding(), new FeatureEncoding(TableEncoding.NONE, TableEncoding.NONE));
        TableEncoding own = side == Side.SOURCE ? encoding.sources() : encoding.targets();
        for (String column : cells.keySet()) {
            if (own.columns().stream().noneMatch(known -> known.name().equalsIgnoreCase(column))) {
                throw new BadInputException("The model was not trained with a node column '" + column + "'.");
            }
        }
        if (row.length > 0) {
            return encoding.widen(own.encode(sparseRow(own.matrixWidth())), side == Side.TARGET);
        }
        return cells.isEmpty() ? null : encoding.widen(own.encode(Attributes.ofRow(cells)), side == Side.TARGET);
    }

    private SparseMatrix sparseRow(int expected) {
        TableEncoding.requireRow(name, row, expected, "the model was trained with");
        SparseMatrix.Builder sparse = new SparseMatrix.Builder(expected);
        sparse.addRow(row);
        return sparse.build();
    }
}
