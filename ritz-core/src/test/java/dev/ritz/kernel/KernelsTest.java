package dev.ritz.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Prime sizes leave a remainder at every vector width, so both the tiles and their tails are exercised. */
class KernelsTest {
    private static final List<Kernels> PATHS = List.of(Kernels.plain(), Kernels.vector());

    private final SplittableRandom random = new SplittableRandom(1);

    private Matrix gaussian(int rows, int columns) {
        return Matrix.of(rows, columns, (i, j) -> random.nextGaussian());
    }

    private static Matrix exactSum(Matrix c, Matrix a, Matrix b) {
        return Matrix.of(
                c.rows(),
                c.columns(),
                (i, j) -> c.get(i, j)
                        + IntStream.range(0, a.columns())
                                .mapToDouble(p -> (double) a.get(i, p) * b.get(p, j))
                                .sum());
    }

    @Test
    void theTestsRunOnTheVectorPath() {
        assertThat(Kernels.ACTIVE.description()).startsWith("Vector API");
    }

    @ParameterizedTest
    @CsvSource({"1,1,1", "3,7,5", "7,13,17", "13,31,53", "37,131,101", "263,3,67"})
    void denseProductsMatchDoublePrecision(int m, int k, int n) {
        Matrix a = gaussian(m, k);
        Matrix b = gaussian(k, n);
        Matrix c = gaussian(m, n);
        for (Kernels path : PATHS) {
            float[] straight = c.values().clone();
            float[] transposed = c.values().clone();
            path.multiplyAdd(m, k, n, a.values(), 0, k, 1, b.values(), 0, straight, 0);
            path.multiplyAdd(m, k, n, a.transpose().values(), 0, 1, m, b.values(), 0, transposed, 0);
            assertThat(straight).containsExactly(exactSum(c, a, b).values(), within(1e-4f));
            assertThat(transposed).isEqualTo(straight);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 17, 53, 101})
    void sparseProductsMatchDoublePrecision(int n) {
        SparseMatrix.Builder rows = new SparseMatrix.Builder(19);
        for (int row = 0; row < 23; row++) {
            random.ints(row % 7, 0, 19).sorted().forEach(column -> rows.add(column, (float) random.nextGaussian()));
            rows.endRow();
        }
        SparseMatrix a = rows.build();
        Matrix b = gaussian(19, n);
        Matrix c = gaussian(23, n);
        for (Kernels path : PATHS) {
            float[] sum = c.values().clone();
            path.sparseMultiplyAdd(a, 0, 23, b.values(), n, sum);
            assertThat(sum).containsExactly(exactSum(c, a.toDense(), b).values(), within(1e-4f));
        }
        assertThat(a.transpose().toDense()).isEqualTo(a.toDense().transpose());
    }

    @Test
    void blocksLieAlongTheDiagonal() {
        SparseMatrix first = new SparseMatrix(2, new int[] {0, 1, 1}, new int[] {1}, new float[] {3});
        SparseMatrix second = new SparseMatrix(3, new int[] {0, 2}, new int[] {0, 2}, new float[] {4, 5});
        assertThat(SparseMatrix.blockDiagonal(List.of(first, second)).toDense())
                .isEqualTo(new Matrix(3, 5, new float[] {0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 5}));
    }

    @ParameterizedTest
    @CsvSource({"1,1", "3,7", "16,16", "37,53"})
    void transposingSwapsRowsAndColumns(int rows, int columns) {
        Matrix a = gaussian(rows, columns);
        for (Kernels path : PATHS) {
            Matrix flipped = new Matrix(columns, rows);
            path.transpose(rows, columns, a.values(), flipped.values());
            assertThat(flipped).isEqualTo(Matrix.of(columns, rows, (i, j) -> a.get(j, i)));
        }
    }

    @ParameterizedTest
    @CsvSource({"7,0,0", "7,2,3", "17,0,2", "17,1,8", "53,0,9"})
    void orthogonalisingTakesOutTheNamedDirectionsAndNoOthers(int n, int from, int to) {
        // The cosine transform's vectors are orthonormal, and x is the sum of i + 1 times the i-th.
        double[][] basis = new double[Math.min(10, n - 1)][n];
        double[] x = new double[n];
        double[] expected = new double[n];
        for (int i = 0; i < basis.length; i++) {
            for (int j = 0; j < n; j++) {
                basis[i][j] = Math.sqrt(2.0 / n) * Math.cos(Math.PI * (i + 1) * (j + 0.5) / n);
                x[j] += (i + 1) * basis[i][j];
                expected[j] += i >= from && i < to ? 0 : (i + 1) * basis[i][j];
            }
        }
        for (Kernels path : PATHS) {
            double[] rest = x.clone();
            path.orthogonalise(rest, basis, from, to);
            assertThat(rest).containsExactly(expected, within(1e-12));
        }
    }

    @Test
    void greaterKeysAreCountedAmongTheFirstOnly() {
        float[] keys = Matrix.of(1, 64, (row, i) -> i < 37 ? i / 2 : 99).values();
        for (Kernels path : PATHS) {
            float[] greater = new float[64];
            path.countGreater(keys, 37, greater);
            assertThat(greater)
                    .startsWith(Matrix.of(1, 37, (row, i) -> Math.max(0, 35 - i / 2 * 2))
                            .values());
        }
    }

