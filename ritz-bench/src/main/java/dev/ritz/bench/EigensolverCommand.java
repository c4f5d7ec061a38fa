package dev.ritz.bench;

import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.Constraints.Column;
import dev.ritz.spectral.Eigenpairs;
import dev.ritz.spectral.Eigensolver;
import dev.ritz.spectral.SymmetricMatrix;
import dev.ritz.support.Hashing;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

/** The constrained eigensolver and SciPy's on one problem: a grid's Laplacian under random sparse constraints. */
@Command(
        name = "eigensolver",
        description = "The constrained eigensolver beside SciPy's eigsh, on a grid with random constraints.",
        showDefaultValues = true)
final class EigensolverCommand implements Callable<Integer> {
    private static final int ENTRIES = 5;

    /** No eigenvalue of a grid's Laplacian is larger. */
    private static final double NORM = 8;

    @Option(names = "--python", description = "A Python interpreter that has SciPy. Without one, only Ritz runs.")
    private @Nullable String python;

    @Option(names = "--side", description = "Nodes along one side of the grid.")
    private int side = 316;

    @Option(names = "--constraints", description = "Columns of C, with five normal entries each.")
    private int columnCount = 1000;

    @Option(names = "--count", description = "Eigenpairs to find.")
    private int count = 10;

    @Option(names = "--residual", description = "The residual that both solvers must reach.")
    private double residual = 1e-8;

    @Option(names = "--seed", description = "Seed of the constraints.")
    private long seed;

    /** Times are from L and C in memory to the eigenpairs; residual and violation are the largest of any pair. */
    record Outcome(
            String solver,
            double seconds,
            double cpuSeconds,
            long products,
            double residual,
            double violation,
            List<Double> values) {
        void print() {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.1f | %.1f | %,d | %.1e | %.1e |%n",
                    solver,
                    seconds,
                    cpuSeconds,
                    products,
                    residual,
                    violation);
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        SplittableRandom random = Hashing.random(seed, "constraints");
        Constraints constraints = new Constraints(
                side * side,
                Stream.generate(() -> randomColumn(random)).limit(columnCount).toList());
        System.out.println("| Solver | Seconds | CPU seconds | Products | Residual | Violation |");
        System.out.println("| --- | --- | --- | --- | --- | --- |");
        Outcome ritz = runRitz(constraints);
        ritz.print();
        if (python != null) {
            Outcome peer = runSciPy(python, constraints, ritz.values().get(count - 1));
            peer.print();
            System.out.printf(
                    Locale.ROOT,
                    "%nSciPy takes %.1f times as long, and %.1f times the CPU. The eigenvalues differ by %.1e at most.%n",
                    peer.seconds() / ritz.seconds(),
                    peer.cpuSeconds() / ritz.cpuSeconds(),
                    IntStream.range(0, count)
                            .mapToDouble(i -> Math.abs(
                                    peer.values().get(i) - ritz.values().get(i)))
                            .max()
                            .orElseThrow());
        }
        return ritz.residual() <= residual ? 0 : 1;
    }

    private Column randomColumn(SplittableRandom random) {
        return Column.sparse(
                random.ints(0, side * side).distinct().limit(ENTRIES).toArray(),
                random.longs(ENTRIES).mapToDouble(Hashing::gaussian).toArray());
    }

    private SymmetricMatrix grid() {
        SymmetricMatrix.Builder builder = SymmetricMatrix.builder(side * side);
        for (int line = 0; line < side; line++) {
            for (int step = 1; step < side; step++) {
                link(builder, line * side + step - 1, line * side + step);
                link(builder, (step - 1) * side + line, step * side + line);
            }
        }
        return builder.build();
    }

    private static void link(SymmetricMatrix.Builder builder, int u, int v) {
        builder.add(u, u, 1).add(v, v, 1).add(u, v, -1).add(v, u, -1);
    }

    private Outcome runRitz(Constraints constraints) {
        SymmetricMatrix matrix = grid();
        Duration cpu = CpuTime.ofProcess();
        long start = System.nanoTime();
        Eigenpairs pairs = Eigensolver.defaults().withTolerance(residual / NORM).smallest(matrix, constraints, count);
        return new Outcome(
                "Ritz",
                (System.nanoTime() - start) / 1e9,
                CpuTime.ofProcess().minus(cpu).toNanos() / 1e9,
                pairs.products(),
                Arrays.stream(pairs.residuals()).max().orElseThrow(),
                Arrays.stream(pairs.vectors())
                        .mapToDouble(constraints::violation)
                        .max()
                        .orElseThrow(),
                Arrays.stream(pairs.values()).boxed().toList());
    }

    private Outcome runSciPy(String interpreter, Constraints constraints, double largest)
            throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        interpreter, "-c", script(), "" + side, "" + count, "" + residual, "" + largest)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (Writer entries = process.outputWriter(StandardCharsets.UTF_8)) {
            for (int index = 0; index < constraints.count(); index++) {
                double[] column = constraints.column(index);
                for (int row = 0; row < column.length; row++) {
                    if (column[row] != 0) {
                        entries.write(row + " " + index + " " + column[row] + "\n");
                    }
                }
            }
        }
        byte[] answer = process.getInputStream().readAllBytes();
        if (process.waitFor() != 0) {
            throw new IOException(interpreter + " failed; it needs NumPy and SciPy.");
        }
        return JsonMapper.shared().readValue(answer, Outcome.class);
    }

    private static String script() throws IOException {
        try (InputStream in = Objects.requireNonNull(EigensolverCommand.class.getResourceAsStream("eigsh.py"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
