package dev.ritz.support;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;

/** Orders of the indices 0 to n - 1. Of equals, the smaller index comes first. */
public final class Orders {
    private Orders() {}

    public static int[] ascending(int n, IntToLongFunction key) {
        long[] keys = new long[n];
        long[] indices = new long[n];
        for (int i = 0; i < n; i++) {
            keys[i] = key.applyAsLong(i);
            indices[i] = i;
        }
        LongArrays.radixSort(keys, indices);
        int[] order = new int[n];
        Arrays.setAll(order, i -> (int) indices[i]);
        return order;
    }

    /** In the reverse of the order of {@link Double#compare}. */
    public static int[] descending(double[] values) {
        return ascending(values.length, i -> {
            long bits = Double.doubleToLongBits(values[i]);
            return ~(bits ^ ((bits >> 63) & Long.MAX_VALUE));
        });
    }

    public static int[] shuffled(int n, SplittableRandom random) {
        int[] order = new int[n];
        for (int i = 0; i < n; i++) {
            int j = random.nextInt(i + 1);
            order[i] = order[j];
            order[j] = i;
        }
        return order;
    }
}
