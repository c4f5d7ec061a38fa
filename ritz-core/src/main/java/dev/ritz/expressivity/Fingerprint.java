package dev.ritz.expressivity;

import static dev.ritz.expressivity.Residues.dot;
import static dev.ritz.expressivity.Residues.inverse;
import static dev.ritz.expressivity.Residues.minus;
import static dev.ritz.expressivity.Residues.plus;
import static dev.ritz.expressivity.Residues.subtractScaled;
import static dev.ritz.expressivity.Residues.times;

import dev.ritz.spectral.Constraints;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.support.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A hash of a subgraph's exact Ritz values from the anchored start. Round-off can break a symmetry and grow into a Ritz
 * value of its own within ten steps, so floating point alone would tell a graph from its own copy.
 *
 * <p>Without normalising, the Lanczos process needs only rational numbers, so it is run in {@link Residues}. The Ritz
 * values are the roots of the characteristic polynomial of T, and the hash is of that polynomial's value at one point.
 */
final class Fingerprint {
    /** Any point serves that has nothing to do with the graphs. */
    private static final long POINT = Math.floorMod(Hashing.mix(1), Residues.PRIME);

    private Fingerprint() {}

    /** A vector with 1 / xᵀx. */
    private record Direction(long[] vector, long inverseSquare) {
        /** Takes its part out of x, and returns how many times the vector that was. */
        long removeFrom(long[] x) {
            long along = times(dot(vector, x), inverseSquare);
            subtractScaled(along, vector, x);
            return along;
        }
    }

    static long of(Subgraph subgraph, Constraints constraints, int steps) {
        List<Direction> forbidden = orthogonal(constraints);
        long[] next = new long[subgraph.size()];
        Arrays.fill(next, 0, 2, 1);
        forbidden.forEach(column -> column.removeFrom(next));
        return Hashing.mix(polynomial(subgraph, forbidden, next, steps));
    }

    /** Gram-Schmidt, in which a dependent column becomes exactly zero. */
    private static List<Direction> orthogonal(Constraints constraints) {
        List<Direction> found = new ArrayList<>();
        for (int c = 0; c < constraints.count(); c++) {
            long[] column =
                    Arrays.stream(constraints.column(c)).mapToLong(Residues::of).toArray();
            found.forEach(earlier -> earlier.removeFrom(column));
            long square = dot(column, column);
            if (square != 0) {
                found.add(new Direction(column, inverse(square)));
            }
        }
        return found;
    }

    /** pₖ₊₁ = (x - α) pₖ - β² pₖ₋₁. Past a breakdown α and β are 0, which pads the roots with zeros, as the model does. */
    private static long polynomial(Subgraph subgraph, List<Direction> forbidden, long[] start, int steps) {
        Direction previous = new Direction(new long[start.length], 0);
        long[] q = start;
        long before = 0;
        long value = 1;
        for (int step = 0; step < steps; step++) {
            long alpha = 0;
            long betaSquared = 0;
            long square = dot(q, q);
            if (square != 0) {
                Direction present = new Direction(q, inverse(square));
                q = laplacianTimes(subgraph, q);
                for (Direction column : forbidden) {
                    column.removeFrom(q);
                }
                alpha = present.removeFrom(q);
                betaSquared = previous.removeFrom(q);
                previous = present;
            }
            long after = minus(times(minus(POINT, alpha), value), times(betaSquared, before));
            before = value;
            value = after;
        }
        return value;
    }

    private static long[] laplacianTimes(Subgraph subgraph, long[] x) {
        long[] product = new long[x.length];
        for (int node = 0; node < x.length; node++) {
            for (int at = subgraph.start(node); at < subgraph.end(node); at++) {
                product[node] = plus(product[node], minus(x[node], x[subgraph.neighbour(at)]));
            }
        }
        return product;
    }
}
