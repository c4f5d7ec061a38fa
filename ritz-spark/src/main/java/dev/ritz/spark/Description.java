package dev.ritz.spark;

import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import java.util.Collections;
import java.util.List;

/** The features and labels of one side's nodes, in the order of their numbers. */
record Description(NodeFeatures rows, List<String> labels) {
    /** For a side that no table describes. */
    static Description none(Nodes nodes, Side side) {
        int count = countOn(nodes, side);
        return new Description(TableEncoding.NONE.empty(count), Collections.nCopies(count, ""));
    }

    static int countOn(Nodes nodes, Side side) {
        return side == Side.SOURCE ? nodes.sourceCount() : nodes.count() - nodes.sourceCount();
    }
}
