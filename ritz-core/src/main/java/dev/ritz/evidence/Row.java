package dev.ritz.evidence;

import dev.ritz.kernel.Matrix;

/** Fills a matrix number by number, row after row. */
final class Row {
    private final float[] values;
    private int at;

    Row(Matrix matrix) {
        values = matrix.values();
    }

    void add(double value) {
        values[at++] = (float) value;
    }
}
