package dev.ritz.web.upload;

import dev.ritz.io.FirstRows;
import dev.ritz.io.Reading;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the uploaded files are read with some options.
 *
 * @param table null for a file that is no table, or cannot be read as one
 * @param reading null if there is a problem
 * @param problem empty if there is none
 */
public record Preview(
        @Nullable FirstRows table, @Nullable Outline reading, List<String> notes, String problem, String command) {

    /** {@code columns} has the column that gave each role, such as "source". */
    public record Outline(
            String format,
            boolean directed,
            boolean twoSided,
            Map<String, String> columns,
            List<Reading.NodeColumn> nodeColumns) {
        static Outline of(Reading reading) {
            return new Outline(
                    reading.format(),
                    reading.network().graph().directed(),
                    reading.network().graph().twoSided(),
                    reading.usedColumns(),
                    reading.nodeColumns());
        }
    }
}
