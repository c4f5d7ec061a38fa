package dev.ritz.io;

import dev.ritz.features.Attributes;
import dev.ritz.features.ColumnEncoding;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.io.Reading.NodeColumn;
import dev.ritz.io.format.NodeData;
import dev.ritz.io.table.Headers;
import dev.ritz.io.text.Phrases;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The features and labels of one side's nodes, in node order, and what became of each column. */
record SideFeatures(
        TableEncoding encoding, SparseMatrix rows, List<String> labels, boolean labelled, List<NodeColumn> report) {

    /** With a {@code given} encoding, the data must have what it needs; otherwise one is fitted. */
    static SideFeatures of(
            NodeNames names, Side side, @Nullable NodeData data, @Nullable TableEncoding given, ReadOptions options) {
        int sourceCount = names.nodes().sourceCount();
        int first = side == Side.SOURCE ? 0 : sourceCount;
        int[] rowOfNode =
                new int[side == Side.SOURCE ? sourceCount : names.nodes().count() - sourceCount];
        Arrays.fill(rowOfNode, -1);
        if (data == null) {
            if (given != null && given.width() > 0) {
                throw new BadInputException("The model was trained with node features; give the same kind with "
                        + (side == Side.SOURCE ? "--nodes." : "--target-nodes."));
            }
            return empty(rowOfNode.length);
        }
        for (int row = 0; row < data.names().size(); row++) {
            rowOfNode[names.find(side, data.names().get(row)) - first] = row;
        }
        return data instanceof NodeData.Numbers numbers
                ? ofNumbers(numbers, side, rowOfNode, given)
                : ofCells((NodeData.Cells) data, side, rowOfNode, given, options);
    }

    private static SideFeatures empty(int count) {
        SparseMatrix rows = TableEncoding.NONE.encode(new Attributes(count, Map.of()));
        return new SideFeatures(TableEncoding.NONE, rows, Collections.nCopies(count, ""), false, List.of());
    }

    private static SideFeatures ofNumbers(
            NodeData.Numbers data, Side side, int[] rowOfNode, @Nullable TableEncoding given) {
        int width = data.rows().columns();
        if (given != null && given.width() == 0) {
            return empty(rowOfNode.length);
        }
        if (given != null && given.matrixWidth() != width) {
            throw data.place()
                    .bad("the matrix has " + Phrases.count(width, "column") + ", and the model was trained with "
                            + (given.matrixWidth() > 0 ? Phrases.number(given.matrixWidth()) : "a table"));
        }
        return new SideFeatures(
                TableEncoding.ofMatrix(width),
                data.rows().select(rowOfNode),
                Collections.nCopies(rowOfNode.length, ""),
                false,
                List.of(new NodeColumn(side, "matrix", "numbers, used as they are", width)));
    }

    private static SideFeatures ofCells(
            NodeData.Cells data, Side side, int[] rowOfNode, @Nullable TableEncoding given, ReadOptions options) {
        String wanted = options.labelColumn();
        String label = data.columns().keySet().stream()
                .filter(name -> wanted != null && Headers.key(name).equals(Headers.key(wanted)))
                .findFirst()
                .orElse(null);
        Map<String, List<String>> columns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (given == null) {
            data.columns().keySet().stream()
                    .filter(name -> !name.equals(label) && !data.leftOut().containsKey(name))
                    .forEach(name -> columns.put(name, CellValues.guess(data, name, options.progress())));
        } else {
            columns.putAll(neededBy(given, data, options));
        }
        Attributes table = new Attributes(data.names().size(), columns);
        TableEncoding encoding = given == null ? TableEncoding.fit(table) : given;
        List<String> shown = data.columns().getOrDefault(label == null ? "" : label, List.of());
        List<String> labels = Arrays.stream(rowOfNode)
                .mapToObj(row -> row < 0 || label == null ? "" : shown.get(row))
                .toList();
        return new SideFeatures(
                encoding,
                encoding.encode(table).select(rowOfNode),
                labels,
                label != null,
                report(data, side, label, encoding));
    }

    private static Map<String, List<String>> neededBy(TableEncoding given, NodeData.Cells data, ReadOptions options) {
        if (given.matrixWidth() > 0) {
            throw data.place()
                    .bad("the model was trained with a matrix of " + Phrases.count(given.matrixWidth(), "column")
                            + ", not a table");
        }
        Map<String, String> spelling = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        data.columns().keySet().forEach(name -> spelling.put(name, name));
        Map<String, List<String>> columns = new TreeMap<>();
        for (ColumnEncoding column : given.columns()) {
            if (column.width() == 0) {
                continue;
            }
            String name = spelling.get(column.name());
            if (name == null) {
                throw data.place()
                        .bad("the model was trained with a column " + Phrases.quote(column.name())
                                + ", which is missing");
            }
            columns.put(
                    name,
                    column.kind().numeric()
                            ? CellValues.numbers(data, name, options.progress())
                            : data.columns().getOrDefault(name, List.of()));
        }
        return columns;
    }

    private static List<NodeColumn> report(
            NodeData.Cells data, Side side, @Nullable String label, TableEncoding encoding) {
        Map<String, ColumnEncoding> encodings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        encoding.columns().forEach(column -> encodings.put(column.name(), column));
        List<NodeColumn> report = new ArrayList<>();
        for (String name : data.columns().keySet()) {
            ColumnEncoding column = encodings.get(name);
            String otherwise = name.equals(label)
                    ? "the label"
                    : data.leftOut().getOrDefault(name, "unused, since the model was trained without it");
            report.add(
                    column == null
                            ? new NodeColumn(side, name, otherwise, 0)
                            : new NodeColumn(side, name, column.describe(), column.width()));
        }
        return report;
    }
}
