package dev.ritz.support;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Orders of the indices 0 to n - 1. Of equals, the smaller index comes first. */
public final class Orders {
    private Orders() {}

    public static int[] ascending(int n, IntToLongFunction key) {
        long[] keys = new long[n];
        Arrays.setAll(keys, key);
        int[] order = IntStream.range(0, n).toArray();
        IntArrays.mergeSort(order, (i, j) -> Long.compare(keys[i], keys[j]));
        return order;
    }

    public static int[] descending(double[] values) {
        int[] order = IntStream.range(0, values.length).toArray();
        IntArrays.mergeSort(order, (i, j) -> Double.compare(values[j], values[i]));
        return order;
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
