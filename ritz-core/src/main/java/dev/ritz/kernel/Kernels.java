package dev.ritz.kernel;

import java.util.List;

/**
 * The inner loops of Ritz, over flat arrays with offsets. Implementations are stateless.
 *
 * <p>An element of a result has the same bits whether the JIT has compiled the method yet or not, and wherever the
 * element falls in a tile, so a row's result does not depend on the rows beside it.
 */
public interface Kernels {
    /** The fastest implementation that this JVM can run. */
    Kernels ACTIVE = VectorSupport.obstacle().isEmpty() ? vector() : plain();

    static Kernels plain() {
        return new PlainKernels();
    }

    /** Needs {@code --add-modules jdk.incubator.vector}; loaded by name so that nothing else links against it. */
    static Kernels vector() {
        try {
            return Class.forName("dev.ritz.kernel.VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The vector kernels are missing from this build", e);
        }
    }

    /** Which path this is, in words. */
    String description();

    /**
     * C += A B, for m x k A and k x n B. B and C are row-major and n wide. A's entry (i, p) is {@code a[aAt + i *
     * aRowStride + p * aColumnStride]}, so swapping the strides transposes it.
     */
    void multiplyAdd(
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
            int cAt);

    /** C += A B for rows {@code from} to {@code to - 1} of a sparse A. B and C are row-major and n wide. */
    void sparseMultiplyAdd(SparseMatrix a, int from, int to, float[] b, int n, float[] c);

    /** Writes the transpose of a row-major {@code rows} x {@code columns} matrix to another array. */
    void transpose(int rows, int columns, float[] from, float[] to);

    float dot(float[] x, int xAt, float[] y, int yAt, int length);

    double dot(double[] x, int xAt, double[] y, int yAt, int length);

    /**
     * Takes from x its parts along the orthonormal vectors {@code from} to {@code to - 1}, the last ones first. This is
     * one pass of Gram-Schmidt, which may treat a few vectors at once.
     */
    void orthogonalise(double[] x, double[][] basis, int from, int to);

    /** Solves small eigenproblems that all want their vectors. None's result depends on the others. */
    void diagonalise(List<Tridiagonal> problems);

    /** y += scale x. */
    void addScaled(float scale, float[] x, int xAt, float[] y, int yAt, int length);

    /** y += scale x. */
    void addScaled(double scale, double[] x, int xAt, double[] y, int yAt, int length);

    /** z += x y, element by element. */
    void addProduct(float[] x, int xAt, float[] y, int yAt, float[] z, int zAt, int length);

    /**
     * z = y where x is positive, and slope y elsewhere: LeakyReLU when y is x, its gradient when y is upstream. Either may
     * be z itself.
     */
    void gate(float slope, float[] x, float[] y, float[] z);

    /** y = tanh x, within 1e-6, for the first {@code length} elements. The two may be one array. */
    void tanh(float[] x, float[] y, int length);

    /**
     * For each of the first {@code count} keys, how many of them are greater. The length of both arrays is a multiple of
     * 32, and the rest of {@code greater} may be overwritten.
     */
    void countGreater(float[] keys, int count, float[] greater);

    /** Scales a value of each column. The arrays have the padded width, and what comes of a NaN means nothing. */
    void scale(Quantiles columns, float[] values, float[] quantiles, float[] logarithms);

    /** One step of Adam over indices {@code from} to {@code to - 1}; it also clears the gradient. */
    void adam(AdamStep step, float[] weights, float[] gradient, float[] mean, float[] square, int from, int to);
}
