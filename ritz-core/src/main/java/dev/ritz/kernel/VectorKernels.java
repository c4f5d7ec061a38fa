package dev.ritz.kernel;

import java.util.List;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. Products accumulate by fused multiply-add in index order, in tiles and in their
 * scalar tails alike. {@code reduceLanes} is avoided, since its order of addition changes when the JIT compiles it.
 *
 * <p>A dot product keeps as many running sums as 512 bits hold, in several vectors where they are narrower, so that
 * its bits do not depend on the processor. Training would magnify the difference, and so do a model's quantiles.
 */
final class VectorKernels implements Kernels {
    static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Double> DOUBLES = FLOATS.withLanes(double.class);
    private static final int LANES = FLOATS.length();
    private static final int DOUBLE_LANES = DOUBLES.length();
    private static final int FLOAT_SUMS = 16;
    private static final int DOUBLE_SUMS = 8;

    private static final VectorShuffle<Float> SWAP_EIGHTS = swapping(8);
    private static final VectorShuffle<Float> SWAP_FOURS = swapping(4);
    private static final VectorShuffle<Float> SWAP_TWOS = swapping(2);
    private static final PlainKernels TAILS = new PlainKernels();

    @Override
    public String description() {
        return "Vector API, " + FLOATS.vectorBitSize() + "-bit vectors";
    }

    @Override
    public void multiplyAdd(
            int m,
            int k,
            int n,
            float[] a,
            int aAt,
            int aRowStride,
            int aColumnStride,
            float[] b,
            int bAt,
            float[] c,
            int cAt) {
        VectorProduct.multiplyAdd(m, k, n, a, aAt, aRowStride, aColumnStride, b, bAt, c, cAt);
    }

    @Override
    public void sparseMultiplyAdd(SparseMatrix a, int from, int to, float[] b, int n, float[] c) {
        SparseMatrix.Block block = a.block(from, to);
        for (int row = from; row < to; row++) {
            sparseRow(block, a.start(row) - block.skipped(), a.end(row) - block.skipped(), b, n, c, row * n);
        }
    }

    private static void sparseRow(SparseMatrix.Block a, int start, int end, float[] b, int n, float[] c, int cAt) {
        int[] columns = a.indices();
        float[] values = a.values();
        int j = 0;
        for (; j + 2 * LANES <= n; j += 2 * LANES) {
            FloatVector left = load(c, cAt + j);
            FloatVector right = load(c, cAt + j + LANES);
            for (int at = start; at < end; at++) {
                FloatVector factor = broadcast(values[at]);
                int y = columns[at] * n + j;
                left = factor.fma(load(b, y), left);
                right = factor.fma(load(b, y + LANES), right);
            }
            left.intoArray(c, cAt + j);
            right.intoArray(c, cAt + j + LANES);
        }
        for (; j + LANES <= n; j += LANES) {
            FloatVector sum = load(c, cAt + j);
            for (int at = start; at < end; at++) {
                sum = broadcast(values[at]).fma(load(b, columns[at] * n + j), sum);
            }
            sum.intoArray(c, cAt + j);
        }
        for (; j < n; j++) {
            float sum = c[cAt + j];
            for (int at = start; at < end; at++) {
                sum = Math.fma(values[at], b[columns[at] * n + j], sum);
            }
            c[cAt + j] = sum;
        }
    }

    @Override
    public void transpose(int rows, int columns, float[] from, float[] to) {
        TAILS.transpose(rows, columns, from, to);
    }

    @Override
    public float dot(float[] x, int xAt, float[] y, int yAt, int length) {
        int whole = length & -FLOAT_SUMS;
        float sum = TAILS.dot(x, xAt + whole, y, yAt + whole, length - whole);
        if (whole == 0) {
            return sum;
        }
        FloatVector sums = FloatVector.zero(FLOATS);
        FloatVector from4 = sums;
        FloatVector from8 = sums;
        FloatVector from12 = sums;
        for (int i = 0; i < whole; i += FLOAT_SUMS) {
            sums = load(x, xAt + i).fma(load(y, yAt + i), sums);
            if (LANES <= 8) {
                from8 = load(x, xAt + i + 8).fma(load(y, yAt + i + 8), from8);
            }
            if (LANES <= 4) {
                from4 = load(x, xAt + i + 4).fma(load(y, yAt + i + 4), from4);
                from12 = load(x, xAt + i + 12).fma(load(y, yAt + i + 12), from12);
            }
        }
        // Folding in halves leaves the total in two lanes.
        sums = sums.add(LANES > 8 ? sums.rearrange(SWAP_EIGHTS) : from8);
        sums = sums.add(LANES > 4 ? sums.rearrange(SWAP_FOURS) : from4.add(from12));
        sums = sums.add(sums.rearrange(SWAP_TWOS));
        return sum + (sums.lane(0) + sums.lane(1));
    }

