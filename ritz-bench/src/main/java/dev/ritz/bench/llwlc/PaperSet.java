package dev.ritz.bench.llwlc;

import java.util.List;
import java.util.Locale;

/** The paper's data sets. Each is read from a folder with its lower-case name. */
enum PaperSet {
    CORA(0, "hits@100", 1),
    CITESEER(1, "hits@100", 1),
    PUBMED(2, "hits@100", 1),
    OGBL_COLLAB(3, "hits@50", 0.15),
    OGBL_VESSEL(4, "auc", 0.1);

    /** Its place in the paper's Table 1. */
    private final int column;

    /** The metric that the paper ranks by. */
    final String metric;

    /** The share of the links that the paper trains on. */
    final double trainShare;

    PaperSet(int column, String metric, double trainShare) {
        this.column = column;
        this.metric = metric;
        this.trainShare = trainShare;
    }

    boolean hasOwnSplit() {
        return this == OGBL_COLLAB || this == OGBL_VESSEL;
    }

    /** This set's entry of a row of the paper, or an empty text if the row has none. */
    String published(List<String> row) {
        return column < row.size() && !row.get(column).isEmpty() ? " (" + row.get(column) + ")" : "";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
