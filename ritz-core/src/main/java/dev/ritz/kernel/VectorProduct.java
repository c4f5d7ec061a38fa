package dev.ritz.kernel;

import jdk.incubator.vector.FloatVector;

/**
 * The dense product on the Vector API, in tiles whose sums stay in registers. Every element accumulates by fused
 * multiply-add in index order, whatever tile it falls in.
 *
 * <p>A tile that lacks rows repeats its last one, and so stores the same sums twice. That is as fast as a loop over one
 * row, which waits for each multiply-add, and leaves less for the JIT to compile.
 */
final class VectorProduct {
    private static final int LANES = VectorKernels.FLOATS.length();
    /** Rows of B in one pass: a strip of them, two vectors wide, stays in the first-level cache. */
    private static final int DEPTH = 128;
    /** Rows of A in one pass, which stay in the second-level cache while the strips go by. */
    private static final int HEIGHT = 256;

    /** AVX-512 has 32 vector registers; in the 16 of AVX2, the sums of a large tile would not fit. */
    private static final boolean MANY_REGISTERS = LANES == 16;

    private static final int LARGE_TILE_ROWS = 8;
    private static final int WIDE_TILE_ROWS = 4;
    private static final int NARROW_TILE_ROWS = 8;
    /** Columns that fill no vector are padded to one if rows and columns are both at least this many. */
    private static final int WORTH_PADDING = 4;

    private VectorProduct() {}

