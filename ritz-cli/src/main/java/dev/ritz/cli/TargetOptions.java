package dev.ritz.cli;

import dev.ritz.Query;
import dev.ritz.graph.Condition;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which nodes a list may hold. */
final class TargetOptions {
    @Option(names = "--among", paramLabel = "FILE", description = "A list of the only nodes that may be listed.")
    private @Nullable Path among;

    @Option(
            names = "--where",
            paramLabel = "CONDITION",
            description = "Only nodes whose cell in the node table fits, as in 'stock>0' or genre=Drama; may repeat.")
    private List<String> conditions = new ArrayList<>();

    boolean isUnset() {
        return among == null && conditions.isEmpty();
    }

    /** The node columns that the conditions test. */
    List<String> columns() {
        return parsed().stream().map(Condition::column).toList();
    }

    private List<Condition> parsed() {
        return conditions.stream().map(Condition::parse).toList();
    }

    /** For lists of nodes of one side. */
    Query appliedTo(Query query, Lookup lookup, Side side) {
        Query narrower = among == null ? query : query.among(lookup.names(side, among));
        for (String condition : conditions) {
            narrower = narrower.where(condition);
        }
        return narrower;
    }

    /** The names of all the targets that pass. */
    List<String> targets(Lookup lookup) {
        Network network = lookup.network();
        Side side = lookup.directory().opposite(Side.SOURCE);
        IntStream listed = among == null
                ? network.graph().nodes().on(side)
                : lookup.names(side, among).stream()
                        .mapToInt(name -> lookup.directory().find(side, name))
                        .filter(node -> node >= 0 && network.graph().nodes().side(node) == side);
        return listed.filter(Condition.all(parsed(), network, side))
                .mapToObj(network.names()::name)
                .toList();
    }
}
