package dev.ritz.io;

import dev.ritz.features.Attributes;
import dev.ritz.features.ColumnEncoding;
import dev.ritz.features.ColumnType;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.io.Reading.NodeColumn;
import dev.ritz.io.format.NodeData;
import dev.ritz.io.table.Headers;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The features and labels of one side's nodes, in node order, and what became of each column.
 *
 * @param described the nodes, by their numbers in the whole graph, whose features come from a row of their own
 */
record SideFeatures(
        NodeFeatures rows, BitSet described, List<String> labels, boolean labelled, List<NodeColumn> report) {

    /** With a {@code given} encoding, the data must have what it needs; otherwise one is fitted. */
    static SideFeatures of(
            NodeNames names,
            Side side,
            @Nullable NodeData data,
            @Nullable TableEncoding given,
            ReadOptions options,
            Remarks remarks) {
        int sourceCount = names.nodes().sourceCount();
        int first = side == Side.SOURCE ? 0 : sourceCount;
        int[] rowOfNode =
                new int[side == Side.SOURCE ? sourceCount : names.nodes().count() - sourceCount];
        Arrays.fill(rowOfNode, -1);
        if (data == null) {
            if (given != null && given.width() > 0 && options.earlier() == null) {
                throw new BadInputException(Message.of(
                        "The model was trained with node features; give the same kind with %s",
                        side == Side.SOURCE ? Message.of("{nodes}.") : Message.of("{target-nodes}.")));
            }
            return empty(rowOfNode.length, given);
        }
        BitSet described = new BitSet();
        for (int row = 0; row < data.names().size(); row++) {
            int node = names.find(side, data.names().get(row));
            rowOfNode[node - first] = row;
            described.set(node);
        }
        return data instanceof NodeData.Numbers numbers
                ? ofNumbers(numbers, side, rowOfNode, described, given)
                : ofCells((NodeData.Cells) data, side, rowOfNode, described, given, options, remarks);
    }

    TableEncoding encoding() {
        return rows.encoding().sources();
    }

    private static SideFeatures empty(int count, @Nullable TableEncoding given) {
        return new SideFeatures(
                Objects.requireNonNullElse(given, TableEncoding.NONE).empty(count),
                new BitSet(),
                Collections.nCopies(count, ""),
                false,
                List.of());
    }

    private static SideFeatures ofNumbers(
            NodeData.Numbers data, Side side, int[] rowOfNode, BitSet described, @Nullable TableEncoding given) {
        int width = data.rows().columns();
        if (given != null && given.width() == 0) {
            return empty(rowOfNode.length, given);
        }
        if (given != null && given.matrixWidth() != width) {
            throw data.place()
                    .bad("the matrix has " + Phrases.count(width, "column") + ", and the model was trained with "
                            + (given.matrixWidth() > 0 ? Phrases.number(given.matrixWidth()) : "a table"));
        }
        TableEncoding encoding = given == null ? TableEncoding.fit(data.rows()) : given;
        return new SideFeatures(
                encoding.encode(data.rows()).select(rowOfNode),
                described,
                Collections.nCopies(rowOfNode.length, ""),
                false,
                List.of(new NodeColumn(side, "matrix", "numbers, used as they are", encoding.width())));
    }

    private static SideFeatures ofCells(
            NodeData.Cells data,
            Side side,
            int[] rowOfNode,
            BitSet described,
            @Nullable TableEncoding given,
            ReadOptions options,
            Remarks remarks) {
        String wanted = options.labelColumn() != null
                ? options.labelColumn()
                : options.remembered().get("label-column");
        String label = data.columns().keySet().stream()
                .filter(name -> wanted != null && Headers.key(name).equals(Headers.key(wanted)))
                .findFirst()
                .orElse(null);
        Map<String, ColumnType> stated = given == null ? statedFor(data, options) : Map.of();
        List<String> usable = data.columns().keySet().stream()
                .filter(name -> stated.containsKey(name)
                        || (!name.equals(label) && !data.leftOut().containsKey(name)))
                .toList();
        // A list of names or labels replaces no saved row.
        boolean namesOnly = options.earlier() != null
                && given != null
                && usable.isEmpty()
                && given.columns().stream()
                        .noneMatch(
                                column -> column.width() > 0 && data.columns().containsKey(column.name()));
        Map<String, List<String>> columns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (given == null) {
            usable.forEach(name -> columns.put(name, new CellValues(data, name).as(stated.get(name), remarks)));
        } else if (!namesOnly) {
            columns.putAll(neededBy(given, data, remarks));
        }
        Attributes table = new Attributes(data.names().size(), columns);
        TableEncoding encoding = given == null ? TableEncoding.fit(table, stated) : given;
        List<String> shown = data.columns().getOrDefault(label == null ? "" : label, List.of());
        List<String> labels = Arrays.stream(rowOfNode)
                .mapToObj(row -> row < 0 || label == null ? "" : shown.get(row))
                .toList();
        return new SideFeatures(
                encoding.encode(table).select(rowOfNode),
                namesOnly ? new BitSet() : described,
                labels,
                label != null,
                report(data, side, label, encoding, stated));
    }

    /** The types that the options give this table's columns, under the table's spelling of their names. */
    private static Map<String, ColumnType> statedFor(NodeData.Cells data, ReadOptions options) {
        Map<String, ColumnType> stated = new TreeMap<>();
        options.columnTypes()
                .forEach((wanted, type) -> data.columns().keySet().stream()
                        .filter(name -> Headers.key(name).equals(Headers.key(wanted)))
                        .forEach(name -> stated.put(name, type)));
        return stated;
    }

    private static Map<String, List<String>> neededBy(TableEncoding given, NodeData.Cells data, Remarks remarks) {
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
                            ? new CellValues(data, name).asNumbers(remarks)
                            : data.columns().getOrDefault(name, List.of()));
        }
        return columns;
    }

    private static List<NodeColumn> report(
            NodeData.Cells data,
            Side side,
            @Nullable String label,
            TableEncoding encoding,
            Map<String, ColumnType> stated) {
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
                            : new NodeColumn(
                                    side,
                                    name,
                                    stated.get(name) == ColumnType.UNUSED ? "unused, as asked" : column.describe(),
                                    column.width()));
        }
        return report;
    }
}
