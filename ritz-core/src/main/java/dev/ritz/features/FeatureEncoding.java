package dev.ritz.features;

import java.util.List;
import java.util.stream.Stream;

/**
 * How a network's features were made, so that later nodes get theirs in the same way. It is plain data, which Jackson
 * writes and reads. The sources' features come first; the targets of a two-sided graph have columns of their own.
 */
public record FeatureEncoding(TableEncoding sources, TableEncoding targets) {
    public int width() {
        return sources.width() + targets.width();
    }

    /** The columns that have cells, the sources' first. */
    public List<Column> compared() {
        return Stream.concat(sources.compared(false), targets.compared(true)).toList();
    }

    /** Whether a cosine may say more of two rows than their cells do. */
    public boolean hasVectors() {
        return sources.hasVectors() || targets.hasVectors();
    }

    /** Rows that one side's encoding made, among the columns of both sides. */
    public NodeFeatures widen(NodeFeatures rows, boolean ofTargets) {
        return ofTargets ? NodeFeatures.ofSides(sources.empty(0), rows) : NodeFeatures.ofSides(rows, targets.empty(0));
    }
}
