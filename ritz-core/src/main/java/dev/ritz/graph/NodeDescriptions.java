package dev.ritz.graph;

import dev.ritz.features.Attributes;
import dev.ritz.features.ColumnEncoding;
import dev.ritz.features.ColumnType;
import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The labels, cells and rows of features that a {@link NetworkBuilder} has been given for the nodes of one side. */
final class NodeDescriptions {
    private final Map<String, String> labels = new HashMap<>();
    private final Map<String, Map<String, String>> cells = new HashMap<>();
    private final Map<String, float[]> rows = new HashMap<>();

    /** Of several spellings of a column, the one that sorts first, so that the order of the calls does not matter. */
    private final Map<String, String> columns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Map<String, ColumnType> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private int rowWidth;

    void label(String name, String label) {
        requireOnce(labels.putIfAbsent(name, label), label::equals, name, "another label");
    }

    void cells(String name, Map<String, String> byColumn) {
        Map<String, String> own = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        byColumn.forEach((column, cell) -> requireOnce(
                own.put(column, Objects.requireNonNullElse(cell, "")), same -> false, name, "a cell '" + column + "'"));
        requireOneKind(rows, name);
        requireOnce(cells.putIfAbsent(name, own), own::equals, name, "other cells");
        own.keySet().forEach(column -> columns.merge(column, column, BinaryOperator.minBy(String::compareTo)));
    }

    void columnAs(String column, ColumnType type) {
        types.put(column, type);
    }

    void features(String name, float[] row) {
        requireOneKind(cells, name);
        TableEncoding.requireRow(name, row, rows.isEmpty() ? row.length : rowWidth, "the nodes before it have");
        requireOnce(rows.putIfAbsent(name, row.clone()), known -> Arrays.equals(known, row), name, "other features");
        rowWidth = row.length;
    }

    private static <T> void requireOnce(@Nullable T known, Predicate<T> same, String name, String what) {
        if (known != null && !same.test(known)) {
            throw new BadInputException("The node '" + name + "' has " + what + " already.");
        }
    }

    private static void requireOneKind(Map<String, ?> otherKind, String name) {
        if (!otherKind.isEmpty()) {
            throw new BadInputException(
                    "The nodes of a side have either cells or rows of features, and '" + name + "' would mix the two.");
        }
    }

    /** Gives a network the labels and features of its two sides, encoded as given or else as suits them. */
    static Network describe(
            Network bare, NodeDescriptions sources, NodeDescriptions targets, @Nullable FeatureEncoding given) {
        for (String column : sources.types.keySet()) {
            if (!sources.columns.containsKey(column) && !targets.columns.containsKey(column)) {
                throw new BadInputException(Message.of("No node has a cell '%s' for {column-as}.", column));
            }
        }
        Network network = bare;
        if (!sources.labels.isEmpty() || !targets.labels.isEmpty()) {
            network = network.withLabels(
                    Stream.concat(sources.labelsOf(bare, Side.SOURCE), targets.labelsOf(bare, Side.TARGET))
                            .toList());
        }
        FeatureEncoding encoding = given == null ? new FeatureEncoding(sources.fit(), targets.fit()) : given;
        if (encoding.width() == 0) {
            return network;
        }
        return network.withFeatures(NodeFeatures.ofSides(
                sources.encode(bare.names().on(Side.SOURCE), encoding.sources()),
                targets.encode(bare.names().on(Side.TARGET), encoding.targets())));
    }

    private Stream<String> labelsOf(Network network, Side side) {
        return network.names().on(side).stream().map(name -> labels.getOrDefault(name, ""));
    }

    private TableEncoding fit() {
        return rows.isEmpty()
                ? TableEncoding.fit(table(List.copyOf(cells.keySet())), types)
                : TableEncoding.fit(matrix(List.copyOf(rows.keySet())));
    }

    private Attributes table(List<String> names) {
        Map<String, List<String>> byColumn = new HashMap<>();
        for (String column : columns.values()) {
            byColumn.put(
                    column,
                    names.stream()
                            .map(name -> cells.getOrDefault(name, Map.of()).getOrDefault(column, ""))
                            .toList());
        }
        return new Attributes(names.size(), byColumn);
    }

    private NodeFeatures encode(List<String> names, TableEncoding encoding) {
        if (encoding.matrixWidth() == 0) {
            requireColumns(encoding);
            return encoding.encode(table(names));
        }
        if (rowWidth != encoding.matrixWidth()) {
            throw new BadInputException("The model was trained with rows of " + encoding.matrixWidth()
                    + " features, and these nodes have " + (rowWidth == 0 ? "none." : rowWidth + "."));
        }
        return encoding.encode(matrix(names));
    }

    private SparseMatrix matrix(List<String> names) {
        SparseMatrix.Builder matrix = new SparseMatrix.Builder(rowWidth);
        names.forEach(name -> matrix.addRow(rows.getOrDefault(name, new float[0])));
        return matrix.build();
    }

    private void requireColumns(TableEncoding encoding) {
        for (ColumnEncoding column : encoding.columns()) {
            if (column.width() > 0 && !columns.containsKey(column.name())) {
                throw new BadInputException(
                        "The model was trained with a node column '" + column.name() + "', and no node has that cell.");
            }
        }
    }
}
