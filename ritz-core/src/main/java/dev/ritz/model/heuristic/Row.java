package dev.ritz.model.heuristic;

/** Scratch space that scores all targets of one source at once. Not thread-safe. */
interface Row {
    /** Moves to a source, and returns, in any order, nodes that score at least as high as all others. */
    int[] reach(int source);

    /** The score, before rounding, of a node that the source could be linked with. */
    double score(int target);
}
