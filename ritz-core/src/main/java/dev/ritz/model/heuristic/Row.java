package dev.ritz.model.heuristic;

/** Scratch space that scores all targets of one source at once. Not thread-safe. */
interface Row {
    /** Moves to a source, and returns the nodes that may score above zero, in any order. */
    int[] reach(int source);

    /** The score, before rounding, of a reached node that the source could be linked with. */
    double score(int target);
}
