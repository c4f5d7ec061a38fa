package dev.ritz.io.format;

import org.jspecify.annotations.Nullable;

/** What the user says of the links in a file; null leaves it to the format's rules. */
public record LinkOptions(
        boolean bipartite,
        boolean directed,
        @Nullable String sourceColumn,
        @Nullable String targetColumn,
        @Nullable String weightColumn,
        @Nullable String timeColumn,
        @Nullable String dateFormat) {
    public static final LinkOptions DEFAULTS = new LinkOptions(false, false, null, null, null, null, null);

    /** As the weight or time column, says that none is to be read. */
    static final String NONE = "none";

    public boolean readsWeights() {
        return !NONE.equals(weightColumn);
    }

    public boolean readsTimes() {
        return !NONE.equals(timeColumn);
    }
}
