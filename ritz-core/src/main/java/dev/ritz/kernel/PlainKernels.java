package dev.ritz.kernel;

import java.util.List;

/** The kernels as plain loops: the reference for the vector ones, and the path taken where those cannot run fast. */
final class PlainKernels implements Kernels {
    @Override
    public String description() {
        return "plain Java"
                + VectorSupport.obstacle().map(reason -> " (" + reason + ")").orElse("");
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
        for (int i = 0; i < m; i++) {
            for (int p = 0; p < k; p++) {
                addScaled(a[aAt + i * aRowStride + p * aColumnStride], b, bAt + p * n, c, cAt + i * n, n);
            }
        }
    }

    @Override
    public void sparseMultiplyAdd(SparseMatrix a, int from, int to, float[] b, int n, float[] c) {
        SparseMatrix.Block block = a.block(from, to);
        for (int row = from; row < to; row++) {
            for (int at = a.start(row) - block.skipped(); at < a.end(row) - block.skipped(); at++) {
                addScaled(block.values()[at], b, block.indices()[at] * n, c, row * n, n);
            }
        }
    }

    @Override
    public void transpose(int rows, int columns, float[] from, float[] to) {
        int row = 0;
        // Four rows at a time, which fill a run of each row of the transpose.
        for (; row + 4 <= rows; row += 4) {
            for (int column = 0, at = row * columns, out = row; column < columns; column++, out += rows) {
                to[out] = from[at + column];
                to[out + 1] = from[at + columns + column];
                to[out + 2] = from[at + 2 * columns + column];
                to[out + 3] = from[at + 3 * columns + column];
            }
        }
        for (; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                to[column * rows + row] = from[row * columns + column];
            }
        }
    }

    @Override
    public float dot(float[] x, int xAt, float[] y, int yAt, int length) {
        float sum = 0;
        for (int i = 0; i < length; i++) {
            sum += x[xAt + i] * y[yAt + i];
        }
        return sum;
    }

    @Override
    public double dot(double[] x, int xAt, double[] y, int yAt, int length) {
        double sum = 0;
        for (int i = 0; i < length; i++) {
            sum += x[xAt + i] * y[yAt + i];
        }
        return sum;
    }

    @Override
    public void orthogonalise(double[] x, double[][] basis, int from, int to) {
        for (int i = to - 1; i >= from; i--) {
            addScaled(-dot(basis[i], 0, x, 0, x.length), basis[i], 0, x, 0, x.length);
        }
    }

    @Override
    public void diagonalise(List<Tridiagonal> problems) {
        problems.forEach(Tridiagonal::diagonalise);
    }

    @Override
    public void addScaled(float scale, float[] x, int xAt, float[] y, int yAt, int length) {
        for (int i = 0; i < length; i++) {
            y[yAt + i] += scale * x[xAt + i];
        }
    }

    @Override
    public void addScaled(double scale, double[] x, int xAt, double[] y, int yAt, int length) {
        for (int i = 0; i < length; i++) {
            y[yAt + i] += scale * x[xAt + i];
        }
    }

    @Override
    public void addProduct(float[] x, int xAt, float[] y, int yAt, float[] z, int zAt, int length) {
        for (int i = 0; i < length; i++) {
            z[zAt + i] += x[xAt + i] * y[yAt + i];
        }
    }

    @Override
    public void gate(float slope, float[] x, float[] y, float[] z) {
        for (int i = 0; i < x.length; i++) {
            z[i] = x[i] > 0 ? y[i] : slope * y[i];
        }
    }

    @Override
    public void tanh(float[] x, float[] y, int length) {
        for (int i = 0; i < length; i++) {
            y[i] = RationalTanh.of(x[i]);
        }
    }

    @Override
    public void countGreater(float[] keys, int count, float[] greater) {
        for (int i = 0; i < count; i++) {
            int found = 0;
            for (int j = 0; j < count; j++) {
                found += keys[j] > keys[i] ? 1 : 0;
            }
            greater[i] = found;
        }
    }

    @Override
    public void adam(AdamStep step, float[] weights, float[] gradient, float[] mean, float[] square, int from, int to) {
        for (int i = from; i < to; i++) {
            float g = gradient[i];
            float m = mean[i] * step.beta1() + g * (1 - step.beta1());
            float v = square[i] * step.beta2() + g * g * (1 - step.beta2());
            weights[i] = weights[i] * step.keep() - m * step.rate() / ((float) Math.sqrt(v) + step.epsilon());
            mean[i] = Math.abs(m) < AdamStep.NEGLIGIBLE ? 0 : m;
            square[i] = v < AdamStep.NEGLIGIBLE ? 0 : v;
            gradient[i] = 0;
        }
    }

    @Override
    public void scale(Quantiles columns, float[] values, float[] quantiles, float[] logarithms) {
        for (int column = 0; column < columns.width(); column++) {
            quantiles[column] = columns.quantile(column, values[column]);
            logarithms[column] = columns.logarithm(column, values[column]);
        }
    }
}
