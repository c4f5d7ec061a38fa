package dev.ritz;

import dev.ritz.features.Attributes;
import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.Trainer;
import dev.ritz.suggest.Directory;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A node that a model has never seen: {@code NewNode.named("XYZ").linkedTo(List.of("SFO", "LAX"))}. Immutable. */
public final class NewNode {
    private final String name;
    private Side side = Side.SOURCE;
    private List<String> successors = List.of();
    private List<String> predecessors = List.of();
    private Map<String, String> cells = Map.of();
    private float[] row = new float[0];
    private Map<String, Double> weights = Map.of();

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

    /** The weights of its links, by the name of the other end. One that is left out gets the network's median. */
    public NewNode withWeights(Map<String, Double> byPartner) {
        return with(copy -> copy.weights = Map.copyOf(byPartner));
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
        copy.weights = weights;
        change.accept(copy);
        return copy;
    }

    Query query() {
        return Query.forNode(name).on(side);
    }

    /** The node and its links. Its partners must be known. */
    List<Change> changes(Network network, Directory directory) {
        if (network.triples() != null) {
            throw new BadInputException(
                    "A new node's links would need types; add them as changes, or with ritz update.");
        }
        directory.requireSide(side);
        if (network.names().find(side, name) >= 0) {
            throw new BadInputException("There is a node named '" + name + "' already.");
        }
        weights.keySet().stream()
                .filter(partner -> !successors.contains(partner) && !predecessors.contains(partner))
                .sorted()
                .findFirst()
                .ifPresent(partner -> {
                    throw new BadInputException(
                            "'" + partner + "' has a weight, but the new node has no link with it.");
                });
        List<Change> changes = new ArrayList<>(List.of(Change.addNode(side, name)));
        for (boolean outwards : List.of(true, false)) {
            for (String partner : new LinkedHashSet<>(outwards ? successors : predecessors)) {
                String other = network.names().name(directory.requireOn(directory.opposite(side), List.of(partner))[0]);
                boolean first = network.graph().twoSided() ? side == Side.SOURCE : outwards;
                changes.add(Change.addLink(first ? name : other, first ? other : name)
                        .weighing(weights.getOrDefault(partner, Double.NaN)));
            }
        }
        return changes;
    }

    /** Whether it has a row that the model reads. One that uses no features has no columns to check it against. */
    boolean isDescribedFor(Trainer trainer, Progress progress) {
        boolean described = !cells.isEmpty() || row.length > 0;
        if (described && !trainer.usesFeatures()) {
            progress.note(
                    trainer.name() + " does not use node features, so '" + name + "' is known by its links alone.");
        }
        return described && trainer.usesFeatures();
    }

    /** A settled network that has this node, with its row. */
    Network describedIn(Network network) {
        NodeFeatures own = features(network);
        NodeFeatures rows = Objects.requireNonNull(network.nodeFeatures());
        int place = network.names().find(side, name);
        return network.withFeatures(NodeFeatures.concat(rows.encoding(), List.of(rows, own))
                .select(IntStream.range(0, rows.rows())
                        .map(node -> node == place ? rows.rows() : node)
                        .toArray()));
    }

    private NodeFeatures features(Network network) {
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
        return encoding.widen(own.encode(Attributes.ofRow(cells)), side == Side.TARGET);
    }

    private SparseMatrix sparseRow(int expected) {
        TableEncoding.requireRow(name, row, expected, "the model was trained with");
        SparseMatrix.Builder sparse = new SparseMatrix.Builder(expected);
        sparse.addRow(row);
        return sparse.build();
    }
}
