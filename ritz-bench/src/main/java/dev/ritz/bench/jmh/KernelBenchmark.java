package dev.ritz.bench.jmh;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Matrix products on both paths. */
@State(Scope.Thread)
public class KernelBenchmark {
    private static final int ENTRIES_PER_ROW = 8;
    private static final double FLOP_PER_CALL = 2e8;

    @Param({"vector", "plain"})
    public String path = "";

    /** m x k x n. */
    @Param({"10x100x32", "100x32x32", "2000x500x256"})
    public String shape = "";

    private Kernels kernels = Kernels.ACTIVE;
    private Matrix a = new Matrix(0, 0);
    private Matrix b = a;
    private Matrix c = a;
    private SparseMatrix sparse = new SparseMatrix.Builder(0).build();

    @Setup
    public void fill() {
        kernels = path.equals("vector") ? Kernels.vector() : Kernels.plain();
        String[] sizes = shape.split("x", -1);
        SplittableRandom random = new SplittableRandom(0);
        a = Matrix.of(Integer.parseInt(sizes[0]), Integer.parseInt(sizes[1]), (i, j) -> random.nextGaussian());
        b = Matrix.of(a.columns(), Integer.parseInt(sizes[2]), (i, j) -> random.nextGaussian());
        c = new Matrix(a.rows(), b.columns());
        SparseMatrix.Builder rows = new SparseMatrix.Builder(a.columns());
        for (int row = 0; row < a.rows(); row++) {
            random.ints(ENTRIES_PER_ROW, 0, a.columns()).sorted().forEach(column -> rows.add(column, 0.5f));
            rows.endRow();
        }
        sparse = rows.build();
    }

    @Benchmark
    public void dense(Work work) {
        int k = a.columns();
        repeat(
                work,
                2.0 * a.rows() * k * b.columns(),
                () -> kernels.multiplyAdd(a.rows(), k, b.columns(), a.values(), 0, k, 1, b.values(), 0, c.values(), 0));
    }

    @Benchmark
    public void sparse(Work work) {
        repeat(
                work,
                2.0 * sparse.entryCount() * b.columns(),
                () -> kernels.sparseMultiplyAdd(sparse, 0, sparse.rows(), b.values(), b.columns(), c.values()));
    }

    private static void repeat(Work work, double flop, Runnable product) {
        int count = (int) Math.ceil(FLOP_PER_CALL / flop);
        work.measure(count, Work.Cost.ofFloats(flop), () -> {
            for (int i = 0; i < count; i++) {
                product.run();
            }
        });
    }
}