    @Override
    public double dot(double[] x, int xAt, double[] y, int yAt, int length) {
        int whole = length & -DOUBLE_SUMS;
        double sum = TAILS.dot(x, xAt + whole, y, yAt + whole, length - whole);
        return whole == 0 ? sum : sum + wholeDot(x, xAt, y, yAt, whole);
    }

    /** For a length that is a multiple of {@link #DOUBLE_SUMS}. */
    private static double wholeDot(double[] x, int xAt, double[] y, int yAt, int length) {
        DoubleVector sums = DoubleVector.zero(DOUBLES);
        DoubleVector from2 = sums;
        DoubleVector from4 = sums;
        DoubleVector from6 = sums;
        for (int i = 0; i < length; i += DOUBLE_SUMS) {
            sums = load(x, xAt + i).fma(load(y, yAt + i), sums);
            if (DOUBLE_LANES <= 4) {
                from4 = load(x, xAt + i + 4).fma(load(y, yAt + i + 4), from4);
            }
            if (DOUBLE_LANES <= 2) {
                from2 = load(x, xAt + i + 2).fma(load(y, yAt + i + 2), from2);
                from6 = load(x, xAt + i + 6).fma(load(y, yAt + i + 6), from6);
            }
        }
        if (DOUBLE_LANES <= 2) {
            return (total(sums) + total(from2)) + (total(from4) + total(from6));
        }
        return DOUBLE_LANES <= 4 ? total(sums) + total(from4) : total(sums);
    }

    @Override
    public void orthogonalise(double[] x, double[][] basis, int from, int to) {
        for (int last = to - 1; last >= from; last -= 4) {
            int count = Math.min(4, last - from + 1);
            orthogonalise(
                    x,
                    count,
                    basis[last],
                    basis[Math.max(from, last - 1)],
                    basis[Math.max(from, last - 2)],
                    basis[Math.max(from, last - 3)]);
        }
    }

    /** Against the first {@code count} of four vectors, whose products are independent so that none waits. */
    private static void orthogonalise(double[] x, int count, double[] a, double[] b, double[] c, double[] d) {
        int whole = x.length & -DOUBLE_SUMS;
        double alongA = wholeDot(a, 0, x, 0, whole);
        double alongB = count > 1 ? wholeDot(b, 0, x, 0, whole) : 0;
        double alongC = count > 2 ? wholeDot(c, 0, x, 0, whole) : 0;
        double alongD = count > 3 ? wholeDot(d, 0, x, 0, whole) : 0;
        for (int i = whole; i < x.length; i++) {
            alongA += a[i] * x[i];
            alongB += b[i] * x[i];
            alongC += c[i] * x[i];
            alongD += d[i] * x[i];
        }
        subtract(x, alongA, a, count > 1 ? alongB : 0, b, count > 2 ? alongC : 0, c, count > 3 ? alongD : 0, d);
    }

    private static void subtract(
            double[] x,
            double ofA,
            double[] a,
            double ofB,
            double[] b,
            double ofC,
            double[] c,
            double ofD,
            double[] d) {
        int i = 0;
        for (int whole = DOUBLES.loopBound(x.length); i < whole; i += DOUBLE_LANES) {
            DoubleVector first = load(a, i).mul(ofA).add(load(b, i).mul(ofB));
            DoubleVector second = load(c, i).mul(ofC).add(load(d, i).mul(ofD));
            load(x, i).sub(first.add(second)).intoArray(x, i);
        }
        for (; i < x.length; i++) {
            x[i] -= (a[i] * ofA + b[i] * ofB) + (c[i] * ofC + d[i] * ofD);
        }
    }

    /** The sum of the lanes, in a fixed order. */
    private static double total(DoubleVector sums) {
        double total = sums.lane(0) + sums.lane(1);
        if (DOUBLE_LANES > 2) {
            total += sums.lane(2) + sums.lane(3);
        }
        if (DOUBLE_LANES > 4) {
            total += (sums.lane(4) + sums.lane(5)) + (sums.lane(6) + sums.lane(7));
        }
        return total;
    }

    @Override
    public void diagonalise(List<Tridiagonal> problems) {
        VectorTridiagonals.diagonalise(problems);
    }

    @Override
    public void scale(Quantiles columns, float[] values, float[] quantiles, float[] logarithms) {
        VectorQuantiles.scale(columns, values, quantiles, logarithms);
    }

    @Override
    public void addScaled(float scale, float[] x, int xAt, float[] y, int yAt, int length) {
        FloatVector factor = broadcast(scale);
        int i = 0;
        for (int whole = FLOATS.loopBound(length); i < whole; i += LANES) {
            factor.fma(load(x, xAt + i), load(y, yAt + i)).intoArray(y, yAt + i);
        }
        for (; i < length; i++) {
            y[yAt + i] = Math.fma(scale, x[xAt + i], y[yAt + i]);
        }
    }

