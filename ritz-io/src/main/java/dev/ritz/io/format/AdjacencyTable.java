package dev.ritz.io.format;

import dev.ritz.graph.Side;
import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.Progress;
import java.util.List;
import java.util.stream.IntStream;

/** An adjacency matrix as Gephi, pandas and R write it, with the same names along its top and down its side. */
final class AdjacencyTable {
    private AdjacencyTable() {}

    static boolean recognises(Table table) {
        List<Row> rows = table.sample();
        return table.header().size() > 3
                && rows.size() >= 3
                && rows.size() < table.width()
                && IntStream.range(0, rows.size())
                        .allMatch(
                                at -> rows.get(at).cell(0).equals(table.header().get(at + 1)));
    }

    static Draft read(Table table, LinkOptions options, Progress progress) {
        Draft draft =
                new Draft("adjacency matrix in " + table.format(), table.place(), Declared.NOTHING, options, progress);
        List<String> names = table.header().subList(1, table.width());
        names.forEach(name -> draft.links().addNode(name).addNode(Side.TARGET, name));
        draft.use("weight", "cell");
        NumberColumn weights = NumberColumn.ofFloats("the weight", table.delimiter());
        table.sample().forEach(row -> row.cells().stream().skip(1).forEach(weights::observe));
        int[] rows = {0};
        table.forEachRow(row -> {
            if (rows[0] >= names.size() || !row.cell(0).equals(names.get(rows[0]++))) {
                throw table.place(row)
                        .bad("the row " + Phrases.quote(row.cell(0)) + " is not where the header of the matrix has it");
            }
            for (int column = 1; column < table.width(); column++) {
                double weight = row.cell(column).isEmpty() ? 0 : weights.parse(row.cell(column), table.place(row));
                if (weight != 0) {
                    draft.links()
                            .addLink(row.cell(0), names.get(column - 1), options.readsWeights() ? weight : Double.NaN);
                }
            }
        });
        if (rows[0] < names.size()) {
            throw table.place()
                    .bad("the matrix is cut short: it has " + Phrases.count(rows[0], "row") + " for "
                            + Phrases.count(names.size(), "column"));
        }
        return draft;
    }
}
