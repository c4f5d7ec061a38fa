package dev.ritz.web.server;

import dev.ritz.NodePair;
import dev.ritz.graph.Network;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.output.Format;
import dev.ritz.io.output.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes pairs that a reader has marked right or wrong as a table for {@code --link-column link}. Its columns are named as
 * in the network's own file, by which an update looks for them.
 */
record MarkedPairs(Network network) {
    Reply table(List<NodePair> right, List<NodePair> wrong) {
        List<String> columns = new ArrayList<>(List.of(column("source"), column("target")));
        if (network.triples() != null) {
            columns.add(column("type"));
        }
        columns.add("link");
        List<List<@Nullable Object>> rows = Stream.concat(
                        right.stream().map(pair -> row(pair, 1)), wrong.stream().map(pair -> row(pair, 0)))
                .toList();
        return Reply.of(new Rows(columns, rows), Format.CSV, /* exactNames= */ false);
    }

    private String column(String role) {
        Map<String, String> settings = network.readSettings().values();
        String name = settings.getOrDefault(ColumnOptions.setting(role), role);
        return settings.containsKey(ColumnOptions.WIDTH) || name.equalsIgnoreCase("link") ? role : name;
    }

    private List<@Nullable Object> row(NodePair pair, int link) {
        return network.triples() == null
                ? Rows.row(pair.source(), pair.target(), link)
                : Rows.row(pair.source(), pair.target(), pair.type(), link);
    }
}
