package dev.ritz.spark;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Spelling;
import java.util.Map;
import java.util.function.Supplier;

/** Writes the settings that Ritz's messages name as the parameters of the stages. */
final class ParamNames {
    private static final Map<String, String> PARAMS = Map.of(
            "model",
            "modelName",
            "nodes",
            "nodeTable",
            "target-nodes",
            "targetNodeTable",
            "source-column",
            "sourceCol",
            "target-column",
            "targetCol",
            "weight-column",
            "weightCol",
            "time-column",
            "timeCol",
            "type-column",
            "typeCol",
            "min-weight",
            "minWeight");

    /** A model's own settings keep their names, under which the parameter {@code settings} takes them. */
    static final Spelling SPELLING = name -> switch (name) {
        case "no-bipartite" -> "'bipartite' false";
        case "date-format" -> "a column made by to_timestamp with";
        // A weight of 0 marks a pair as no link.
        case "link-column" -> "'weightCol'";
        case "undirected" -> "'directed' false";
        default -> "'" + PARAMS.getOrDefault(name, name) + "'";
    };

    private ParamNames() {}

    /** Bad input becomes what Spark's own stages throw for it, which is also what PySpark translates. */
    static <T> T refusingAsSpark(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw new IllegalArgumentException(e.sentence().spelled(SPELLING), e);
        }
    }
}
