package dev.ritz.graph;

/** The side of a two-sided graph that a node is on. In any other graph, every node is a {@link #SOURCE}. */
public enum Side {
    SOURCE,
    TARGET
}
