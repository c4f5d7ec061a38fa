package dev.ritz.web.server;

import dev.ritz.NodePair;
import dev.ritz.graph.Change;
import dev.ritz.graph.LinkValues;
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
 * in the network's own file, by which an update looks for them. Where links need a weight or a time, a mark gets
 * those of a link that is added without any.
 */
record MarkedPairs(Network network) {
    Reply table(List<NodePair> right, List<NodePair> wrong) {
        List<String> columns = Stream.concat(roles().stream().map(this::column), Stream.of("link"))
                .toList();
        List<List<@Nullable Object>> rows = Stream.concat(
                        right.stream().map(pair -> row(pair, 1)), wrong.stream().map(pair -> row(pair, 0)))
                .toList();
        return Reply.of(new Rows(columns, rows), Format.CSV, /* exactNames= */ false);
    }

    private List<String> roles() {
        LinkValues values = network.graph().values();
        List<String> roles = new ArrayList<>(List.of("source", "target"));
        if (network.triples() != null) {
            roles.add("type");
        }
        if (values.weighted() && !network.readSettings().weightsAreCounts()) {
            roles.add("weight");
        }
        if (values.timed()) {
            roles.add("time");
        }
        return roles;
    }

    private String column(String role) {
        Map<String, String> settings = network.readSettings().values();
        String name = settings.getOrDefault(ColumnOptions.setting(role), role);
        return settings.containsKey(ColumnOptions.WIDTH) || name.equalsIgnoreCase("link") ? role : name;
    }

    private List<@Nullable Object> row(NodePair pair, int link) {
        Change added =
                network.completed(Change.addLink(pair.source(), pair.target()).ofType(pair.type()));
        List<@Nullable Object> cells = new ArrayList<>();
        for (String role : roles()) {
            cells.add(
                    switch (role) {
                        case "source" -> pair.source();
                        case "target" -> pair.target();
                        case "type" -> pair.type();
                        case "weight" -> (float) added.weight();
                        default -> network.readSettings().spell(added.time());
                    });
        }
        cells.add(link);
        return cells;
    }
}
