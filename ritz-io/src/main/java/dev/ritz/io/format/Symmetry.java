package dev.ritz.io.format;

import dev.ritz.graph.Pairs;
import dev.ritz.support.Hashing;

/**
 * Whether a matrix equals its transpose, by a 64-bit sum to which an entry and its mirror image add opposite amounts.
 * Such a matrix is how an undirected graph is stored in full, so it declares no direction.
 */
final class Symmetry {
    private long sum;

    void add(int row, int column, double value) {
        long pair = Pairs.pack(Math.min(row, column), Math.max(row, column));
        sum += Integer.signum(row - column) * Hashing.of(pair, Double.doubleToLongBits(value));
    }

    boolean holds() {
        return sum == 0;
    }
}
