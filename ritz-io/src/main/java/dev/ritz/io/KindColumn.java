package dev.ritz.io;

import dev.ritz.graph.Network;
import dev.ritz.graph.NodeKinds;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.columns.TypeNames;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.NodeData;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.Arrays;
import java.util.List;

/** Gives the nodes of typed links their kinds, from the column of their table that is named for it. */
final class KindColumn {
    private KindColumn() {}

    static Network addTo(Network network, Draft draft, ReadOptions options) {
        Triples triples = network.triples();
        String given = options.nodeTypeColumn();
        String wanted = given != null ? given : options.remembered().get("node-type-column");
        if (ColumnOptions.NONE.equals(wanted) || (triples == null && given == null)) {
            return network;
        }
        if (triples == null) {
            throw new BadInputException(
                    Message.of("{node-type-column} needs links with types; name their column with {type-column}."));
        }
        String[] cells = new String[network.graph().nodeCount()];
        Arrays.setAll(cells, triples.kinds()::nameOf);
        for (Side side : Side.values()) {
            if (draft.nodeData(side) instanceof NodeData.Cells table) {
                table.columns().entrySet().stream()
                        .filter(column -> wanted == null
                                ? TypeNames.namesKinds(column.getKey())
                                : column.getKey().equalsIgnoreCase(wanted))
                        .findFirst()
                        .ifPresent(column -> {
                            draft.use("kind", column.getKey());
                            for (int row = 0; row < table.names().size(); row++) {
                                cells[network.names().find(side, table.names().get(row))] =
                                        column.getValue().get(row);
                            }
                        });
            }
        }
        if (given != null && !draft.usedColumns().containsKey("kind")) {
            throw new BadInputException(Message.of(
                    "No node column is named %s for {node-type-column}; see {nodes}.", Phrases.quote(given)));
        }
        return network.withTriples(triples.withKinds(NodeKinds.of(List.of(cells))));
    }
}
