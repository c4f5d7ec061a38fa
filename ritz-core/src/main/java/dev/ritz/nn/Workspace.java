package dev.ritz.nn;

import dev.ritz.kernel.Matrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The memory of one training pass after another, on one thread. Passes ask for the same things in the same order, so
 * each request gets the array that it got the last time, which is still in the processor's cache.
 */
public final class Workspace {
    /** A matrix with more elements would not stay in the cache, and is freed as soon as its pass is done with it. */
    private static final int LARGEST_MATRIX = 1 << 16;

    private final List<float[]> matrices = new ArrayList<>();
    private final List<float[]> floats = new ArrayList<>();
    private final List<int[]> ints = new ArrayList<>();
    private int matricesLent;
    private int floatsLent;
    private int intsLent;

    /** Takes back all that was lent. */
    void reclaim() {
        matricesLent = 0;
        floatsLent = 0;
        intsLent = 0;
    }

    Matrix matrix(int rows, int columns, boolean cleared) {
        if ((long) rows * columns > LARGEST_MATRIX) {
            return new Matrix(rows, columns);
        }
        int length = rows * columns;
        if (matricesLent == matrices.size()) {
            matrices.add(new float[length]);
        } else if (matrices.get(matricesLent).length != length) {
            matrices.set(matricesLent, new float[length]);
        } else if (cleared) {
            Arrays.fill(matrices.get(matricesLent), 0);
        }
        return new Matrix(rows, columns, matrices.get(matricesLent++));
    }

    float[] floats(int least) {
        if (floatsLent == floats.size()) {
            floats.add(new float[least]);
        } else if (floats.get(floatsLent).length < least) {
            floats.set(floatsLent, new float[least]);
        }
        return floats.get(floatsLent++);
    }

    int[] ints(int least) {
        if (intsLent == ints.size()) {
            ints.add(new int[least]);
        } else if (ints.get(intsLent).length < least) {
            ints.set(intsLent, new int[least]);
        }
        return ints.get(intsLent++);
    }
}
