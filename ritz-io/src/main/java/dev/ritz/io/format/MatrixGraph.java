package dev.ritz.io.format;

import dev.ritz.graph.Side;
import dev.ritz.io.array.MatrixMarket;
import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.text.Input;
import dev.ritz.support.Progress;
import java.io.IOException;

/** A MatrixMarket matrix as a graph whose nodes are named from 1. One that is not square has two sides. */
final class MatrixGraph {
    private MatrixGraph() {}

    static Draft read(Input input, LinkOptions options, Progress progress) throws IOException {
        MatrixMarket matrix = new MatrixMarket(input);
        Declared declared = matrix.rows() != matrix.columns() || (options.bipartite() && matrix.general())
                ? Declared.TWO_SIDED
                : matrix.general() ? Declared.DIRECTED : Declared.UNDIRECTED;
        Draft draft = Draft.ofNumbered("MatrixMarket", input.place(), declared, options, progress);
        draft.countFromOne();
        boolean weighted = !matrix.pattern() && options.readsWeights();
        if (weighted) {
            draft.use("weight", "value");
        }
        matrix.forEachStored((row, column, value) -> draft.links()
                .addLink(String.valueOf(row + 1), String.valueOf(column + 1), weighted ? value : Double.NaN));
        matrix.requireBackedColumns();
        for (int row = 1; row <= matrix.rows(); row++) {
            draft.links().addNode(String.valueOf(row));
        }
        for (int column = 1; column <= matrix.columns(); column++) {
            draft.links().addNode(Side.TARGET, String.valueOf(column));
        }
        return draft;
    }
}
