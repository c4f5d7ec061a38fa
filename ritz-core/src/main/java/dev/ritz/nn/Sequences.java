package dev.ritz.nn;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;

/** Differentiable operations on sequences of one length that are stacked in a matrix, a row for each place. */
public final class Sequences {
    private Sequences() {}

    /** Max pooling: row i of the result has the larger elements of rows 2i and 2i + 1. */
    public static Tensor maxOfPairs(Tensor x) {
        int width = x.columns();
        float[] values = x.values();
        Matrix larger = x.tape().matrix(x.rows() / 2, width);
        int[] origins = x.tape().ints(larger.values().length);
        for (int row = 0, to = 0; row < larger.rows(); row++) {
            for (int first = 2 * row * width; first < (2 * row + 1) * width; first++, to++) {
                // The sign of the difference picks the row, since a branch here would be mispredicted at random.
                origins[to] = first + (width & Float.floatToRawIntBits(values[first] - values[first + width]) >> 31);
                larger.values()[to] = values[origins[to]];
            }
        }
        return x.tape()
                .record(
                        larger,
                        upstream -> {
                            float[] gradient = x.gradient().values();
                            for (int i = 0; i < upstream.values().length; i++) {
                                gradient[origins[i]] += upstream.values()[i];
                            }
                        },
                        x);
    }

    /**
     * Each run of {@code span} places within a sequence of {@code length}, as one row. A {@link Linear} layer on the
     * result is a one-dimensional convolution.
     */
    public static Tensor windows(Tensor x, int length, int span) {
        int perSequence = length - span + 1;
        int count = x.rows() / length * perSequence;
        Matrix windows = x.tape().matrix(count, span * x.columns());
        int width = windows.columns();
        int[] origins = x.tape().ints(count);
        for (int window = 0; window < count; window++) {
            origins[window] = (window / perSequence * length + window % perSequence) * x.columns();
            System.arraycopy(x.values(), origins[window], windows.values(), window * width, width);
        }
        return x.tape()
                .record(
                        windows,
                        upstream -> {
                            float[] gradient = x.gradient().values();
                            for (int window = 0; window < count; window++) {
                                Kernels.ACTIVE.addScaled(
                                        1f, upstream.values(), window * width, gradient, origins[window], width);
                            }
                        },
                        x);
    }
}
