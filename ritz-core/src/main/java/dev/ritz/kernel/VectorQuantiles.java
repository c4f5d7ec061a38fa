package dev.ritz.kernel;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/** {@link Quantiles} on the Vector API, a column in each lane. Every operation is that of the plain loop, and so are the bits. */
final class VectorQuantiles {
    private static final int LANES = VectorKernels.FLOATS.length();

    private VectorQuantiles() {}

    static void scale(Quantiles columns, float[] values, float[] quantiles, float[] logarithms) {
        float[] open = new float[Quantiles.KNOTS / 2 * LANES];
        for (int at = 0; at < columns.width(); at += LANES) {
            quantiles(columns.table(), columns.width(), open, values, quantiles, at);
            load(values, at)
                    .div(load(columns.table(), Quantiles.UNIT * columns.width() + at))
                    .intoArray(logarithms, at);
        }
        // Java 17 boxes a vector whose bits are taken as ints.
        for (int column = 0; column < columns.width(); column++) {
            logarithms[column] = Quantiles.signedLog(logarithms[column]);
        }
        for (int at = 0; at < columns.width(); at += LANES) {
            standardise(columns.table(), columns.width(), logarithms, at);
        }
    }

    /** A binary search. Lanes cannot read from different places, so each step copies to {@code open} the half of the knots that is left to each. */
    private static void quantiles(float[] table, int width, float[] open, float[] values, float[] out, int at) {
        FloatVector value = load(values, at);
        FloatVector first = load(table, Quantiles.FIRST_KNOT * width + at);
        FloatVector low = first;
        FloatVector high = load(table, (Quantiles.FIRST_KNOT + Quantiles.KNOTS - 1) * width + at);
        FloatVector below = broadcast(0);
        float[] knots = table;
        for (int step = Quantiles.KNOTS / 2, start = Quantiles.FIRST_KNOT * width + at, stride = width;
                step > 0;
                step /= 2) {
            FloatVector pivot = load(knots, start + step * stride);
            VectorMask<Float> passed = pivot.lt(value);
            low = low.blend(pivot, passed);
            high = pivot.blend(high, passed);
            below = below.blend(below.add(broadcast(step)), passed);
            for (int k = 1; k < step; k++) {
                load(knots, start + k * stride)
                        .blend(load(knots, start + (step + k) * stride), passed)
                        .intoArray(open, k * LANES);
            }
            knots = open;
            start = 0;
            stride = LANES;
        }
        FloatVector between = below.add(value.sub(low).div(high.sub(low)));
        below.blend(between, first.lt(value))
                .blend(below, high.lt(value))
                .mul(3f)
                .div((float) (Quantiles.KNOTS - 1))
                .sub(1.5f)
                .intoArray(out, at);
    }

    private static void standardise(float[] table, int width, float[] logarithms, int at) {
        FloatVector standard = load(logarithms, at)
                .sub(load(table, Quantiles.MEAN * width + at))
                .div(load(table, Quantiles.DEVIATION * width + at));
        FloatVector most = broadcast(Quantiles.MOST_DEVIATIONS);
        FloatVector least = broadcast(-Quantiles.MOST_DEVIATIONS);
        standard.blend(most, most.lt(standard)).blend(least, standard.lt(least)).intoArray(logarithms, at);
    }

    private static FloatVector broadcast(float value) {
        return FloatVector.broadcast(VectorKernels.FLOATS, value);
    }

    private static FloatVector load(float[] values, int at) {
        return FloatVector.fromArray(VectorKernels.FLOATS, values, at);
    }
}