    @Override
    public void addScaled(double scale, double[] x, int xAt, double[] y, int yAt, int length) {
        DoubleVector factor = DoubleVector.broadcast(DOUBLES, scale);
        int i = 0;
        for (int whole = DOUBLES.loopBound(length); i < whole; i += DOUBLE_LANES) {
            factor.fma(load(x, xAt + i), load(y, yAt + i)).intoArray(y, yAt + i);
        }
        for (; i < length; i++) {
            y[yAt + i] = Math.fma(scale, x[xAt + i], y[yAt + i]);
        }
    }

    @Override
    public void addProduct(float[] x, int xAt, float[] y, int yAt, float[] z, int zAt, int length) {
        int i = 0;
        for (int whole = FLOATS.loopBound(length); i < whole; i += LANES) {
            load(x, xAt + i).fma(load(y, yAt + i), load(z, zAt + i)).intoArray(z, zAt + i);
        }
        for (; i < length; i++) {
            z[zAt + i] = Math.fma(x[xAt + i], y[yAt + i], z[zAt + i]);
        }
    }

    @Override
    public void gate(float slope, float[] x, float[] y, float[] z) {
        int i = 0;
        for (int whole = FLOATS.loopBound(x.length); i < whole; i += LANES) {
            FloatVector open = load(y, i);
            open.mul(slope)
                    .blend(open, load(x, i).compare(VectorOperators.GT, 0f))
                    .intoArray(z, i);
        }
        for (; i < x.length; i++) {
            z[i] = x[i] > 0 ? y[i] : slope * y[i];
        }
    }

    @Override
    public void tanh(float[] x, float[] y, int length) {
        int i = 0;
        for (int whole = FLOATS.loopBound(length); i < whole; i += LANES) {
            FloatVector half = load(x, i)
                    .min(RationalTanh.SATURATION)
                    .max(-RationalTanh.SATURATION)
                    .mul(0.5f);
            FloatVector s = half.mul(half);
            FloatVector p = s.mul(RationalTanh.P4).add(RationalTanh.P3).mul(s).add(RationalTanh.P2);
            p = p.mul(s).add(RationalTanh.P1).mul(s).add(1f).mul(half);
            FloatVector q = s.mul(RationalTanh.Q4).add(RationalTanh.Q3).mul(s).add(RationalTanh.Q2);
            q = q.mul(s).add(RationalTanh.Q1).mul(s).add(1f);
            p.mul(q).mul(2f).div(p.mul(p).add(q.mul(q))).intoArray(y, i);
        }
        for (; i < length; i++) {
            y[i] = RationalTanh.of(x[i]);
        }
    }

    @Override
    public void countGreater(float[] keys, int count, float[] greater) {
        FloatVector zero = FloatVector.zero(FLOATS);
        FloatVector one = broadcast(1);
        for (int i = 0; i < count; i += 2 * LANES) {
            FloatVector left = load(keys, i);
            FloatVector right = load(keys, i + LANES);
            FloatVector overLeft = zero;
            FloatVector overRight = zero;
            for (int j = 0; j < count; j++) {
                FloatVector key = broadcast(keys[j]);
                overLeft = overLeft.add(zero.blend(one, left.lt(key)));
                overRight = overRight.add(zero.blend(one, right.lt(key)));
            }
            overLeft.intoArray(greater, i);
            overRight.intoArray(greater, i + LANES);
        }
    }

    @Override
    public void adam(AdamStep step, float[] weights, float[] gradient, float[] mean, float[] square, int from, int to) {
        FloatVector zero = FloatVector.zero(FLOATS);
        int i = from;
        for (; i + LANES <= to; i += LANES) {
            FloatVector g = load(gradient, i);
            FloatVector m = load(mean, i).mul(step.beta1()).add(g.mul(1 - step.beta1()));
            FloatVector v = load(square, i).mul(step.beta2()).add(g.mul(g).mul(1 - step.beta2()));
            FloatVector change = m.mul(step.rate()).div(v.sqrt().add(step.epsilon()));
            load(weights, i).mul(step.keep()).sub(change).intoArray(weights, i);
            m.blend(zero, m.abs().lt(AdamStep.NEGLIGIBLE)).intoArray(mean, i);
            v.blend(zero, v.lt(AdamStep.NEGLIGIBLE)).intoArray(square, i);
            zero.intoArray(gradient, i);
        }
        TAILS.adam(step, weights, gradient, mean, square, i, to);
    }

    private static VectorShuffle<Float> swapping(int distance) {
        return VectorShuffle.fromOp(FLOATS, lane -> (lane ^ distance) % LANES);
    }

    private static FloatVector broadcast(float value) {
        return FloatVector.broadcast(FLOATS, value);
    }

    private static FloatVector load(float[] values, int at) {
        return FloatVector.fromArray(FLOATS, values, at);
    }

    private static DoubleVector load(double[] values, int at) {
        return DoubleVector.fromArray(DOUBLES, values, at);
    }
}
