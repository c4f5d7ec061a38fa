package dev.ritz.io;

import dev.ritz.graph.Side;
import dev.ritz.io.array.CoordinateMatrix;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.NodeData;
import dev.ritz.io.format.NodeTable;
import dev.ritz.io.table.Table;
import dev.ritz.io.table.TableOptions;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the file that describes one side's nodes, and checks that it is about the graph's. */
final class NodeFiles {
    private static final Pattern NUMBER = Pattern.compile("0|[1-9]\\d{0,9}");

    private NodeFiles() {}

    static NodeData read(Path file, Draft draft, Side side, Progress progress) {
        List<String> linked = draft.links().names(side);
        Predicate<String> isNode = name -> draft.links().hasNode(side, name);
        return Input.read(file, input -> {
            if (Matrices.recognises(input)) {
                return ofMatrix(Matrices.read(input), input.place(), linked, draft.firstNumber());
            }
            NodeData data = Table.read(
                    input,
                    TableOptions.DEFAULTS,
                    NodeTable.purpose(isNode),
                    progress,
                    table -> NodeTable.read(table, isNode, progress));
            noteOtherSide(data, draft, side, progress);
            checkOverlap(data, linked, isNode, progress);
            return data;
        });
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

    /** Users and films both count from 1, so a table of films shares some names with the users. */
    private static void noteOtherSide(NodeData data, Draft draft, Side side, Progress progress) {
        boolean forSources = side == Side.SOURCE;
        if (draft.twoSided()
                && nodesIn(data, draft, forSources ? Side.TARGET : Side.SOURCE) > nodesIn(data, draft, side)) {
            progress.note(data.place()
                    .say("more of its names are on the graph's other side; if it describes the "
                            + (forSources ? "targets, give it with --target-nodes" : "sources, give it with --nodes")));
        }
    }

    private static long nodesIn(NodeData data, Draft draft, Side side) {
        return data.names().stream()
                .filter(name -> draft.links().hasNode(side, name))
                .count();
    }

    private static void checkOverlap(NodeData data, List<String> linked, Predicate<String> isNode, Progress progress) {
        long shared = data.names().stream().filter(isNode).count();
        boolean describes =
                data instanceof NodeData.Cells cells && cells.columns().size() > 1;
        if (shared == 0 && describes && !linked.isEmpty()) {
            throw data.place()
                    .bad("its first column, which has names such as "
                            + Phrases.quote(data.names().get(0)) + ", holds none of the graph's, such as "
                            + Phrases.quote(linked.get(0)));
        }
        if (describes && shared < linked.size()) {
            progress.note(data.place()
                    .say("there is no row for " + Phrases.count(linked.size() - shared, "node")
                            + " of the graph, whose features are left empty"));
        }
        if (shared < data.names().size()) {
            progress.note(data.place()
                    .say("added " + Phrases.count(data.names().size() - shared, "node") + " without links, such as "
                            + Phrases.quote(data.names().stream()
                                    .filter(isNode.negate())
                                    .findFirst()
                                    .orElse(""))));
        }
    }
}
