package dev.ritz.spark;

import dev.ritz.features.Attributes;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The features and labels of one side's nodes, in the order of their numbers. */
record Description(TableEncoding encoding, SparseMatrix rows, List<String> labels) {
    /** For a side that no table describes. */
    static Description none(Nodes nodes, Side side) {
        int count = countOn(nodes, side);
        return new Description(
                TableEncoding.NONE,
                TableEncoding.NONE.encode(new Attributes(count, Map.of())),
                Collections.nCopies(count, ""));
    }

    static int countOn(Nodes nodes, Side side) {
        return side == Side.SOURCE ? nodes.sourceCount() : nodes.count() - nodes.sourceCount();
    }
}
