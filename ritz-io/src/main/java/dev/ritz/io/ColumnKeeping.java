package dev.ritz.io;

import dev.ritz.graph.KeptColumns;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.NodeData;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Keeps the node columns that are asked for, and those that an earlier network kept. No other is kept, since it may be private. */
final class ColumnKeeping {
    private ColumnKeeping() {}

    static KeptColumns of(Network network, Draft draft, ReadOptions options, Remarks remarks) {
        Network earlier = options.earlier();
        Map<String, List<String>> kept = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (earlier != null) {
            earlier.keptColumns()
                    .select(network.names().placesIn(earlier.names()))
                    .cells()
                    .forEach((name, cells) -> kept.put(name, new ArrayList<>(cells)));
        }
        Set<String> wanted = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        wanted.addAll(kept.keySet());
        wanted.addAll(options.keptColumns());
        List<String> offered = new ArrayList<>();
        for (Side side : Side.values()) {
            if (draft.nodeData(side) instanceof NodeData.Cells table) {
                offered.addAll(table.columns().keySet());
                for (String column : table.columns().keySet().stream()
                        .filter(wanted::contains)
                        .toList()) {
                    List<String> cells = kept.computeIfAbsent(
                            column,
                            name -> new ArrayList<>(
                                    Collections.nCopies(network.graph().nodeCount(), "")));
                    List<String> plain = plain(table, column, remarks);
                    IntStream.range(0, plain.size())
                            .forEach(row -> cells.set(
                                    network.names().find(side, table.names().get(row)), plain.get(row)));
                }
            }
        }
        wanted.stream().filter(column -> !kept.containsKey(column)).findFirst().ifPresent(column -> {
            throw new BadInputException(Message.of(
                    "No node column is named %s for {where} or {keep-column}; %s",
                    Phrases.quote(column),
                    offered.isEmpty()
                            ? Message.of("give the table that has it with {nodes} or {target-nodes}.")
                            : Message.of("the columns are %s.", Phrases.list(offered))));
        });
        return new KeptColumns(kept);
    }

    /** Whole numbers stay as they are, since a long id would not survive as a double. */
    private static List<String> plain(NodeData.Cells table, String column, Remarks remarks) {
        List<String> cells = table.columns().getOrDefault(column, List.of());
        if (cells.stream().allMatch(cell -> cell.matches("-?\\d*"))) {
            return cells;
        }
        return new CellValues(table, column)
                .as(null, remarks).stream()
                        .map(cell -> NodeNames.normalise(cell.strip()))
                        .toList();
    }
}
