package dev.ritz.io;

import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.array.CoordinateMatrix;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.NodeData;
import dev.ritz.io.format.NodeTable;
import dev.ritz.io.table.Parts;
import dev.ritz.io.table.Table;
import dev.ritz.io.table.TableOptions;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the files that describe nodes, and checks that they are about the graph's. */
final class NodeFiles {
    private static final Pattern NUMBER = Pattern.compile("0|[1-9]\\d{0,9}");

    private final Draft draft;
    private final @Nullable Network earlier;
    private final Remarks remarks;

    private NodeFiles(Draft draft, @Nullable Network earlier, Remarks remarks) {
        this.draft = draft;
        this.earlier = earlier;
        this.remarks = remarks;
    }

    static void addTo(Draft draft, ReadOptions options, Remarks remarks) {
        boolean targetsGiven = options.nodes(Side.TARGET) != null || options.nodesQuery(Side.TARGET) != null;
        if (targetsGiven && !draft.twoSided()) {
            throw new BadInputException(
                    Message.of("{target-nodes} describes the second side of a graph; give {bipartite} too."));
        }
        NodeFiles files = new NodeFiles(draft, options.earlier(), remarks);
        Map<Side, NodeData> bySide = new EnumMap<>(Side.class);
        for (Side given : Side.values()) {
            NodeData read = files.read(options, given);
            if (read != null) {
                NodeSides.of(read, given, targetsGiven, draft).forEach((side, data) -> {
                    NodeData other = bySide.put(side, data);
                    if (other != null) {
                        throw data.place()
                                .bad("it describes the " + side.word() + "s, and so does " + other.place()
                                        + "; give one table for each side");
                    }
                });
            }
        }
        bySide.forEach(files::add);
    }

    private @Nullable NodeData read(ReadOptions options, Side side) {
        Path file = options.nodes(side);
        String query = options.nodesQuery(side);
        if (query == null) {
            return file == null ? null : read(file, side);
        }
        if (file != null) {
            throw new BadInputException(Message.of(
                    side == Side.SOURCE
                            ? "Give {nodes} or {nodes-query}, not both."
                            : "Give {target-nodes} or {target-nodes-query}, not both."));
        }
        return Objects.requireNonNull(options.database()).read(query, NodeTable.purpose(this::isNode), this::ofTable);
    }

    private NodeData read(Path file, Side side) {
        if (!Files.isDirectory(file)) {
            return Input.read(
                    file,
                    input -> Matrices.recognises(input)
                            ? ofMatrix(
                                    Matrices.read(input),
                                    input.place(),
                                    draft.links().names(side),
                                    draft.firstNumber())
                            : Table.read(input, TableOptions.DEFAULTS, NodeTable.purpose(this::isNode), this::ofTable));
        }
        return Parts.read(List.of(file), TableOptions.DEFAULTS, NodeTable.purpose(this::isNode), this::ofTable);
    }

    private boolean isNode(String name) {
        return draft.links().hasNode(Side.SOURCE, name) || draft.links().hasNode(Side.TARGET, name);
    }

    private NodeData ofTable(Table table) {
        NodeData data = NodeTable.read(table, this::isNode, clause -> remarks.add(table.place(), clause));
        remarks.addAll(table);
        return data;
    }

    private static NodeData ofMatrix(CoordinateMatrix matrix, Place place, List<String> linked, int first) {
        for (String name : linked) {
            long row = NUMBER.matcher(name).matches() ? Long.parseLong(name) - first : -1;
            if (row < 0 || row >= matrix.rows()) {
                throw place.bad(
                        "the rows of this matrix are the nodes named " + first + " to " + (first + matrix.rows() - 1)
                                + ", and the graph has a node " + Phrases.quote(name)
                                + "; give a table whose first column names the nodes");
            }
        }
        if (Arrays.stream(matrix.values()).anyMatch(value -> !Float.isFinite((float) value))) {
            throw place.bad("a feature is beyond 3.4e38; scale the matrix down");
        }
        List<String> names = IntStream.range(first, first + matrix.rows())
                .mapToObj(String::valueOf)
                .toList();
        return new NodeData.Numbers(place, names, matrix.toSparse());
    }

    private void add(Side side, NodeData data) {
        List<String> linked = draft.links().names(side);
        List<String> unlinked = data.names().stream()
                .filter(name -> !draft.links().hasNode(side, name))
                .toList();
        boolean bareList =
                data instanceof NodeData.Cells cells && cells.columns().size() == 1;
        // For a trained model, a table may well hold only nodes that have no links yet.
        if (unlinked.size() == data.names().size() && !bareList && !linked.isEmpty() && earlier == null) {
            throw data.place()
                    .bad("its first column, which has names such as " + Phrases.quote(unlinked.get(0))
                            + ", holds none of the graph's, such as " + Phrases.quote(linked.get(0)));
        }
        if (!unlinked.isEmpty()) {
            remarks.add(
                    data.place(),
                    "added " + Phrases.count(unlinked.size(), "node") + " without links, such as "
                            + Phrases.quote(unlinked.get(0)));
        }
        unlinked.forEach(name -> draft.links().addNode(side, name));
        // A bare list adds nodes, and leaves the graph file's own attributes in force.
        if (!bareList || draft.nodeData(side) == null) {
            draft.describe(side, data);
        }
    }
}
