package dev.ritz.expressivity;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * A multiset of equally long lists of Ritz values. Two are compared by matching their lists within a tolerance, never by
 * rounding, which would part two copies of a value that lies on the edge of a cell.
 */
final class Signature {
    static final double TOLERANCE = 1e-6;

    /** In ascending order of their keys. */
    private final double[][] lists;

    private final double[] keys;
    private final double meanKey;
    private final long fingerprint;

    /** Signatures with one fingerprint are equal in exact arithmetic, whatever round-off has done to their lists. */
    Signature(List<double[]> unordered, long fingerprint) {
        this.fingerprint = fingerprint;
        lists = unordered.toArray(double[][]::new);
        Arrays.sort(lists, Comparator.comparingDouble(Signature::key));
        keys = Arrays.stream(lists).mapToDouble(Signature::key).toArray();
        meanKey = Arrays.stream(keys).average().orElse(0);
    }

    /** A weighted mean, so lists that match have keys within the tolerance. Unlike the plain mean, it is no trace. */
    private static double key(double[] values) {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += (2 * i + 1) * values[i];
        }
        return sum / (values.length * values.length);
    }

    /** A number in which signatures whose lists match differ by at most the tolerance. */
    double summary() {
        return meanKey;
    }

    long fingerprint() {
        return fingerprint;
    }

    boolean matches(Signature other) {
        return fingerprint == other.fingerprint || listsMatch(other);
    }

    boolean listsMatch(Signature other) {
        if (lists.length != other.lists.length) {
            return false;
        }
        BitSet taken = new BitSet();
        for (int i = 0, firstFree = 0; i < lists.length; i++) {
            firstFree = taken.nextClearBit(firstFree);
            int partner = firstFree;
            while (partner < lists.length && !close(lists[i], other.lists[partner])) {
                if (Math.abs(other.keys[partner] - keys[i]) > TOLERANCE) {
                    return false;
                }
                partner = taken.nextClearBit(partner + 1);
            }
            if (partner == lists.length) {
                return false;
            }
            taken.set(partner);
        }
        return true;
    }

    private static boolean close(double[] a, double[] b) {
        for (int i = 0; i < a.length; i++) {
            if (Math.abs(a[i] - b[i]) > TOLERANCE) {
                return false;
            }
        }
        return true;
    }
}
