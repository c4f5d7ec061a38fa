package dev.ritz.model.plus;

import dev.ritz.evidence.Column;
import java.io.Serializable;
import java.util.List;

/**
 * The examples of a round, or of a slice of one. It is serialisable so that a cluster can hand it back, and is never
 * stored.
 */
public final class Harvest implements Serializable {
    private static final long serialVersionUID = 1;

    private final List<Column> columns;
    private final List<Example> pairs;
    private final List<Example> sources;

    Harvest(List<Column> columns, List<Example> pairs, List<Example> sources) {
        this.columns = columns;
        this.pairs = pairs;
        this.sources = sources;
    }

    /** A round's examples from all its slices, in their order. They do not depend on how many slices there were. */
    public static Harvest join(List<Harvest> slices) {
        return new Harvest(
                slices.get(0).columns,
                slices.stream().flatMap(slice -> slice.pairs.stream()).toList(),
                slices.stream().flatMap(slice -> slice.sources.stream()).toList());
    }

    List<Column> columns() {
        return columns;
    }

    /** When ranking, those of one source are adjacent. */
    List<Example> pairs() {
        return pairs;
    }

    /** When ranking, a sample of nodes with their traits, each a "link" if it has a hidden one. */
    List<Example> sources() {
        return sources;
    }
}
