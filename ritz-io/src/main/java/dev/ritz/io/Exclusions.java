package dev.ritz.io;

import dev.ritz.graph.Network;
import dev.ritz.io.format.NodeTable;
import dev.ritz.io.table.Parts;
import dev.ritz.io.table.Purpose;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.TableOptions;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What must not be suggested: the nodes of a list with one column, or else the pairs of a table. One of the two is null. */
public record Exclusions(@Nullable NameList nodes, @Nullable NamePairs pairs) {
    public static Exclusions read(Path file, Network about, Predicate<String> isNode, Progress progress) {
        Purpose ofPairs = NamePairs.columnsOf(about).header();
        Purpose ofNodes = NodeTable.purpose(isNode);
        Purpose either = new Purpose() {
            @Override
            public boolean pairs() {
                return true;
            }

            @Override
            public boolean isOneName(String line) {
                return isNode.test(line);
            }

            @Override
            public boolean ignoresLast(List<String> header) {
                return ofPairs.ignoresLast(header);
            }

            @Override
            public boolean namesColumns(List<String> cells) {
                return (cells.size() == 1 ? ofNodes : ofPairs).namesColumns(cells);
            }

            @Override
            public boolean resemblesHeader(Row first, List<Row> rest) {
                return (first.cells().size() == 1 ? ofNodes : ofPairs).resemblesHeader(first, rest);
            }
        };
        return Parts.read(
                List.of(file),
                TableOptions.DEFAULTS,
                either,
                table -> table.width() == 1
                        ? new Exclusions(new NameList(table, isNode, progress), null)
                        : new Exclusions(null, NamePairs.of(table, about, NamePairs.Extra.NOTHING, progress)));
    }
}