    @Test
    void aRowOfAProductHasTheSameBitsAloneAndOnAnyThreads() {
        Matrix a = gaussian(517, 131);
        Matrix b = gaussian(131, 101);
        Matrix whole = a.times(b, Job.SERIAL);
        assertThat(a.times(b, new Job(3, Progress.SILENT))).isEqualTo(whole);
        for (int row : new int[] {0, 5, 516}) {
            int[] one = {row};
            assertThat(a.select(one).times(b, Job.SERIAL)).isEqualTo(whole.select(one));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 17, 67, 257})
    void elementwiseKernelsMatchTheirFormulas(int n) {
        float[] x = gaussian(1, n).values();
        float[] y = gaussian(1, n).values();
        double[] wideX = IntStream.range(0, n).mapToDouble(i -> x[i]).toArray();
        double[] wideY = IntStream.range(0, n).mapToDouble(i -> y[i]).toArray();
        double dot = IntStream.range(0, n).mapToDouble(i -> wideX[i] * wideY[i]).sum();
        for (Kernels path : PATHS) {
            assertThat((double) path.dot(x, 0, y, 0, n)).isCloseTo(dot, within(1e-4));
            assertThat(path.dot(wideX, 0, wideY, 0, n)).isCloseTo(dot, within(1e-12));
            float[] z = y.clone();
            double[] wideZ = wideY.clone();
            path.addScaled(3f, x, 0, z, 0, n);
            path.addProduct(x, 0, y, 0, z, 0, n);
            float[] gated = y.clone();
            path.gate(0.25f, x, gated, gated);
            path.addScaled(3d, wideX, 0, wideZ, 0, n);
            for (int i = 0; i < n; i++) {
                assertThat(gated[i]).isEqualTo(x[i] > 0 ? y[i] : y[i] / 4);
                assertThat(z[i]).isCloseTo(y[i] + 3 * x[i] + x[i] * y[i], within(1e-5f));
                assertThat(wideZ[i]).isCloseTo(wideY[i] + 3 * wideX[i], within(1e-14));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 13, 29, 67, 1021})
    void dotProductsAddInOneOrderAtEveryVectorWidth(int n) {
        float[] x = gaussian(1, n).values();
        float[] y = gaussian(1, n).values();
        float[] sums = new float[16];
        float tail = 0;
        for (int i = 0; i < n; i++) {
            if (i < n - n % 16) {
                sums[i % 16] = Math.fma(x[i], y[i], sums[i % 16]);
            } else {
                tail += x[i] * y[i];
            }
        }
        for (int half = 8; half > 0; half /= 2) {
            for (int i = 0; i < half; i++) {
                sums[i] += sums[i + half];
            }
        }
        assertThat(Kernels.vector().dot(x, 0, y, 0, n)).isEqualTo(tail + sums[0]);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 13, 29, 67, 1021})
    void doubleDotProductsAddInOneOrderAtEveryVectorWidth(int n) {
        double[] x = random.doubles(n, -1, 1).toArray();
        double[] y = random.doubles(n, -1, 1).toArray();
        double[] s = new double[8];
        double tail = 0;
        for (int i = 0; i < n; i++) {
            if (i < n - n % 8) {
                s[i % 8] = Math.fma(x[i], y[i], s[i % 8]);
            } else {
                tail += x[i] * y[i];
            }
        }
        double total = ((s[0] + s[1]) + (s[2] + s[3])) + ((s[4] + s[5]) + (s[6] + s[7]));
        assertThat(Kernels.vector().dot(x, 0, y, 0, n)).isEqualTo(tail + total);
    }

    @Test
    void tanhIsAccurateAndTheSameOnBothPaths() {
        float[] x = Matrix.of(1, 4001, (row, i) -> (i - 2000) / 100.0).values();
        float[] plain = new float[x.length];
        float[] vector = new float[x.length];
        Kernels.plain().tanh(x, plain, x.length);
        Kernels.vector().tanh(x, vector, x.length);
        assertThat(plain)
                .containsExactly(Matrix.of(1, 4001, (row, i) -> Math.tanh(x[i])).values(), within(1e-6f));
        assertThat(vector).isEqualTo(plain);
    }

    @Test
    void adamFollowsItsFormula() {
        Matrix start = gaussian(4, 37);
        for (Kernels path : PATHS) {
            float[] weights = start.select(new int[] {0}).values();
            float[] gradient = start.select(new int[] {1}).values();
            float[] mean = start.select(new int[] {2}).values();
            float[] square =
                    Matrix.of(1, 37, (row, i) -> Math.abs(start.get(3, i))).values();
            path.adam(new AdamStep(0.1f, 0.9f, 0.99f, 1e-3f, 0.5f), weights, gradient, mean, square, 0, 37);
            for (int i = 0; i < 37; i++) {
                double g = start.get(1, i);
                double m = 0.9 * start.get(2, i) + 0.1 * g;
                double v = 0.99 * Math.abs(start.get(3, i)) + 0.01 * g * g;
                assertThat((double) weights[i])
                        .isCloseTo(0.5 * start.get(0, i) - 0.1 * m / (Math.sqrt(v) + 1e-3), within(1e-5));
            }
            assertThat(gradient).containsOnly(0f);
        }
    }
}
