package dev.ritz.graph;

/**
 * What became of the records that a network was built from.
 *
 * @param records all that were added as links
 * @param loops those dropped for linking a node to itself
 * @param repeats those merged into another record of the same link
 * @param mirrored the repeats that only listed a link the other way round, and added no weight
 * @param light the merged links dropped for weighing less than the minimum
 * @param dislikes those that count against
 * @param nonLinks the pairs that are known not to be links
 * @param overruled the links that were also listed as such pairs
 */
public record MergeCounts(
        long records, long loops, long repeats, long mirrored, int light, int dislikes, int nonLinks, int overruled) {
    MergeCounts(long records, long loops, long repeats, long mirrored) {
        this(records, loops, repeats, mirrored, 0, 0, 0, 0);
    }

    MergeCounts with(Negatives negatives, int alsoLinks) {
        return new MergeCounts(
                records,
                loops,
                repeats,
                mirrored,
                negatives.count(Negatives.Kind.TOO_LIGHT),
                negatives.count(Negatives.Kind.DISLIKE),
                negatives.count(Negatives.Kind.NON_LINK),
                alsoLinks);
    }
}
