package dev.ritz.expressivity;

import dev.ritz.spectral.Constraints;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.support.Hashing;
import java.util.Arrays;

/**
 * Colour refinement of a subgraph together with its constraint columns, starting from the marked pair.
 *
 * <p>Vectors that are constant on the final colours stay so under L and P, and the anchored start is one of them. So
 * equal fingerprints mean equal Ritz values in exact arithmetic. In floating point they need not: between two mirrored
 * hubs, round-off that breaks the symmetry can grow into a Ritz value of its own within ten steps.
 */
final class Fingerprint {
    private Fingerprint() {}

    static long of(Subgraph subgraph, Constraints constraints) {
        double[][] columns = new double[constraints.count()][];
        Arrays.setAll(columns, constraints::column);
        long[] initial = new long[subgraph.size() + columns.length];
        Arrays.fill(initial, 0, 2, 1);
        Arrays.fill(initial, subgraph.size(), initial.length, 2);
        return WeisfeilerLeman.stableHash(initial, colours -> refine(subgraph, columns, colours));
    }

    /** The nodes' colours come first, then the columns'. */
    private static long[] refine(Subgraph subgraph, double[][] columns, long[] colours) {
        int size = subgraph.size();
        long[] mixed = new long[colours.length];
        Arrays.setAll(mixed, i -> Hashing.mix(colours[i]));
        long[] multisets = new long[colours.length];
        for (int x = 0; x < size; x++) {
            for (int at = subgraph.start(x); at < subgraph.end(x); at++) {
                multisets[x] += mixed[subgraph.neighbour(at)];
            }
            for (int c = 0; c < columns.length; c++) {
                if (columns[c][x] != 0) {
                    long entry = Double.doubleToLongBits(columns[c][x]);
                    multisets[x] += Hashing.mix(mixed[size + c] ^ entry);
                    multisets[size + c] += Hashing.mix(mixed[x] ^ entry);
                }
            }
        }
        Arrays.setAll(multisets, i -> Hashing.of(colours[i], 1, multisets[i]));
        return multisets;
    }
}
