package dev.ritz.io.format;

/** How a table holds links. */
public enum TableShape {
    /** A link in each row. */
    EDGES,
    /** A head, a type and a tail in each row. */
    TRIPLES,
    /** A link in each cell that is not empty or 0. */
    MATRIX,
    /** A node and its neighbours in each row. */
    ADJACENCY_LISTS
}
