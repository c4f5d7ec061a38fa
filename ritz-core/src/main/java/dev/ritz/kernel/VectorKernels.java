package dev.ritz.kernel;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. Products accumulate by fused multiply-add in index order, in tiles and in their
 * scalar tails alike. {@code reduceLanes} is avoided, since its order of addition changes when the JIT compiles it.
 */
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();
    private static final int DOUBLE_LANES = DOUBLES.length();
    /** Rows of B in one pass: a strip of them, two vectors wide, stays in the first-level cache. */
    private static final int DEPTH = 128;
    /** Rows of A in one pass, which stay in the second-level cache while the strips go by. */
    private static final int HEIGHT = 256;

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
        // The rows of a wide B fall on few cache sets, so a strip that is used often is first copied together.
        float[] strip = n > 4 * LANES && m >= 32 ? new float[DEPTH * 2 * LANES] : null;
        for (int top = 0; top < m; top += HEIGHT) {
            int rows = Math.min(HEIGHT, m - top);
            for (int p = 0; p < k; p += DEPTH) {
                int depth = Math.min(DEPTH, k - p);
                int aBlock = aAt + top * aRowStride + p * aColumnStride;
                int bBlock = bAt + p * n;
                int cBlock = cAt + top * n;
                int j = 0;
                for (; j + 2 * LANES <= n; j += 2 * LANES) {
                    if (strip == null) {
                        wideStrip(
                                rows, depth, a, aBlock, aRowStride, aColumnStride, b, bBlock + j, n, c, cBlock + j, n);
                    } else {
                        for (int q = 0; q < depth; q++) {
                            System.arraycopy(b, bBlock + q * n + j, strip, q * 2 * LANES, 2 * LANES);
                        }
                        wideStrip(
                                rows,
                                depth,
                                a,
                                aBlock,
                                aRowStride,
                                aColumnStride,
                                strip,
                                0,
                                2 * LANES,
                                c,
                                cBlock + j,
                                n);
                    }
                }
                for (; j + LANES <= n; j += LANES) {
                    narrowStrip(rows, depth, a, aBlock, aRowStride, aColumnStride, b, bBlock + j, c, cBlock + j, n);
                }
                for (; j < n; j++) {
                    column(rows, depth, a, aBlock, aRowStride, aColumnStride, b, bBlock + j, c, cBlock + j, n);
                }
            }
        }
    }

    /** Two vectors of columns, four rows at a time: eight independent sums hide the latency of the multiply-add. */
    private static void wideStrip(
            int m,
            int k,
            float[] a,
            int aAt,
            int down,
            int across,
            float[] b,
            int bAt,
            int bStride,
            float[] c,
            int cAt,
            int n) {
        int i = 0;
        for (; i + 4 <= m; i += 4) {
            tile(k, a, aAt + i * down, down, across, b, bAt, bStride, c, cAt + i * n, n);
        }
        for (; i < m; i++) {
            int row = cAt + i * n;
            FloatVector left = load(c, row);
            FloatVector right = load(c, row + LANES);
            for (int p = 0, x = aAt + i * down, y = bAt; p < k; p++, x += across, y += bStride) {
                FloatVector factor = broadcast(a[x]);
                left = factor.fma(load(b, y), left);
                right = factor.fma(load(b, y + LANES), right);
            }
            left.intoArray(c, row);
            right.intoArray(c, row + LANES);
        }
    }

    private static void tile(
            int k,
            float[] a,
            int aAt,
            int down,
            int across,
            float[] b,
            int bAt,
            int bStride,
            float[] c,
            int cAt,
            int n) {
        FloatVector left0 = load(c, cAt);
        FloatVector right0 = load(c, cAt + LANES);
        FloatVector left1 = load(c, cAt + n);
        FloatVector right1 = load(c, cAt + n + LANES);
        FloatVector left2 = load(c, cAt + 2 * n);
        FloatVector right2 = load(c, cAt + 2 * n + LANES);
        FloatVector left3 = load(c, cAt + 3 * n);
        FloatVector right3 = load(c, cAt + 3 * n + LANES);
        for (int p = 0, x = aAt, y = bAt; p < k; p++, x += across, y += bStride) {
            FloatVector left = load(b, y);
            FloatVector right = load(b, y + LANES);
            FloatVector factor = broadcast(a[x]);
            left0 = factor.fma(left, left0);
            right0 = factor.fma(right, right0);
            factor = broadcast(a[x + down]);
            left1 = factor.fma(left, left1);
            right1 = factor.fma(right, right1);
            factor = broadcast(a[x + 2 * down]);
            left2 = factor.fma(left, left2);
            right2 = factor.fma(right, right2);
            factor = broadcast(a[x + 3 * down]);
            left3 = factor.fma(left, left3);
            right3 = factor.fma(right, right3);
        }
        left0.intoArray(c, cAt);
        right0.intoArray(c, cAt + LANES);
        left1.intoArray(c, cAt + n);
        right1.intoArray(c, cAt + n + LANES);
        left2.intoArray(c, cAt + 2 * n);
        right2.intoArray(c, cAt + 2 * n + LANES);
        left3.intoArray(c, cAt + 3 * n);
        right3.intoArray(c, cAt + 3 * n + LANES);
    }

    /** One vector of columns. */
    private static void narrowStrip(
            int m, int k, float[] a, int aAt, int down, int across, float[] b, int bAt, float[] c, int cAt, int n) {
        int i = 0;
        for (; i + 4 <= m; i += 4) {
            int row = cAt + i * n;
            FloatVector sum0 = load(c, row);
            FloatVector sum1 = load(c, row + n);
            FloatVector sum2 = load(c, row + 2 * n);
            FloatVector sum3 = load(c, row + 3 * n);
            for (int p = 0, x = aAt + i * down, y = bAt; p < k; p++, x += across, y += n) {
                FloatVector values = load(b, y);
                sum0 = broadcast(a[x]).fma(values, sum0);
                sum1 = broadcast(a[x + down]).fma(values, sum1);
                sum2 = broadcast(a[x + 2 * down]).fma(values, sum2);
                sum3 = broadcast(a[x + 3 * down]).fma(values, sum3);
            }
            sum0.intoArray(c, row);
            sum1.intoArray(c, row + n);
            sum2.intoArray(c, row + 2 * n);
            sum3.intoArray(c, row + 3 * n);
        }
        for (; i < m; i++) {
            FloatVector sum = load(c, cAt + i * n);
            for (int p = 0, x = aAt + i * down, y = bAt; p < k; p++, x += across, y += n) {
                sum = broadcast(a[x]).fma(load(b, y), sum);
            }
            sum.intoArray(c, cAt + i * n);
        }
    }

    /** One of the columns that fill no vector. */
    private static void column(
            int m, int k, float[] a, int aAt, int down, int across, float[] b, int bAt, float[] c, int cAt, int n) {
        for (int i = 0; i < m; i++) {
            float sum = c[cAt + i * n];
            for (int p = 0, x = aAt + i * down, y = bAt; p < k; p++, x += across, y += n) {
                sum = Math.fma(a[x], b[y], sum);
            }
            c[cAt + i * n] = sum;
        }
    }

    @Override
    public void sparseMultiplyAdd(SparseMatrix a, int from, int to, float[] b, int n, float[] c) {
        for (int row = from; row < to; row++) {
            sparseRow(a, a.start(row), a.end(row), b, n, c, row * n);
        }
    }

    private static void sparseRow(SparseMatrix a, int start, int end, float[] b, int n, float[] c, int cAt) {
        int j = 0;
        for (; j + 2 * LANES <= n; j += 2 * LANES) {
            FloatVector left = load(c, cAt + j);
            FloatVector right = load(c, cAt + j + LANES);
            for (int at = start; at < end; at++) {
                FloatVector factor = broadcast(a.value(at));
                int y = a.column(at) * n + j;
                left = factor.fma(load(b, y), left);
                right = factor.fma(load(b, y + LANES), right);
            }
            left.intoArray(c, cAt + j);
            right.intoArray(c, cAt + j + LANES);
        }
        for (; j + LANES <= n; j += LANES) {
            FloatVector sum = load(c, cAt + j);
            for (int at = start; at < end; at++) {
                sum = broadcast(a.value(at)).fma(load(b, a.column(at) * n + j), sum);
            }
            sum.intoArray(c, cAt + j);
        }
        for (; j < n; j++) {
            float sum = c[cAt + j];
            for (int at = start; at < end; at++) {
                sum = Math.fma(a.value(at), b[a.column(at) * n + j], sum);
            }
            c[cAt + j] = sum;
        }
    }

    @Override
    public float dot(float[] x, int xAt, float[] y, int yAt, int length) {
        int whole = FLOATS.loopBound(length);
        float sum = TAILS.dot(x, xAt + whole, y, yAt + whole, length - whole);
        if (whole == 0) {
            return sum;
        }
        FloatVector sums = FloatVector.zero(FLOATS);
        for (int i = 0; i < whole; i += LANES) {
            sums = load(x, xAt + i).fma(load(y, yAt + i), sums);
        }
        // Folding leaves the lanes' sum in two of them, added in a fixed order.
        if (LANES > 8) {
            sums = sums.add(sums.rearrange(SWAP_EIGHTS));
        }
        if (LANES > 4) {
            sums = sums.add(sums.rearrange(SWAP_FOURS));
        }
        sums = sums.add(sums.rearrange(SWAP_TWOS));
        return sum + (sums.lane(0) + sums.lane(1));
    }

    @Override
    public double dot(double[] x, int xAt, double[] y, int yAt, int length) {
        int whole = DOUBLES.loopBound(length);
        double sum = TAILS.dot(x, xAt + whole, y, yAt + whole, length - whole);
        if (whole == 0) {
            return sum;
        }
        DoubleVector sums = DoubleVector.zero(DOUBLES);
        for (int i = 0; i < whole; i += DOUBLE_LANES) {
            sums = load(x, xAt + i).fma(load(y, yAt + i), sums);
        }
        double[] lanes = new double[DOUBLE_LANES];
        sums.intoArray(lanes, 0);
        for (double lane : lanes) {
            sum += lane;
        }
        return sum;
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
    public void addGated(float slope, float[] x, float[] y, float[] z) {
        int i = 0;
        for (int whole = FLOATS.loopBound(x.length); i < whole; i += LANES) {
            FloatVector open = load(y, i);
            open.mul(slope)
                    .blend(open, load(x, i).compare(VectorOperators.GT, 0f))
                    .add(load(z, i))
                    .intoArray(z, i);
        }
        for (; i < x.length; i++) {
            z[i] += x[i] > 0 ? y[i] : slope * y[i];
        }
    }

    @Override
    public void tanh(float[] x, float[] y) {
        int i = 0;
        for (int whole = FLOATS.loopBound(x.length); i < whole; i += LANES) {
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
        for (; i < x.length; i++) {
            y[i] = RationalTanh.of(x[i]);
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
