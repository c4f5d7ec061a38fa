package dev.ritz.evidence;

import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Values as ranks, which makes their unit, offset and outliers irrelevant. */
final class Ranks {
    private Ranks() {}

    /** For each value, the share of all that are above it, equals counting half: strictly between 0 and 1. */
    static double[] shareAbove(int count, IntToDoubleFunction value) {
        double[] values = new double[count];
        Arrays.setAll(values, value);
        int[] order = Orders.descending(values);
        double[] shares = new double[count];
        for (int from = 0, to = 0; from < count; from = to) {
            while (to < count && values[order[to]] == values[order[from]]) {
                to++;
            }
            for (int i = from; i < to; i++) {
                shares[order[i]] = (from + to) / (2.0 * count);
            }
        }
        return shares;
    }
}
