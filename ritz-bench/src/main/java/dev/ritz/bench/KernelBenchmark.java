package dev.ritz.bench;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Matrix products on one core. The {@code flop} rows, in operations per nanosecond, are GFLOP/s. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class KernelBenchmark {
    private static final int ENTRIES_PER_ROW = 8;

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

    /** Counts arithmetic, so that JMH reports its rate. */
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    @State(Scope.Thread)
    public static class Work {
        public long flop;
    }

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
        kernels.multiplyAdd(
                a.rows(), a.columns(), b.columns(), a.values(), 0, a.columns(), 1, b.values(), 0, c.values(), 0);
        work.flop += 2L * a.rows() * a.columns() * b.columns();
    }

    @Benchmark
    public void sparse(Work work) {
        kernels.sparseMultiplyAdd(sparse, 0, sparse.rows(), b.values(), b.columns(), c.values());
        work.flop += 2L * sparse.entryCount() * b.columns();
    }
}
