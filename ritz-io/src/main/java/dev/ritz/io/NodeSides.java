package dev.ritz.io;

import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.io.columns.ColumnNames;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.NodeData;
import dev.ritz.io.table.Headers;
import dev.ritz.support.Message;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds which side of a two-sided graph a node table describes. Users and films may both count from 1. */
final class NodeSides {
    private NodeSides() {}

    /**
     * The rows for each side, from a table that was given for one.
     *
     * @param deliberate whether the user has shown that the choice of side was meant, by using --target-nodes
     */
    static Map<Side, NodeData> of(NodeData data, Side given, boolean deliberate, Draft draft) {
        if (!draft.twoSided() || !(data instanceof NodeData.Cells table)) {
            return Map.of(given, data);
        }
        Side other = given == Side.SOURCE ? Side.TARGET : Side.SOURCE;
        NetworkBuilder links = draft.links();
        long own = table.names().stream()
                .filter(name -> links.hasNode(given, name))
                .count();
        long others = table.names().stream()
                .filter(name -> links.hasNode(other, name))
                .count();
        boolean namesApart = links.names(Side.TARGET).stream().noneMatch(name -> links.hasNode(Side.SOURCE, name));
        if (namesApart && own > 0 && others > 0) {
            Side larger = own >= others ? given : other;
            Function<String, Side> sideOf =
                    name -> links.hasNode(given, name) ? given : links.hasNode(other, name) ? other : larger;
            return Map.of(
                    given,
                    table.select(name -> sideOf.apply(name) == given),
                    other,
                    table.select(name -> sideOf.apply(name) == other));
        }
        if (namesApart && own + others > 0) {
            return Map.of(own > 0 ? given : other, data);
        }
        boolean headsOwn = heads(table, given, draft);
        if (headsOwn != heads(table, other, draft)) {
            return Map.of(headsOwn ? given : other, data);
        }
        if (!deliberate
                && others > own
                && jaccard(others, table, links.names(other)) > jaccard(own, table, links.names(given))) {
            throw data.place()
                    .bad(Message.of("more of its names are on the graph's other side; give it with {target-nodes} if it"
                            + " describes the targets, or else head its names 'source'"));
        }
        return Map.of(given, data);
    }

    private static double jaccard(long shared, NodeData table, List<String> side) {
        return (double) shared / (table.names().size() + side.size() - shared);
    }

    /** Whether the table's names are headed as that end of the links is, or by a word for the same kind of thing. */
    private static boolean heads(NodeData.Cells table, Side side, Draft draft) {
        String heading = Headers.key(table.nameColumn());
        String end = draft.usedColumns().getOrDefault(side.word(), "");
        return heading.equals(side.word())
                || (!Headers.isValue(heading) && heading.equals(Headers.key(end)))
                || (ColumnNames.kind(end) >= 0 && ColumnNames.kind(end) == ColumnNames.kind(table.nameColumn()));
    }
}
