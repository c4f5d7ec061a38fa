package dev.ritz.cli;

import dev.ritz.graph.Network;
import dev.ritz.graph.ReadSettings;
import dev.ritz.support.BadInputException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The types that a program's ids had before they became names, in the program's own words. They are kept among the read
 * settings, so that a saved model has them too.
 */
record IdTypes(String source, String target, boolean twoSided) {
    private static final String SOURCE = "source-id-type";
    private static final String TARGET = "target-id-type";

    /** Stands for the ends of an input that has no columns. */
    private static final String ANY_COLUMN = "*";

    /** The type of a column whose values could not be told from their names. */
    private static final String UNFIT = "unfit";

    /** Null for a network from a file. */
    static @Nullable IdTypes of(Network network) {
        Map<String, String> settings = network.readSettings().values();
        String source = settings.get(SOURCE);
        String target = settings.get(TARGET);
        return source == null || target == null
                ? null
                : new IdTypes(source, target, network.graph().twoSided());
    }

    /** The network with the types of the columns that were taken for its ends. */
    static Network addedTo(Network network, Map<String, String> byColumn) {
        if (byColumn.isEmpty()) {
            return network;
        }
        Map<String, String> settings = new HashMap<>(network.readSettings().values());
        Map.of(SOURCE, "source-column", TARGET, "target-column").forEach((end, setting) -> {
            String column = settings.getOrDefault(setting, settings.getOrDefault("member-column", ANY_COLUMN));
            String type = byColumn.getOrDefault(column, byColumn.get(ANY_COLUMN));
            if (UNFIT.equals(type)) {
                throw new BadInputException("The ids" + (column.equals(ANY_COLUMN) ? "" : " in '" + column + "'")
                        + " could not be given back as they are. Use text, numbers, tuples of these, dates or UUIDs, and"
                        + " do not mix numbers with text such as '7'.");
            }
            if (type != null) {
                settings.put(end, type);
            }
        });
        return network.withReadSettings(
                new ReadSettings(settings, network.readSettings().weightsAreCounts()));
    }
}
