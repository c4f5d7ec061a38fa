package dev.ritz.graph;

import java.util.Locale;

/** The side of a two-sided graph that a node is on. In any other graph, every node is a {@link #SOURCE}. */
public enum Side {
    SOURCE,
    TARGET;

    /** As files and messages write it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