    /** See {@link Kernels#multiplyAdd}. */
    static void multiplyAdd(
            int m, int k, int n, float[] a, int aAt, int down, int across, float[] b, int bAt, float[] c, int cAt) {
        // The rows of a wide B fall on few cache sets, so a strip that is used often is first copied together.
        float[] strip = n > 8 * LANES && m >= 32 ? new float[Math.min(k, DEPTH) * 2 * LANES] : null;
        for (int top = 0; top < m; top += HEIGHT) {
            int rows = Math.min(HEIGHT, m - top);
            for (int p = 0; p < k; p += DEPTH) {
                int depth = Math.min(DEPTH, k - p);
                int x = aAt + top * down + p * across;
                int y = bAt + p * n;
                int z = cAt + top * n;
                int j = 0;
                for (; j + 2 * LANES <= n; j += 2 * LANES) {
                    if (strip == null) {
                        wideStrip(rows, depth, a, x, down, across, b, y + j, n, c, z + j, n);
                    } else {
                        copy(depth, 2 * LANES, b, y + j, n, strip, 0, 2 * LANES);
                        wideStrip(rows, depth, a, x, down, across, strip, 0, 2 * LANES, c, z + j, n);
                    }
                }
                if (j + LANES <= n) {
                    narrowStrip(rows, depth, a, x, down, across, b, y + j, n, c, z + j, n);
                    j += LANES;
                }
                if (j < n) {
                    lastColumns(rows, depth, n - j, a, x, down, across, b, y + j, c, z + j, n);
                }
            }
        }
    }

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
            int cStride) {
        int i = 0;
        for (; MANY_REGISTERS && i + LARGE_TILE_ROWS <= m; i += LARGE_TILE_ROWS) {
            largeTile(k, a, aAt + i * down, down, across, b, bAt, bStride, c, cAt + i * cStride, cStride);
        }
        for (; i < m; i += WIDE_TILE_ROWS) {
            wideTile(m - i, k, a, aAt + i * down, down, across, b, bAt, bStride, c, cAt + i * cStride, cStride);
        }
    }

    private static void narrowStrip(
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
            int cStride) {
        for (int i = 0; i < m; i += NARROW_TILE_ROWS) {
            narrowTile(m - i, k, a, aAt + i * down, down, across, b, bAt, bStride, c, cAt + i * cStride, cStride);
        }
    }

    /** Two vectors of columns by eight rows, which spends fewer loads and index checks on each multiply-add. */
    private static void largeTile(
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
            int cStride) {
        FloatVector left0 = load(c, cAt);
        FloatVector right0 = load(c, cAt + LANES);
        FloatVector left1 = load(c, cAt + cStride);
        FloatVector right1 = load(c, cAt + cStride + LANES);
        FloatVector left2 = load(c, cAt + 2 * cStride);
        FloatVector right2 = load(c, cAt + 2 * cStride + LANES);
        FloatVector left3 = load(c, cAt + 3 * cStride);
        FloatVector right3 = load(c, cAt + 3 * cStride + LANES);
        FloatVector left4 = load(c, cAt + 4 * cStride);
        FloatVector right4 = load(c, cAt + 4 * cStride + LANES);
        FloatVector left5 = load(c, cAt + 5 * cStride);
        FloatVector right5 = load(c, cAt + 5 * cStride + LANES);
        FloatVector left6 = load(c, cAt + 6 * cStride);
        FloatVector right6 = load(c, cAt + 6 * cStride + LANES);
        FloatVector left7 = load(c, cAt + 7 * cStride);
        FloatVector right7 = load(c, cAt + 7 * cStride + LANES);
        for (int p = 0, x = aAt, y = bAt; p < k; p++, x += across, y += bStride) {
            FloatVector left = load(b, y);
            FloatVector right = load(b, y + LANES);
            FloatVector factor0 = broadcast(a[x]);
            left0 = factor0.fma(left, left0);
            right0 = factor0.fma(right, right0);
            FloatVector factor1 = broadcast(a[x + down]);
            left1 = factor1.fma(left, left1);
            right1 = factor1.fma(right, right1);
            FloatVector factor2 = broadcast(a[x + 2 * down]);
            left2 = factor2.fma(left, left2);
            right2 = factor2.fma(right, right2);
            FloatVector factor3 = broadcast(a[x + 3 * down]);
            left3 = factor3.fma(left, left3);
            right3 = factor3.fma(right, right3);
            FloatVector factor4 = broadcast(a[x + 4 * down]);
            left4 = factor4.fma(left, left4);
            right4 = factor4.fma(right, right4);
            FloatVector factor5 = broadcast(a[x + 5 * down]);
            left5 = factor5.fma(left, left5);
            right5 = factor5.fma(right, right5);
            FloatVector factor6 = broadcast(a[x + 6 * down]);
            left6 = factor6.fma(left, left6);
            right6 = factor6.fma(right, right6);
            FloatVector factor7 = broadcast(a[x + 7 * down]);
            left7 = factor7.fma(left, left7);
            right7 = factor7.fma(right, right7);
        }
        left0.intoArray(c, cAt);
        right0.intoArray(c, cAt + LANES);
        left1.intoArray(c, cAt + cStride);
        right1.intoArray(c, cAt + cStride + LANES);
        left2.intoArray(c, cAt + 2 * cStride);
        right2.intoArray(c, cAt + 2 * cStride + LANES);
        left3.intoArray(c, cAt + 3 * cStride);
        right3.intoArray(c, cAt + 3 * cStride + LANES);
        left4.intoArray(c, cAt + 4 * cStride);
        right4.intoArray(c, cAt + 4 * cStride + LANES);
        left5.intoArray(c, cAt + 5 * cStride);
        right5.intoArray(c, cAt + 5 * cStride + LANES);
        left6.intoArray(c, cAt + 6 * cStride);
        right6.intoArray(c, cAt + 6 * cStride + LANES);
        left7.intoArray(c, cAt + 7 * cStride);
        right7.intoArray(c, cAt + 7 * cStride + LANES);
    }

    /** Two vectors of columns by four rows: eight independent sums hide the latency of the multiply-add. */
    private static void wideTile(
            int rows,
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
            int cStride) {
        int row1 = Math.min(1, rows - 1);
        int row2 = Math.min(2, rows - 1);
        int row3 = Math.min(3, rows - 1);
        FloatVector left0 = load(c, cAt);
        FloatVector right0 = load(c, cAt + LANES);
        FloatVector left1 = load(c, cAt + row1 * cStride);
        FloatVector right1 = load(c, cAt + row1 * cStride + LANES);
        FloatVector left2 = load(c, cAt + row2 * cStride);
        FloatVector right2 = load(c, cAt + row2 * cStride + LANES);
        FloatVector left3 = load(c, cAt + row3 * cStride);
        FloatVector right3 = load(c, cAt + row3 * cStride + LANES);
        for (int p = 0, x = aAt, y = bAt; p < k; p++, x += across, y += bStride) {
            FloatVector left = load(b, y);
            FloatVector right = load(b, y + LANES);
            FloatVector factor0 = broadcast(a[x]);
            left0 = factor0.fma(left, left0);
            right0 = factor0.fma(right, right0);
            FloatVector factor1 = broadcast(a[x + row1 * down]);
            left1 = factor1.fma(left, left1);
            right1 = factor1.fma(right, right1);
            FloatVector factor2 = broadcast(a[x + row2 * down]);
            left2 = factor2.fma(left, left2);
            right2 = factor2.fma(right, right2);
            FloatVector factor3 = broadcast(a[x + row3 * down]);
            left3 = factor3.fma(left, left3);
            right3 = factor3.fma(right, right3);
        }
        left0.intoArray(c, cAt);
        right0.intoArray(c, cAt + LANES);
        left1.intoArray(c, cAt + row1 * cStride);
        right1.intoArray(c, cAt + row1 * cStride + LANES);
        left2.intoArray(c, cAt + row2 * cStride);
        right2.intoArray(c, cAt + row2 * cStride + LANES);
        left3.intoArray(c, cAt + row3 * cStride);
        right3.intoArray(c, cAt + row3 * cStride + LANES);
    }

    /** One vector of columns by eight rows. */
    private static void narrowTile(
            int rows,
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
            int cStride) {
        int row1 = Math.min(1, rows - 1);
        int row2 = Math.min(2, rows - 1);
        int row3 = Math.min(3, rows - 1);
        int row4 = Math.min(4, rows - 1);
        int row5 = Math.min(5, rows - 1);
        int row6 = Math.min(6, rows - 1);
        int row7 = Math.min(7, rows - 1);
        FloatVector sum0 = load(c, cAt);
        FloatVector sum1 = load(c, cAt + row1 * cStride);
        FloatVector sum2 = load(c, cAt + row2 * cStride);
        FloatVector sum3 = load(c, cAt + row3 * cStride);
        FloatVector sum4 = load(c, cAt + row4 * cStride);
        FloatVector sum5 = load(c, cAt + row5 * cStride);
        FloatVector sum6 = load(c, cAt + row6 * cStride);
        FloatVector sum7 = load(c, cAt + row7 * cStride);
        for (int p = 0, x = aAt, y = bAt; p < k; p++, x += across, y += bStride) {
            FloatVector values = load(b, y);
            sum0 = broadcast(a[x]).fma(values, sum0);
            sum1 = broadcast(a[x + row1 * down]).fma(values, sum1);
            sum2 = broadcast(a[x + row2 * down]).fma(values, sum2);
            sum3 = broadcast(a[x + row3 * down]).fma(values, sum3);
            sum4 = broadcast(a[x + row4 * down]).fma(values, sum4);
            sum5 = broadcast(a[x + row5 * down]).fma(values, sum5);
            sum6 = broadcast(a[x + row6 * down]).fma(values, sum6);
            sum7 = broadcast(a[x + row7 * down]).fma(values, sum7);
        }
        sum0.intoArray(c, cAt);
        sum1.intoArray(c, cAt + row1 * cStride);
        sum2.intoArray(c, cAt + row2 * cStride);
        sum3.intoArray(c, cAt + row3 * cStride);
        sum4.intoArray(c, cAt + row4 * cStride);
        sum5.intoArray(c, cAt + row5 * cStride);
        sum6.intoArray(c, cAt + row6 * cStride);
        sum7.intoArray(c, cAt + row7 * cStride);
    }

    /** The columns that fill no vector. */
    private static void lastColumns(
            int m,
            int k,
            int columns,
            float[] a,
            int aAt,
            int down,
            int across,
            float[] b,
            int bAt,
            float[] c,
            int cAt,
            int n) {
        if (m >= WORTH_PADDING && columns >= WORTH_PADDING) {
            float[] padded = new float[(k + m) * LANES];
            copy(k, columns, b, bAt, n, padded, 0, LANES);
            copy(m, columns, c, cAt, n, padded, k * LANES, LANES);
            narrowStrip(m, k, a, aAt, down, across, padded, 0, LANES, padded, k * LANES, LANES);
            copy(m, columns, padded, k * LANES, LANES, c, cAt, n);
            return;
        }
        for (int j = 0; j < columns; j++) {
            for (int i = 0; i < m; i++) {
                float sum = c[cAt + i * n + j];
                for (int p = 0, x = aAt + i * down, y = bAt + j; p < k; p++, x += across, y += n) {
                    sum = Math.fma(a[x], b[y], sum);
                }
                c[cAt + i * n + j] = sum;
            }
        }
    }

    private static void copy(
            int rows, int columns, float[] from, int fromAt, int fromStride, float[] to, int toAt, int toStride) {
        for (int row = 0; row < rows; row++) {
            System.arraycopy(from, fromAt + row * fromStride, to, toAt + row * toStride, columns);
        }
    }

    private static FloatVector broadcast(float value) {
        return FloatVector.broadcast(VectorKernels.FLOATS, value);
    }

    private static FloatVector load(float[] values, int at) {
        return FloatVector.fromArray(VectorKernels.FLOATS, values, at);
    }
}
