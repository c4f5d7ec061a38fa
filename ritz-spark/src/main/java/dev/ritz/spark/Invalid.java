package dev.ritz.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count_if;
import static org.apache.spark.sql.functions.lit;

import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The values of {@code handleInvalid}. Nothing can be learned from an invalid row, so to fitting, keep means skip. */
enum Invalid {
    ERROR,
    SKIP,
    KEEP;

    private static final Logger LOG = LoggerFactory.getLogger(Invalid.class);

    static Invalid of(RitzParams<?> stage) {
        return valueOf(stage.getHandleInvalid().toUpperCase(Locale.ROOT));
    }

    /** The node that an id stands for, or -1 if there is none and that is no error. */
    int find(NodeNames names, Side side, @Nullable Object id, String column) {
        String name = IdType.nameOf(id);
        int node = name == null ? -1 : names.find(side, name);
        if (node < 0 && this == ERROR) {
            String cause =
                    name == null ? "an id that is null, blank or no whole number" : "'" + name + "', which is no node";
            throw new IllegalArgumentException(
                    "The column '" + column + "' has " + cause + "; set handleInvalid to skip or keep.");
        }
        return node;
    }

    /**
     * The rows that have no null in some columns. It starts a job.
     *
     * @param faults for each of those columns, what a null in it means, in the user's terms
     */
    Dataset<Row> withoutNulls(Dataset<Row> rows, Map<String, String> faults) {
        List<String> columns = faults.keySet().stream().sorted().toList();
        Row nulls = rows.select(columns.stream()
                        .map(column -> count_if(col(column).isNull()))
                        .toArray(Column[]::new))
                .first();
        for (int i = 0; i < columns.size(); i++) {
            long count = nulls.getLong(i);
            String found = String.format(
                    Locale.ROOT, "In %,d %s, %s", count, count == 1 ? "row" : "rows", faults.get(columns.get(i)));
            if (count > 0 && this == ERROR) {
                throw new IllegalArgumentException(found + "; set handleInvalid to skip to leave such rows out.");
            }
            if (count > 0) {
                LOG.warn("{}; they are left out.", found);
            }
        }
        return rows.filter(
                columns.stream().map(column -> col(column).isNotNull()).reduce(lit(true), Column::and));
    }

    /** The fault of a row in which a column of ids names no node. */
    static String noId(String column) {
        return "the id in '" + column + "' is null, blank or no whole number";
    }
}
