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
}
