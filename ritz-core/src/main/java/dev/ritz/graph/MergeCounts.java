package dev.ritz.graph;

/**
 * What became of the records that a network was built from.
 *
 * @param records all that were added
 * @param loops those dropped for linking a node to itself
 * @param repeats those merged into another record of the same link
 * @param mirrored the repeats that only listed a link the other way round, and added no weight
 * @param light the merged links dropped for weighing less than the minimum
 */
public record MergeCounts(int records, int loops, int repeats, int mirrored, int light) {}
